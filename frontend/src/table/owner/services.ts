import type { WebhookStatus } from '../../wire.gen';

export type Format = NonNullable<WebhookStatus['format']>;

export const SERVICES: Record<Format, string> = {
  slack: 'Slack',
  teams: 'Teams',
  discord: 'Discord',
  json: 'JSON',
};

/** What an address says of its service. Mattermost's have no host of their own. */
export function guessFormat(address: string): Format {
  if (/discord(app)?\.com\//.test(address)) return 'discord';
  return /(azure|powerplatform)\.com[:/]/.test(address) ? 'teams' : 'slack';
}
