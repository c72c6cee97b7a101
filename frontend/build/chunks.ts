import type { Rolldown } from 'vite';
import { FIRST_SCREENS } from './first-screens.ts';

// Parts of Svelte that few screens use. Its index imports them all, so the shell would take them.
const RARE = {
  fields: /svelte\/src\/.*\/bindings\/(input|select)\.js$/,
  measure: /svelte\/src\/.*\/bindings\/size\.js$/,
  reorder: /svelte\/src\/(.*\/(transitions|loop|timing)|(animate|easing)\/index)\.js$/,
  sets: /svelte\/src\/reactivity\/set\.js$/,
  viewport: /svelte\/src\/reactivity\/window\/index\.js$/,
};

// Left alone, the bundler makes dozens of tiny files of what screens share, and those gzip badly.
// Each group takes the named modules with all that they import, less what an earlier group took.
const GROUPS = {
  shell:
    /node_modules\/svelte\/|\/index\.html$|src\/.*\/((Icon|Seal|identity)\.svelte|(id|versioned|variants)\.ts$)/,
  controls: /src\/table\/core\/send\.ts$/,
  frame: /src\/.*\/((Frame|SeatBadge|Name)\.svelte|roles\.ts)/,
  rest: /src\/net\/(rest|tokens)\.ts$|src\/pages\/(table\/TablePage|NotFound)\.svelte$/,
  socket: /src\/pages\/table\/Connected\.svelte$|src\/table\/core\/links\.svelte\.ts$/,
  lobby: /src\/(pages\/table\/Joined|table\/lobby\/Lobby)\.svelte$/,
  // What both games use in a match, so that neither fetches the other's file for it.
  match: /src\/table\/core\/(presenter\.svelte|event-texts\.ts)/,
  store: /src\/table\/record\/store\.ts$/,
  dice: /src\/games\/wuerfle\/(Play\.svelte|twin\/match\.ts)$/,
  record: /src\/(table\/record\/(count\.ts|Figures\.svelte)|games\/\w+\/record\.ts)$/,
};

// All else is fetched right after a first screen. One file for each part would take 200 requests.
const LATER = {
  wuerfle: /src\/(games\/wuerfle|kits\/dice)\/(?!scene|shaders)/,
  stichle: /src\/(games\/stichle|kits\/cards)\/(?!figures|lesson|looks\/tables\/(?!index))/,
  settings: /src\/(table\/lobby|ui\/(Choice|Switch|Sheet)\.svelte|ui\/pending|lib\/back)/,
  table: /src\/(table|pages\/table|ui|lib|net)\//,
};
/** What fills the gaps of a first screen, and so must not wait for one of those. */
const SOON = /\/(Emblem|Settings|Tables|LegalLinks|LampScene|guard|focus|known)\.(svelte|ts)$/;
const FIRST = ['index.html', ...Object.values(FIRST_SCREENS).flatMap(({ needs }) => needs)];

function isEarly(id: string, modules: Rolldown.ChunkingContext, seen = new Set<string>()): boolean {
  if (seen.has(id)) return false;
  seen.add(id);
  if (SOON.test(id) || FIRST.some((name) => id.endsWith(`/${name}`))) return true;
  return !!modules.getModuleInfo(id)?.importers.some((other) => isEarly(other, modules, seen));
}

function laterFile(id: string, modules: Rolldown.ChunkingContext): string | null {
  const [name] = Object.entries(LATER).find(([, test]) => test.test(id)) ?? [];
  return name && !isEarly(id, modules) ? name : null;
}

/** Which modules share a file. */
export const CHUNKING: Rolldown.RolldownOptions = {
  // Svelte does not say so itself, and the shell would import each of these for its effects.
  treeshake: {
    moduleSideEffects: Object.values(RARE).map((test) => ({ test, sideEffects: false })),
  },
  output: {
    // The entry is part of the shell.
    entryFileNames: 'assets/shell-[hash].js',
    // A script names every style sheet of all that it may fetch, so these names are short.
    assetFileNames: ({ names }) =>
      `assets/${names[0].endsWith('.css') ? '' : '[name]-'}[hash][extname]`,
    codeSplitting: {
      groups: [
        ...Object.entries(RARE).map(([name, test]) => ({
          name,
          test,
          includeDependenciesRecursively: false,
        })),
        ...Object.entries(GROUPS).map(([name, test]) => ({ name, test })),
        { name: laterFile, includeDependenciesRecursively: false },
      ],
    },
  },
};

/** The files that somebody may be waiting for with nothing to look at. */
const AWAITED = /\/(Start|Solo|JoinForm|Arrival|ScreenPage|Play|rest|lobby|dice)-/;

/**
 * The scripts to ask for together with `file`. Their names weigh on whoever imports it, so a file
 * that is fetched ahead of its use finds its imports by itself.
 */
export function preloads(file: string, imports: string[]): string[] {
  return AWAITED.test(file) ? imports.filter((name) => !name.includes('/shell-')) : [];
}
