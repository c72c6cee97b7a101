import { texts } from '../../lib/language.svelte';

export const t = texts({
  en: {
    about:
      'The table says in your team’s channel when it opens for the day, and posts each result, with the link that lets people in. Make an incoming webhook there, and paste its address here.',
    off: 'This server posts to no chat yet. Whoever runs it can allow that, with TISCHLE_WEBHOOK_HOSTS.',
    address: 'Webhook address',
    secret: 'It stays secret: nobody sees it again, not even you.',
    format: 'Service',
    slackHint: 'Mattermost reads this too.',
    teamsHint: 'The address of a workflow that posts to a channel on a webhook request.',
    jsonHint: 'Signed, for a program of your own.',
    connect: 'Connect',
    connected: (service: string) => `Connected to ${service}.`,
    waiting: 'A post is waiting to go out.',
    delivered: (when: string) => `Last delivered ${when}.`,
    accepted: (when: string) =>
      `Last accepted by Teams ${when}. If it is not in the channel, look at the workflow’s runs.`,
    withoutLink:
      'Posts go out without the table’s link. For that, whoever runs this server has to set TISCHLE_PUBLIC_URL to its full address.',
    retired:
      'Microsoft has retired addresses like this one. Copy a new one from a workflow in Teams.',
    failed: (when: string) => `The post of ${when} was not delivered.`,
    retrying: 'It will be tried again.',
    timeout: 'The chat did not answer.',
    unreachable: 'The chat could not be reached.',
    not_allowed: 'This server may no longer post to that address.',
    server: 'This server could not write it.',
    refused: (status: string) =>
      `The chat answered with ${status}.${status < '429' ? ' The address may no longer work.' : ''}`,
    signing: 'Signing secret',
    language: 'Language of the posts',
    test: 'Send a test',
    remove: 'Disconnect',
    removeText: 'The table posts no more. To connect it again you need the address.',
  },
  de: {
    about:
      'Der Tisch meldet in eurem Kanal, wenn er für den Tag öffnet, und jedes Ergebnis, samt Einladungslink. Leg dort einen eingehenden Webhook an und füg seine Adresse hier ein.',
    off: 'Dieser Server schreibt noch in keinen Chat. Wer ihn betreibt, kann das mit TISCHLE_WEBHOOK_HOSTS erlauben.',
    address: 'Webhook-Adresse',
    secret: 'Sie bleibt geheim: Niemand sieht sie wieder, auch du nicht.',
    format: 'Dienst',
    slackHint: 'Auch für Mattermost.',
    teamsHint:
      'Die Adresse eines Workflows, der bei einer Webhook-Anfrage in einen Kanal schreibt.',
    jsonHint: 'Signiert, für ein eigenes Programm.',
    connect: 'Verbinden',
    connected: (service) => `Verbunden mit ${service}.`,
    waiting: 'Eine Nachricht wartet auf den Versand.',
    delivered: (when) => `Zuletzt zugestellt: ${when}.`,
    accepted: (when) =>
      `Zuletzt von Teams angenommen: ${when}. Fehlt die Nachricht im Kanal, sieh im Verlauf des Workflows nach.`,
    withoutLink:
      'Die Nachrichten gehen ohne Link zum Tisch hinaus. Wer den Server betreibt, muss dafür seine vollständige Adresse in TISCHLE_PUBLIC_URL eintragen.',
    retired:
      'Solche Adressen hat Microsoft abgeschaltet. Kopier eine neue aus einem Workflow in Teams.',
    failed: (when) => `Die Nachricht von ${when} kam nicht an.`,
    retrying: 'Es wird noch einmal versucht.',
    timeout: 'Der Chat hat nicht geantwortet.',
    unreachable: 'Der Chat war nicht zu erreichen.',
    not_allowed: 'An diese Adresse darf der Server nicht mehr schreiben.',
    server: 'Der Server konnte sie nicht verfassen.',
    refused: (status) =>
      `Der Chat hat mit ${status} geantwortet.${status < '429' ? ' Vielleicht gilt die Adresse nicht mehr.' : ''}`,
    signing: 'Geheimnis für die Signatur',
    language: 'Sprache der Nachrichten',
    test: 'Test senden',
    remove: 'Trennen',
    removeText: 'Der Tisch schreibt dann nichts mehr. Zum neuen Verbinden brauchst du die Adresse.',
  },
});
