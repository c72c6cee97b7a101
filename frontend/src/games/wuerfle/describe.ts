// A match's settings in a few words, for the lobby.
import { texts } from '../../lib/language.svelte';
import type { WuerfleSettings } from '../../wire.gen';
import { variantTexts } from './variant-texts';

export const t = texts({
  en: {
    in_order: 'Taking turns',
    together: 'All at once',
    sameDice: 'Same dice for all',
    anyColumn: 'Any column',
    games: (count: number) => `${count} games`,
  },
  de: {
    in_order: 'Reihum',
    together: 'Alle zugleich',
    sameDice: 'Gleiche Würfel für alle',
    anyColumn: 'Freie Spaltenwahl',
    games: (count) => `${count} Spiele`,
  },
});

export const mode = ({ turns }: WuerfleSettings): string => t[turns];

export function differences(settings: WuerfleSettings, chosen: string[]): (string | false)[] {
  return [
    chosen.includes('turns') && mode(settings),
    settings.same_dice && t.sameDice,
    settings.games > 1 && t.games(settings.games),
    settings.any_column && t.anyColumn,
    settings.variant !== 'championship' && variantTexts[settings.variant].label,
  ];
}
