import { bearing, request, type Answer } from '../../../net/rest';
import { tokenFor } from '../../../net/tokens';
import type { Me, MergePreview, MemberList, WebhookStatus } from '../../../wire.gen';

const asMember = <T>(code: string, path: string): Promise<Answer<T>> =>
  request(`tables/${code}/${path}`, { headers: bearing(tokenFor(code)) });

export const fetchMe = (code: string) => asMember<Me>(code, 'me');
export const fetchMembers = (code: string) => asMember<MemberList>(code, 'members');
export const fetchWebhook = (code: string) => asMember<WebhookStatus>(code, 'webhook');
export const fetchMerge = (code: string, player: string, into: string) =>
  asMember<MergePreview>(code, `merge?${new URLSearchParams({ player, into })}`);
