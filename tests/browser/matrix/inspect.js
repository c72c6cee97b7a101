// Looks at the page as a user could, and names what they could not reach, hit or read.
// check.py says what the options mean.
window.inspectScreen = (() => {
  const CONTROLS = `button, a[href], input, select, textarea, summary,
    [role=button], [role=radio], [role=switch], [role=tab], [role=slider]`;
  const PIECES = '[data-card], [data-die]';
  // What is printed on a card is part of its picture, wherever that is shown.
  const PRINT = '[data-face]';
  // Notices lie over the page for a moment, on purpose.
  const PASSING = '[popover], .slip[role=alert]';
  // In pixels of the glass. 24 is WCAG 2.2's least target.
  const LEAST = { target: 24, piece: 16, text: 9, name: 2 };
  const SLACK = 1.5;

  const html = document.documentElement;
  let styles, options, scrolled;
  let shownAtFirst = [];

  function style(element) {
    if (!styles.has(element)) styles.set(element, getComputedStyle(element));
    return styles.get(element);
  }
  const box = (element) => element.getBoundingClientRect();
  const within = (element, selector) => !!selector && !!element.closest(selector);

  function isShown(element) {
    while (style(element).display === 'contents') element = element.parentElement;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    for (let each = element; each; each = each.parentElement)
      if (style(each).clipPath === 'inset(50%)') return false;
    return true;
  }

  function describe(element) {
    const words = element.ariaLabel ?? element.dataset.card ?? element.textContent;
    const kind = [...element.classList].find((name) => !name.startsWith('_'));
    const tag = element.localName + (kind ? `.${kind}` : '');
    return `${tag} "${words.trim().replace(/\s+/g, ' ').slice(0, 40)}"`;
  }

  // --- Clipping and scrolling

  const holdsFixed = (css) =>
    [css.transform, css.translate, css.scale, css.rotate, css.filter].some((v) => v !== 'none') ||
    /paint|layout|strict|content/.test(css.contain);

  /** What clips an element's content, from the inside out: `x` and `y` are its overflow. */
  function frames(element) {
    const found = [];
    let position = 'static';
    for (let each = element; each !== document.body && each !== html; each = each.parentElement) {
      const css = style(each);
      const escapes =
        position === 'fixed' || (position === 'absolute' && css.position === 'static');
      if (escapes && !holdsFixed(css)) continue;
      position = css.position;
      const clips = css.overflowX !== 'visible' || css.overflowY !== 'visible';
      if (clips && (css.display !== 'inline' || each instanceof SVGSVGElement))
        found.push({ element: each, x: css.overflowX, y: css.overflowY, edge: () => box(each) });
      if (each.matches(':modal, :popover-open')) break;
    }
    const locked =
      position === 'fixed' ||
      [html, document.body].some((each) => /hidden|clip/.test(style(each).overflowY));
    // A page that has to be pushed sideways is at fault.
    const edge = () => new DOMRect(0, 0, html.clientWidth, html.clientHeight);
    return [...found, { element: html, x: 'hidden', y: locked ? 'hidden' : 'auto', edge }];
  }

  const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';

  /** Scrolls, as far as a finger could, until `rect()` lies at `share` of each frame. */
  function scrollTo(rect, around, share) {
    for (const { element, x, y, edge } of around) {
      if (!scrolls(x) && !scrolls(y)) continue;
      if (!scrolled.has(element)) scrolled.set(element, [element.scrollLeft, element.scrollTop]);
      const [inner, outer] = [rect(), edge()];
      const way = (start, length) =>
        inner[start] - outer[start] - share * (outer[length] - inner[length]);
      element.scrollBy({
        left: scrolls(x) ? way('left', 'width') : 0,
        top: scrolls(y) ? way('top', 'height') : 0,
        behavior: 'instant',
      });
    }
  }

  function visiblePart(rect, around) {
    let { left, right, top, bottom } = rect;
    for (const { x, y, edge } of around) {
      const outer = edge();
      if (x !== 'visible')
        [left, right] = [Math.max(left, outer.left), Math.min(right, outer.right)];
      if (y !== 'visible')
        [top, bottom] = [Math.max(top, outer.top), Math.min(bottom, outer.bottom)];
    }
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  const isWhole = (rect, part) =>
    part.width >= rect.width - SLACK && part.height >= rect.height - SLACK;

  /** What `judge(rect, visible part)` objects to, unless some scrolling satisfies it. */
  function atBest(element, rect, judge) {
    const around = frames(element);
    const look = () => judge(rect(), visiblePart(rect(), around));
    if (!look()) return null;
    let objection;
    for (const share of [0, 1, 0.5]) {
      scrollTo(rect, around, share);
      if (!(objection = look())) break;
    }
    return objection;
  }

  // --- What lies on top

  function grid(rect, across, down) {
    return Array.from({ length: across * down }, (_, n) => [
      rect.left + (rect.width * ((n % across) + 1)) / (across + 1),
      rect.top + (rect.height * (Math.floor(n / across) + 1)) / (down + 1),
    ]);
  }

  function isOpaque(element) {
    if (element instanceof SVGGeometryElement) return style(element).fill !== 'none';
    const { backgroundColor, backgroundImage } = style(element);
    const alpha = backgroundColor.match(/(?:^rgba.*,|\/) ([\d.]+)\)$/)?.[1] ?? 1;
    return alpha > 0.5 || backgroundImage !== 'none' || element.localName === 'img';
  }

  /** What lies at a point, from the top. Asking for more than the top is slow, and rarely needed. */
  function stackAt(x, y, isEnough) {
    const top = document.elementFromPoint(x, y);
    return top && isEnough(top) ? [top] : document.elementsFromPoint(x, y);
  }

  /** What lets taps through still covers. A rule for `*` would have every style worked out anew. */
  function withEverythingSolid(look) {
    const hollow = [...document.querySelectorAll('*')]
      .filter((each) => style(each).pointerEvents !== 'auto')
      .map((each) => [each.style, each.style.pointerEvents]);
    for (const [inline] of hollow) inline.setProperty('pointer-events', 'auto', 'important');
    look();
    for (const [inline, before] of hollow) inline.setProperty('pointer-events', before);
  }

  function coverAt(element, [x, y]) {
    const isOwn = (each) =>
      each.contains(element) || (element.matches(PIECES) && element.contains(each));
    const stack = stackAt(x, y, isOwn);
    const own = stack.findIndex(isOwn);
    // A button may take taps beyond its face.
    const reaches = ({ left, right, top, bottom }) =>
      left <= x && x <= right && top <= y && y <= bottom;
    return stack
      .slice(0, Math.max(0, own))
      .filter((each) => !within(each, PASSING) && reaches(box(each)))
      .find((each) => isOpaque(each) && isShown(each));
  }

  // --- Controls, cards and dice

  /** A hidden input is worked through its label. */
  const targetOf = (control) => control.closest('label') ?? control;

  function controlFault(control) {
    const target = targetOf(control);
    const { width, height } = box(target);
    const least = (options.legible ? LEAST.target : 1) / options.zoom - 0.5;
    const stretched = getComputedStyle(target, '::after').position === 'absolute';
    if (Math.min(width, height) < least && style(target).display !== 'inline' && !stretched)
      return `too small to hit (${Math.round(width)} x ${Math.round(height)})`;
    const isPiece = within(target, PIECES) || !!target.querySelector(PIECES);
    const dead = control.matches(':disabled, [aria-disabled=true]');
    const rect = () => target.getClientRects()[0];
    return atBest(target, rect, (whole, part) => {
      // What is larger than the window can't be seen at once, but can be hit.
      const enough = (length) => part[length] >= Math.min(whole[length] - SLACK, isPiece ? 24 : 96);
      if (!enough('width') || !enough('height')) return 'out of reach';
      if (dead) return null;
      const stays = (each) => !within(each, PASSING);
      const points = isPiece ? grid(part, 12, 4) : grid(part, 3, 3);
      // Cards in a hand overlap.
      let lacking = isPiece ? 2 : points.length;
      let other;
      for (const [x, y] of points) {
        const top = stackAt(x, y, stays).find(stays);
        if (!target.contains(top)) other ??= top;
        else if (!--lacking) return null;
      }
      return `can't be hit, under ${describe(other ?? html)}`;
    });
  }

  function pieceFault(piece) {
    const { width, height } = box(piece);
    if (Math.min(width, height) < (options.legible ? LEAST.piece : 1) / options.zoom)
      return `too small (${Math.round(width)} x ${Math.round(height)})`;
    const isCard = piece.matches('[data-card]');
    const rect = () => box(piece);
    return atBest(piece, rect, (whole, part) => {
      // A held card may reach below the edge, since its index is at the top.
      const needed = new DOMRect(0, 0, whole.width * 0.9, whole.height * (isCard ? 0.6 : 0.9));
      if (!isWhole(needed, part) || part.top > whole.top + whole.height * 0.1) return 'cut';
      const covers = grid(part, isCard ? 12 : 3, 3).map((point) => coverAt(piece, point));
      const foreign = covers.filter((cover) => cover && !(isCard && within(cover, PIECES)));
      if (foreign.length > covers.length / 5) return `covered by ${describe(foreign[0])}`;
      return covers.every(Boolean) ? 'covered by other cards' : null;
    });
  }

  // --- Text

  function rangeOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return range;
  }

  function textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) found.push(walker.currentNode);
    return found;
  }

  /** Each line's letters, without the room that a font keeps above and below them. */
  function lines(node) {
    const range = rangeOf(node, node.data.search(/\S/), node.data.trimEnd().length);
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2),
    );
  }

  function fontSize(element) {
    const size = parseFloat(style(element).fontSize) * options.zoom;
    if (element instanceof SVGGraphicsElement) {
      const { a, b } = element.getScreenCTM();
      return size * Math.hypot(a, b);
    }
    const scale = element.offsetWidth > 8 ? box(element).width / element.offsetWidth : 1;
    return size * (scale < 0.93 ? scale : 1);
  }

  const ellipsisOf = (element) =>
    frames(element).find(({ element: each }) => style(each).textOverflow === 'ellipsis')?.element;

  function textFault(node) {
    const element = node.parentElement;
    const size = fontSize(element);
    if (options.legible && size < LEAST.text - 0.05) return `tiny (${size.toFixed(1)} px)`;
    // Only a name may end in an ellipsis.
    const mayEnd = within(element, 'bdi') && ellipsisOf(element);
    const control = element.closest('button, a.button');
    for (const index of lines(node).keys()) {
      const rect = () => lines(node)[index];
      const fault = atBest(element, rect, (whole, part) => {
        if (mayEnd ? !part.height : !isWhole(whole, part)) return 'cut';
        if (control && isOpaque(control)) {
          const face = [{ edge: () => box(control) }];
          const pinned = style(element).position === 'absolute';
          if (!pinned && !isWhole(part, visiblePart(part, face))) return 'spills out of its button';
        }
        const points = part.width ? grid(part, part.width > 60 ? 5 : 2, 1) : [];
        const cover = points.map((point) => coverAt(element, point)).find(Boolean);
        return cover ? `covered by ${describe(cover)}` : null;
      });
      if (fault) return fault;
    }
    return null;
  }

  /** Pairs of texts printed over each other, which no scrolling would part. */
  function overprints(nodes) {
    const placed = nodes.flatMap((node) => {
      const around = frames(node.parentElement);
      const moving = around.findIndex(({ x, y }) => scrolls(x) || scrolls(y));
      const fixed = moving < 0 ? around : around.slice(0, moving);
      let layer = node.parentElement;
      while (
        layer !== html &&
        layer !== around[moving]?.element &&
        style(layer).position !== 'sticky'
      )
        layer = layer.parentElement;
      return lines(node).map((line) => ({ node, layer, rect: visiblePart(line, fixed) }));
    });
    return placed.flatMap((a, index) =>
      placed
        .slice(index + 1)
        .filter((b) => a.layer === b.layer && a.node.parentElement !== b.node.parentElement)
        .filter((b) => {
          const shared = visiblePart(a.rect, [{ edge: () => b.rect }]);
          return Math.min(shared.width, shared.height) * options.zoom > 2 * SLACK;
        })
        .map((b) => [a.node.parentElement, b.node.parentElement]),
    );
  }

  /** The letters of a name that are left before each ellipsis. */
  function lettersShown(name) {
    const parts = textsIn(name).map((node) => {
      const frame = ellipsisOf(node.parentElement);
      if (!frame || frame.scrollWidth <= frame.clientWidth) return node.data;
      const end = box(frame).right - 0.7 * parseFloat(style(frame).fontSize);
      const fits = (_, at) => !at || box(rangeOf(node, at, at + 1)).right <= end;
      return frame.clientWidth ? `${node.data.split('').filter(fits).join('')}…` : '';
    });
    return parts.join('').trim();
  }

  function nameFaults(names) {
    const seen = new Map();
    return names.flatMap((name) => {
      const [whole, shown] = [name.textContent.trim(), lettersShown(name)];
      const other = seen.get(shown) ?? whole;
      seen.set(shown, whole);
      if (other !== whole) return [[name, `is cut to the same "${shown}" as "${other}"`]];
      const left = shown.replaceAll('…', '').length;
      return left < Math.min(LEAST.name, whole.length) ? [[name, `cut to "${shown}"`]] : [];
    });
  }

  // --- The whole screen

  function inspect() {
    [styles, scrolled] = [new Map(), new Map()];
    const sheet = document.elementFromPoint(0, 0)?.closest(':modal');
    const root = options.within ? document.querySelector(options.within) : (sheet ?? document.body);
    const counts = (element) =>
      !within(element, '[inert]') &&
      !within(element, options.ignore) &&
      (options.within || !within(element, PASSING));
    const all = (selector) => [...root.querySelectorAll(selector)].filter(counts);
    const controls = all(CONTROLS).filter((control) => isShown(targetOf(control)));
    const pieces = all(PIECES).filter(isShown);
    const texts = textsIn(root).filter(
      ({ parentElement: parent }) =>
        counts(parent) && !within(parent, `${PIECES}, ${PRINT}, textarea`) && isShown(parent),
    );

    const faults = [];
    const note = (element, fault) => fault && faults.push(`${describe(element)} ${fault}`);
    if (html.scrollWidth > html.clientWidth + 1) faults.push('the page scrolls sideways');
    for (const [a, b] of overprints(texts)) note(a, `overprints ${describe(b)}`);
    for (const [name, fault] of nameFaults(all('bdi').filter(isShown))) note(name, fault);
    for (const control of controls) note(targetOf(control), controlFault(control));
    withEverythingSolid(() => {
      for (const piece of pieces) note(piece, pieceFault(piece));
      for (const node of texts) note(node.parentElement, textFault(node));
    });
    for (const [element, [left, top]] of scrolled)
      element.scrollTo({ left, top, behavior: 'instant' });

    if (options.first)
      shownAtFirst = [...controls.map(targetOf), ...pieces, ...texts.map((n) => n.parentElement)];
    for (const element of shownAtFirst)
      if (element.isConnected && !isShown(element) && !within(element, options.optional))
        note(element, 'missing');
    for (const [selector, wanted] of Object.entries(options.shows)) {
      const found = [...document.querySelectorAll(selector)].filter(isShown).length;
      if (found !== wanted) faults.push(`missing: ${found} of ${wanted} ${selector} are shown`);
    }
    if (!texts.length && !pieces.length) faults.push('missing: the screen is empty');

    const sizes = texts.flatMap((node) => Array(node.length).fill(fontSize(node.parentElement)));
    return { faults: [...new Set(faults)], text: sizes.sort((a, b) => a - b)[sizes.length >> 1] };
  }

  async function settle(frames) {
    const passing = (each) =>
      each.playState === 'running' && each.effect.getComputedTiming().endTime < 5000;
    const isGuarded = () => document.querySelector('[data-guarded]');
    await document.fonts.ready;
    do await new Promise(requestAnimationFrame);
    while (--frames > 0 || document.getAnimations().some(passing) || isGuarded());
  }

  return async (wanted) => {
    options = wanted;
    await settle(2);
    // Layouts that measure themselves take some frames, so only what stays is a fault.
    let found = inspect();
    for (let before = null, tries = 0; found.faults.length && tries < 5; tries++) {
      if (`${found.faults}` === before) break;
      before = `${found.faults}`;
      await settle(6);
      found = inspect();
    }
    return found;
  };
})();
