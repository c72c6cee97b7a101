// The settings lie below a phone's first screenful, and follow.
const lobby = (game: string): string[] => [
  'pages/TablePage.svelte',
  'pages/Joined.svelte',
  'table/lobby/Lobby.svelte',
  `games/${game}/screens.ts`,
];

/** What each way into the page fetches with `import()` before it first shows. */
export const FIRST_SCREENS: Record<string, string[]> = {
  start: ['pages/Start.svelte'],
  door: ['pages/TablePage.svelte', 'pages/Door.svelte'],
  'Würfle lobby': lobby('wuerfle'),
  'Stichle lobby': lobby('stichle'),
  'big screen': ['pages/ScreenPage.svelte', 'games/wuerfle/screens.ts'],
  solo: ['games/wuerfle/solo/Solo.svelte'],
};
