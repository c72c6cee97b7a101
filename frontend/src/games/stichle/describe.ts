// A match's settings in a few words, for the lobby.
import { texts } from '../../lib/language.svelte';
import type { StichleSettings } from '../../wire.gen';

export const t = texts({
  en: {
    oneTable: 'At one table',
    groups: 'In groups',
    uneven: 'Uneven bids',
    secret: 'Secret bids',
    half: 'Half length',
    short: 'Short match',
    specials: 'Special cards',
    forehead: 'Forehead round',
  },
  de: {
    oneTable: 'An einem Tisch',
    groups: 'In Gruppen',
    uneven: 'Geht nicht auf',
    secret: 'Verdeckte Ansagen',
    half: 'Halbe Länge',
    short: 'Kurze Partie',
    specials: 'Sonderkarten',
    forehead: 'Stirnrunde',
  },
});

export const mode = ({ groups }: StichleSettings): string => (groups ? t.groups : t.oneTable);

export function differences(settings: StichleSettings, chosen: string[]): (string | false)[] {
  return [
    chosen.includes('groups') && mode(settings),
    settings.bidding !== 'open' && t[settings.bidding],
    settings.length !== 'full' && t[settings.length],
    settings.specials.length > 0 && t.specials,
    settings.forehead && t.forehead,
  ];
}
