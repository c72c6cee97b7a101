/** Gives a browser without the `dvh` unit the property that build/fallbacks.ts reads instead. */
export function measureViewport(): void {
  if (CSS.supports('height', '1dvh')) return;
  const measure = () =>
    document.documentElement.style.setProperty('--dvh', `${innerHeight / 100}px`);
  measure();
  addEventListener('resize', measure);
}
