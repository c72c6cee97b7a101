// The keyboard: Space throws, 1 to 5 keep, the arrows walk the open boxes, H asks for a hint,
// S says how things stand, Escape goes back.

export interface Keys {
  throw(): void;
  toggle(die: number): void;
  walk(step: 1 | -1): void;
  hint(): void;
  standing(): void;
  back(): void;
}

export function handleKey(event: KeyboardEvent, keys: Keys): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const target = event.target as Element;
  if (target.closest('dialog, input, textarea, select')) return;

  if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    keys.walk(event.key === 'ArrowDown' ? 1 : -1);
  } else if (event.repeat) return;
  else if (/^[1-5]$/.test(event.key)) keys.toggle(Number(event.key) - 1);
  else if (/^h$/i.test(event.key)) keys.hint();
  else if (/^s$/i.test(event.key)) keys.standing();
  else if (event.key === 'Escape') keys.back();
  // On a button, Space presses that button.
  else if (event.key === ' ' && !target.closest('button, a')) keys.throw();
  else return;
  event.preventDefault();
}

/** Moves the focus to the next or the previous open box within `block`. */
export function focusOption(block: Element, step: 1 | -1): void {
  const options = [...block.querySelectorAll<HTMLElement>('button[data-option]')];
  const at = options.findIndex((option) => option === document.activeElement);
  const next = options.at(at < 0 ? Math.min(step, 0) : (at + step) % options.length);
  next?.focus();
}
