import { later } from '../../app/later';

export const BigScreen = later(() => import('./BigScreen.svelte'));
export const Guide = later(() => import('./Guide.svelte'));
export const Play = later(() => import('./Play.svelte'));
export const Review = later(() => import('./review/Review.svelte'));
export const Settings = later(() => import('./Settings.svelte'));
export const Summary = later(() => import('./Summary.svelte'));
