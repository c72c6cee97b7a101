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
