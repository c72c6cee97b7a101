// What a lobby says of the owner's link and the table's. The owner's other texts load later.
import { texts } from '../../lib/language.svelte';

export const t = texts({
  en: {
    renewed: 'The link is new. You’ll find it in the menu, under “Invite”.',
    renewToo: 'Also renew the table’s link',
    renewTooHint:
      'Otherwise they can still get in or watch from another browser. Members aren’t affected.',
    link: 'Your owner’s link',
    linkText:
      'Keep it somewhere safe and secret. It makes whoever opens it the owner, so it gets you back in if all your devices are gone.',
    makeLink: 'Make a link',
    makeLinkText: 'It replaces any owner’s link that you have kept before.',
    offer: 'Keep your owner’s link',
    offerWhy: 'It gets you back in if this device forgets the table.',
    offerNo: 'Not now',
    copy: 'Copy the owner’s link',
    copied: 'Link copied.',
    notCopied: 'Copying didn’t work. The link is selected, so you can copy it yourself.',
  },
  de: {
    renewed: 'Der Link ist neu. Du findest ihn im Menü unter „Einladen“.',
    renewToo: 'Auch den Link des Tischs erneuern',
    renewTooHint:
      'Sonst reicht der Person ein anderer Browser, um hereinzukommen oder zuzuschauen. Für Mitglieder ändert sich nichts.',
    link: 'Dein Besitz-Link',
    linkText:
      'Heb ihn sicher und geheim auf. Wer ihn öffnet, dem gehört der Tisch. So kommst du wieder herein, falls alle deine Geräte weg sind.',
    makeLink: 'Link erstellen',
    makeLinkText: 'Er ersetzt jeden Besitz-Link, den du bisher aufgehoben hast.',
    offer: 'Besitz-Link aufheben',
    offerWhy: 'Damit kommst du herein, falls dieses Gerät den Tisch vergisst.',
    offerNo: 'Jetzt nicht',
    copy: 'Besitz-Link kopieren',
    copied: 'Link kopiert.',
    notCopied: 'Kopieren hat nicht geklappt. Der Link ist markiert, du kannst ihn selbst kopieren.',
  },
});
