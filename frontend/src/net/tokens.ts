// Seat tokens stay in the device's storage, so a reload or a second tab finds the same seat.
import { readText, writeText } from '../lib/storage';

export function tokenFor(code: string): string | null {
  return readText(`token.${code}`);
}

export function keepToken(code: string, token: string | null): void {
  writeText(`token.${code}`, token);
}
