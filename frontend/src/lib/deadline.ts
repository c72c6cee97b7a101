/** A signal that aborts after `ms`. `AbortSignal.timeout` needs Safari 16 or Chrome 103. */
export function deadline(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
