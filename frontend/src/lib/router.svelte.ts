import { belowLayers } from './back';
import { isCode } from './code';

export type Route =
  | { page: 'start' | 'solo' | 'cards' | 'collection' }
  | { page: 'table' | 'screen'; code: string }
  | { page: 'missing' };

const root = new URL('.', document.baseURI);
// A relative <base> must not drift when the address changes.
document.querySelector('base')?.setAttribute('href', root.href);
// Set by whoever hosts the page apart from its server.
const server = document.querySelector<HTMLMetaElement>('[name=tischle-server]')?.content;

/** The full address of a path below the page's root, which may be a sub-path behind a proxy. */
export function address(path: string): string {
  return (server && path.startsWith('api/') ? server.replace(/\/?$/, '/') : root.href) + path;
}

function here(): Route {
  const path = location.pathname.slice(root.pathname.length).replace(/\/$/, '');
  if (path === '' || path === 'index.html') return { page: 'start' };
  if (path === 'solo') return { page: 'solo' };
  if (path === 'cards') return { page: 'cards' };
  if (path === 'collection') return { page: path };
  if (isCode(path)) return { page: 'table', code: path.toUpperCase() };
  const code = path.replace(/\/screen$/, '');
  if (isCode(code)) return { page: 'screen', code: code.toUpperCase() };
  return { page: 'missing' };
}

let route = $state.raw(here());
addEventListener('popstate', () => {
  // Closing a sheet is a step in the history too.
  if (JSON.stringify(here()) !== JSON.stringify(route)) route = here();
});

export function currentRoute(): Route {
  return route;
}

export function go(path: string, { replace = false } = {}): void {
  belowLayers(() => {
    history[replace ? 'replaceState' : 'pushState'](null, '', address(path));
    route = here();
    scrollTo(0, 0);
  });
}
