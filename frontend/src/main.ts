import './styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { startWorker } from './app/worker';

mount(App, { target: document.body });

// The worker's downloads must not slow the first screen.
if (import.meta.env.PROD) addEventListener('load', startWorker);
