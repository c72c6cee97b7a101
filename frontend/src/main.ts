import './styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { watchForInstallOffer } from './app/install.svelte';
import { watchForUpdates } from './app/update';
import { startWorker } from './app/worker';

mount(App, { target: document.body });

watchForInstallOffer();
// No first screen waits for it.
import('./ui/focus').then(
  ({ keepFocus }) => keepFocus(),
  () => {},
);
import('./ui/guard').then(
  ({ guardTaps }) => guardTaps(),
  () => {},
);
if (import.meta.env.PROD) {
  startWorker();
  watchForUpdates();
}
