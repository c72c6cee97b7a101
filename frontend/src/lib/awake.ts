/** Keeps the display from sleeping, where the browser allows it. Returns the way to stop. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // Browsers drop the lock whenever the page is hidden, and have none on plain HTTP.
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
