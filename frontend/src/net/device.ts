const first = (...names: string[]): string | undefined =>
  names.find((name) => navigator.userAgent.includes(name));

/** Enough for its owner to tell this device from their others, such as "iPhone, Safari". */
export function deviceLabel(): string {
  const system = first('iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux');
  const browser = first('Edg') ? 'Edge' : first('Firefox', 'Chrome', 'Safari');
  const app = matchMedia('(display-mode: standalone)').matches;
  return [system, app ? 'App' : browser].filter(Boolean).join(', ');
}
