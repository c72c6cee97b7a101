import './styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { watchForInstallOffer } from './app/install.svelte';
import { watchForUpdates } from './app/update';
import { startWorker } from './app/worker';

mount(App, { target: document.body });

watchForInstallOffer();
if (import.meta.env.PROD) {
  startWorker();
  watchForUpdates();
}
