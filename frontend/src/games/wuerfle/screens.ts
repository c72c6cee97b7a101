import { lazy } from '../../ui/lazy/lazy';

export const BigScreen = lazy(() => import('./BigScreen.svelte'));
export const Guide = lazy(() => import('./Guide.svelte'));
export const Looks = lazy(() => import('./looks/Chooser.svelte'));
export const Play = lazy(() => import('./Play.svelte'));
export const Review = lazy(() => import('./review/Review.svelte'));
export const Settings = lazy(() => import('./Settings.svelte'));
export const Summary = lazy(() => import('./Summary.svelte'));
