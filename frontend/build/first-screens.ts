import type { Screen } from './budget.ts';

// The settings lie below a phone's first screenful, and follow.
const lobby = (game: string): Screen => ({
  needs: [
    'pages/TablePage.svelte',
    'pages/Joined.svelte',
    'table/lobby/Lobby.svelte',
    `games/${game}/screens.ts`,
  ],
});

/** What each way into the page fetches with `import()` before it first shows. */
export const FIRST_SCREENS: Record<string, Screen> = {
  start: { needs: ['pages/Start.svelte'] },
  door: { needs: ['pages/TablePage.svelte', 'pages/Door.svelte'] },
  'Würfle lobby': lobby('wuerfle'),
  'Stichle lobby': lobby('stichle'),
  'big screen': { needs: ['pages/ScreenPage.svelte', 'games/wuerfle/screens.ts'] },
  solo: { needs: ['games/wuerfle/solo/Solo.svelte', 'games/wuerfle/Play.svelte'], heldAt: 80_000 },
};
