import { texts } from '../../lib/language.svelte';

export const t = texts({
  en: {
    name: 'The table’s name',
    nameExample: 'After the stand-up',
    save: 'Save the name',
    chat: 'Team chat',
    chatTrouble: 'The last post did not reach your chat. See “Your table” in the menu.',
    door: 'Door',
    doors: {
      link: {
        label: 'Link',
        hint: 'Whoever has the link or the QR code walks in. Once you have played, someone with only the code knocks, and any of you can let them in.',
      },
      knock: {
        label: 'Knock',
        hint: 'Every newcomer waits for you or the host, even with the link.',
      },
      closed: { label: 'Closed', hint: 'Members only. Nobody can ask to come in.' },
      open: {
        label: 'Open',
        hint: 'Anyone who has the code, or guesses it, can join, watch and read the season.',
      },
    },
    members: 'Members',
    renew: 'Renew the link',
    renewText:
      'Members stay, and so do their bookmarks. Anyone else with the old link has to knock, and a big screen needs its new link.',
    renewAction: 'Renew',
    remove: 'Delete the table',
    removeText:
      'The link, all members, every season and every match go for good, for everyone. This can’t be undone.',
    removeAction: 'Delete for good',
    typeCode: (code: string) => `Type ${code} to confirm`,
    status: { at_table: '', away: 'long away', gone: 'has left' },
    figures: (matches: number, wins: number) =>
      `${matches} ${matches === 1 ? 'match' : 'matches'}, ${wins} ${wins === 1 ? 'win' : 'wins'}`,
    you: 'you',
    pass: 'Give them the table',
    passText: (name: string) =>
      `${name} becomes the owner and the host, and only they can give the table back.`,
    merge: 'Merge with another row',
    mergeWhich: 'The same person as',
    mergeText: (gone: string, kept: string, figures: string) =>
      `${gone} becomes ${kept}, with one row in every season: ${figures}. The devices of both stay signed in. This can’t be undone.`,
    mergeShared: (count: number, kept: string) =>
      `Both sat in ${count} of these matches. There only ${kept}’s seat counts.`,
    mergePick: 'Pick the row that is to stay.',
    mergeLater: 'not during this match',
    bothPlaying: 'Both are playing in this match. You can merge them once it is over.',
    seatInUse:
      'One of the two is playing right now, and the other would get into that seat. You can merge them once the match is over.',
    mergeAction: 'Merge',
    forget: 'Forget this person',
    forgetText: (name: string) =>
      `${name} is signed out, and the name and seal go from every season and past match. Everyone else’s results stay. This can’t be undone.`,
    forgetAction: 'Forget for good',
  },
  de: {
    name: 'Name des Tischs',
    nameExample: 'Nach dem Daily',
    save: 'Namen speichern',
    chat: 'Team-Chat',
    chatTrouble:
      'Die letzte Nachricht kam nicht in eurem Chat an. Mehr im Menü unter „Dein Tisch“.',
    door: 'Tür',
    doors: {
      link: {
        label: 'Link',
        hint: 'Wer den Link oder den QR-Code hat, kommt herein. Sobald ihr gespielt habt, klopft an, wer nur den Code hat, und alle am Tisch können öffnen.',
      },
      knock: {
        label: 'Anklopfen',
        hint: 'Alle Neuen warten auf dich oder die Tischleitung, auch mit dem Link.',
      },
      closed: { label: 'Zu', hint: 'Nur Mitglieder. Niemand kann um Einlass bitten.' },
      open: {
        label: 'Offen',
        hint: 'Wer den Code hat oder errät, kann mitspielen, zuschauen und die Saison lesen.',
      },
    },
    members: 'Mitglieder',
    renew: 'Link erneuern',
    renewText:
      'Mitglieder bleiben, ihre Lesezeichen auch. Alle anderen müssen mit dem alten Link anklopfen, und ein großer Bildschirm braucht seinen neuen Link.',
    renewAction: 'Erneuern',
    remove: 'Tisch löschen',
    removeText:
      'Der Link, alle Mitglieder, jede Saison und jede Partie sind dann für alle weg. Das lässt sich nicht rückgängig machen.',
    removeAction: 'Endgültig löschen',
    typeCode: (code) => `Tipp zur Bestätigung ${code} ein`,
    status: { at_table: '', away: 'lange weg', gone: 'ist gegangen' },
    figures: (matches, wins) =>
      `${matches} ${matches === 1 ? 'Partie' : 'Partien'}, ${wins} ${wins === 1 ? 'Sieg' : 'Siege'}`,
    you: 'du',
    pass: 'Tisch übergeben',
    passText: (name) =>
      `${name} besitzt und leitet dann den Tisch, und nur ${name} kann ihn zurückgeben.`,
    merge: 'Mit anderer Zeile zusammenführen',
    mergeWhich: 'Dieselbe Person wie',
    mergeText: (gone, kept, figures) =>
      `${gone} wird zu ${kept}, mit einer Zeile in jeder Saison: ${figures}. Die Geräte beider bleiben angemeldet. Das lässt sich nicht rückgängig machen.`,
    mergeShared: (count, kept) =>
      `In ${count} dieser Partien saßen beide. Dort zählt nur der Platz von ${kept}.`,
    mergePick: 'Wähl die Zeile, die bleiben soll.',
    mergeLater: 'nicht während dieser Partie',
    bothPlaying: 'Beide spielen in dieser Partie. Danach kannst du sie zusammenführen.',
    seatInUse:
      'Eine der beiden Personen spielt gerade, und die andere käme an ihren Platz. Nach der Partie kannst du sie zusammenführen.',
    mergeAction: 'Zusammenführen',
    forget: 'Diese Person vergessen',
    forgetText: (name) =>
      `${name} wird abgemeldet, und Name und Wappen verschwinden aus allen Saisons und Partien. Die Ergebnisse der anderen bleiben. Das lässt sich nicht rückgängig machen.`,
    forgetAction: 'Endgültig vergessen',
  },
});
