import type { FirstScreen } from './budget.ts';

const shown = (...needs: string[]): FirstScreen => ({ needs, limit: 100_000 });

// The settings lie below a phone's first screenful, and follow.
const lobby = (game: string): FirstScreen =>
  shown(
    'pages/table/TablePage.svelte',
    'pages/table/Joined.svelte',
    'table/lobby/Lobby.svelte',
    `games/${game}/screens.ts`,
  );

/** What each way into the page fetches with `import()` before it is of use. */
export const FIRST_SCREENS: Record<string, FirstScreen> = {
  start: shown('pages/start/Start.svelte'),
  'join form': shown('pages/table/TablePage.svelte', 'pages/table/JoinForm.svelte'),
  'Würfle lobby': lobby('wuerfle'),
  'Stichle lobby': lobby('stichle'),
  'big screen': shown('pages/table/ScreenPage.svelte', 'games/wuerfle/screens.ts'),
  // Until a throw can be made and written, with flat dice.
  solo: { needs: ['games/wuerfle/solo/Solo.svelte'], limit: 100_000 },
};
