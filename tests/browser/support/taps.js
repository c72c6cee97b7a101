// Notes in `window.taps` what the page sends, and which controls its presses get through to.
(() => {
  const CONTROLS = 'button, a[href], summary, label';
  const taps = (window.taps = { commands: [], unanswered: new Set(), pressed: [] });
  const text = (bytes) => new TextDecoder('latin1').decode(bytes);

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => {
        for (const id of taps.unanswered) if (text(data).includes(id)) taps.unanswered.delete(id);
      });
    }
    send(bytes) {
      // Only a command has an id, of 32 digits.
      const id = text(bytes).match(/id.{1,2}?([0-9a-f]{32})/s)?.[1];
      if (id && !taps.unanswered.has(id)) taps.commands.push(text(bytes).match(/type.(\w+)/s)[1]);
      if (id) taps.unanswered.add(id);
      super.send(bytes);
    }
  };

  const { fetch } = window;
  window.fetch = (url, init) => {
    const answer = fetch(url, init);
    // The session only mirrors the token in a cookie, and changes no table.
    if (init?.method !== 'POST' || String(url).endsWith('/session')) return answer;
    const request = String(taps.commands.push(`POST ${url}`)).padStart(32, 'x');
    taps.unanswered.add(request);
    return answer.finally(() => taps.unanswered.delete(request));
  };

  // The guard stops a press at the window, before it gets here.
  document.addEventListener(
    'pointerdown',
    ({ target }) => taps.pressed.push(target.closest(`[data-meaning]`) ?? target.closest(CONTROLS)),
    true,
  );

  const wordsOf = (control) => (control.ariaLabel ?? control.textContent).trim();

  /** Boxes, cards, dice, bids and the options of a choice are each one kind. */
  function kindOf(control) {
    const piece = ['box', 'card', 'die', 'bid'].find((name) => control.closest(`[data-${name}]`));
    const choice = control.matches('label') && control.closest('fieldset');
    return piece ?? (choice ? `${choice.querySelector('legend')?.textContent}` : wordsOf(control));
  }

  function offered() {
    const top = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
    const shown = [...top.querySelectorAll(CONTROLS)].filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true }) &&
        !control.closest('[inert], .visually-hidden') &&
        !control.querySelector(':checked') &&
        !control.matches('[target], [download]'),
    );
    return new Map(shown.reverse().map((control) => [kindOf(control), control]));
  }

  taps.kinds = () => [...offered().keys()].sort();

  /** A point at which a tap hits a control of that kind, or null if it is covered. */
  taps.aimAt = (kind) => {
    const control = offered().get(kind);
    control.scrollIntoView({ block: 'center' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const points = [0.5, 0.2, 0.08].map((part) => [left + width * part, top + height * part]);
    return points.find(([x, y]) => control.contains(document.elementFromPoint(x, y))) ?? null;
  };
})();
