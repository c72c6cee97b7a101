export { default as BigScreen } from './BigScreen.svelte';
export { default as Guide } from './Guide.svelte';
export { default as Looks } from './looks/Chooser.svelte';
export { default as Play } from './Play.svelte';
export { default as Review } from './review/Review.svelte';
export { default as Settings } from './Settings.svelte';
export { default as Summary } from './Summary.svelte';
export { today } from './today';
