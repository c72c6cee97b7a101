// The device's secrets for each table. They stay in its storage, so a reload finds the same seat.
import { readText, writeText } from '../lib/storage';

const OWNER_MARK = '#owner=';

export function tokenFor(code: string): string | null {
  return readText(`token.${code}`);
}

export function keepToken(code: string, token: string | null): void {
  writeText(`token.${code}`, token);
}

/** The link that makes its opener the owner, if this device has seen it. */
export function ownerLink(code: string): string | null {
  return readText(`owner.${code}`);
}

export function keepOwnerLink(code: string, link: string | null): void {
  writeText(`owner.${code}`, link);
  writeText(`claim.${code}`, link && link.split(OWNER_MARK)[1]);
}

/** The key of an owner's link that has not been used yet. One in the address is taken out of it. */
export function waitingOwnerKey(code: string): string | null {
  if (location.hash.startsWith(OWNER_MARK)) {
    keepOwnerLink(code, location.href);
    history.replaceState(history.state, '', location.href.split('#')[0]);
  }
  return readText(`claim.${code}`);
}

export function spendOwnerKey(code: string): void {
  writeText(`claim.${code}`, null);
}

/**
 * What requests about a table have to show, while its door is not open. Otherwise they leave the
 * header alone, as a proxy's own login may need it.
 */
export const passes = new Map<string, string | null>();
