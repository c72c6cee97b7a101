import { texts } from '../../lib/language.svelte';

export const t = texts({
  en: {
    name: 'The table’s name',
    nameExample: 'After the stand-up',
    save: 'Save the name',
    chat: 'Team chat',
    chatTrouble: 'The last post did not reach your chat. See “Your table” in the menu.',
    door: 'Door',
    open: { label: 'Open', hint: 'Anyone with the code can join, watch and read the season.' },
    knock: {
      label: 'Knock',
      hint: 'Members walk in. Newcomers wait for you or the host, and see no name until then.',
    },
    closed: { label: 'Closed', hint: 'Members only. Nobody can ask to come in.' },
    members: 'Members',
    renew: 'Renew the big screen’s link',
    renewText:
      'Screens with the old link show the table no longer. The new one is in the menu, under “Big screen”.',
    renewAction: 'Renew',
    link: 'Your owner’s link',
    linkText:
      'Keep it somewhere safe and secret. It makes whoever opens it the owner, so it gets you back in if all your devices are gone.',
    noLink:
      'If all your devices are ever gone, whoever runs this server can give you a link that makes you the owner again.',
    copy: 'Copy the owner’s link',
    copied: 'Link copied.',
    notCopied: 'Copying didn’t work. The link is selected, so you can copy it yourself.',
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
    passText: (name: string) => `${name} becomes the owner, and only they can give the table back.`,
    merge: 'Merge with another row',
    mergeWhich: 'The same person as',
    mergeText: (gone: string, kept: string, figures: string) =>
      `${gone} becomes ${kept}, with one row in every season: ${figures}. The devices of both stay signed in. This can’t be undone.`,
    mergeShared: (count: number, kept: string) =>
      `Both sat in ${count} of these matches. There only ${kept}’s seat counts.`,
    mergePick: 'Pick the row that is to stay.',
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
    open: {
      label: 'Offen',
      hint: 'Wer den Code hat, kann mitspielen, zuschauen und die Saison lesen.',
    },
    knock: {
      label: 'Anklopfen',
      hint: 'Mitglieder kommen herein. Neue warten auf dich oder die Tischleitung und sehen bis dahin keine Namen.',
    },
    closed: { label: 'Zu', hint: 'Nur Mitglieder. Niemand kann um Einlass bitten.' },
    members: 'Mitglieder',
    renew: 'Link für den großen Bildschirm erneuern',
    renewText:
      'Bildschirme mit dem alten Link zeigen den Tisch nicht mehr. Der neue steht im Menü unter „Großer Bildschirm“.',
    renewAction: 'Erneuern',
    link: 'Dein Besitz-Link',
    linkText:
      'Heb ihn sicher und geheim auf. Wer ihn öffnet, dem gehört der Tisch. So kommst du wieder herein, falls alle deine Geräte weg sind.',
    noLink:
      'Falls einmal alle deine Geräte weg sind: Wer diesen Server betreibt, kann dir einen Link geben, mit dem der Tisch wieder dir gehört.',
    copy: 'Besitz-Link kopieren',
    copied: 'Link kopiert.',
    notCopied: 'Kopieren hat nicht geklappt. Der Link ist markiert, du kannst ihn selbst kopieren.',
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
    passText: (name) => `Der Tisch gehört dann ${name}, und nur ${name} kann ihn zurückgeben.`,
    merge: 'Mit anderer Zeile zusammenführen',
    mergeWhich: 'Dieselbe Person wie',
    mergeText: (gone, kept, figures) =>
      `${gone} wird zu ${kept}, mit einer Zeile in jeder Saison: ${figures}. Die Geräte beider bleiben angemeldet. Das lässt sich nicht rückgängig machen.`,
    mergeShared: (count, kept) =>
      `In ${count} dieser Partien saßen beide. Dort zählt nur der Platz von ${kept}.`,
    mergePick: 'Wähl die Zeile, die bleiben soll.',
    mergeAction: 'Zusammenführen',
    forget: 'Diese Person vergessen',
    forgetText: (name) =>
      `${name} wird abgemeldet, und Name und Wappen verschwinden aus allen Saisons und Partien. Die Ergebnisse der anderen bleiben. Das lässt sich nicht rückgängig machen.`,
    forgetAction: 'Endgültig vergessen',
  },
});
