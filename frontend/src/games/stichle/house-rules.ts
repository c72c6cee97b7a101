// The ways of bidding and the lengths, as the lobby and the guide explain them.
import { texts } from '../../lib/language.svelte';

export const BIDDINGS = ['open', 'uneven', 'secret'] as const;
export const LENGTHS = ['full', 'half', 'short'] as const;

export const biddingTexts = texts({
  en: {
    open: { label: 'Open', hint: 'One after another, and everyone hears the bids so far.' },
    uneven: {
      label: 'Uneven',
      hint: 'The dealer may not make the bids add up to the tricks, so someone has to miss.',
    },
    secret: { label: 'Secret', hint: 'All at once. The bids are shown when the last is in.' },
  },
  de: {
    open: { label: 'Offen', hint: 'Reihum, und alle hören die bisherigen Ansagen.' },
    uneven: {
      label: 'Geht nicht auf',
      hint: 'Wer gibt, darf die Ansagen nicht aufgehen lassen. Jemand liegt also daneben.',
    },
    secret: { label: 'Verdeckt', hint: 'Alle zugleich. Aufgedeckt wird nach der letzten Ansage.' },
  },
});

export const lengthTexts = texts({
  en: {
    full: { label: 'Full', hint: '1, 2, 3 … cards until the deck runs out: 10 to 20 rounds.' },
    half: { label: 'Half', hint: '1, 3, 5 … cards, so big hands come sooner: 5 to 10 rounds.' },
    short: { label: 'Short', hint: 'Only the first half, with small hands: 5 to 10 rounds.' },
  },
  de: {
    full: { label: 'Ganz', hint: '1, 2, 3 … Karten, bis der Stapel leer ist: 10 bis 20 Runden.' },
    half: { label: 'Halb', hint: '1, 3, 5 … Karten, also schneller viele: 5 bis 10 Runden.' },
    short: { label: 'Kurz', hint: 'Nur die erste Hälfte, mit wenigen Karten: 5 bis 10 Runden.' },
  },
});

export const foreheadTexts = texts({
  en: { label: 'Forehead round', hint: 'With one card each, you see every card but your own.' },
  de: { label: 'Stirnrunde', hint: 'Bei einer Karte siehst du alle Karten außer deiner eigenen.' },
});
