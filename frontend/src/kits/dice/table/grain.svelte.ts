// The addresses of the grains, which are painted after the first screen. Until then colours are plain.

export const grain = $state<{ wood?: string; leather?: string }>({});

import('./grains')
  .then(async ({ paintGrains }) => Object.assign(grain, await paintGrains()))
  .catch(() => {});
