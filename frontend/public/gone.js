// An old copy of the page, out of the browser's history, may name a script that is gone.
// This file has no hash in its name, so it is still there.
addEventListener(
  'error',
  ({ target }) => {
    if (target.type !== 'module' || sessionStorage['tischle.gone'] === target.src) return;
    sessionStorage['tischle.gone'] = target.src;
    location.reload();
  },
  true,
);

// WebKit keeps a failed preload in its memory cache and answers with it even after a reload (its
// bug 270357). A request that refreshes the cache evicts it, whether or not that one succeeds.
addEventListener(
  'error',
  ({ target }) => {
    if (target.rel === 'modulepreload') fetch(target.href, { cache: 'reload' }).catch(() => {});
  },
  true,
);
