import './ui/styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { watchForInstallOffer } from './lib/install.svelte';
import { surviveTranslation } from './app/translation';
import { watchForUpdates } from './lib/update/update';
import { measureViewport } from './app/viewport';
import { games } from './games/registry';
import { registerGames } from './table/core/catalog';
import { startWorker } from './lib/update/worker';
import { keepFocus } from './ui/focus';
import { guardTaps } from './ui/guard';

function start(): void {
  registerGames(games);
  measureViewport();
  surviveTranslation();
  mount(App, { target: document.body });

  watchForInstallOffer();
  keepFocus();
  guardTaps();
  if (import.meta.env.PROD) {
    startWorker();
    watchForUpdates();
  }
}

// The notice is that of public/too-old.js, which has run by now.
if (!document.getElementById('too-old')) start();
