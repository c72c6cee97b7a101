// Looks at the dice and the layout in every frame, and gathers what jumps in `window.steady`.
(() => {
  // The fastest that a die honestly moves, in edges and radians a second. Limits on speed, not on
  // distance, hold however many frames a busy machine drops.
  const FASTEST = { thrown: { place: 55, turn: 80 }, handled: { place: 50, turn: 18 } };
  const ROUNDING = 0.01;
  // The block's first and last rows stand for those between: each part costs time in every frame.
  const PARTS = `header, .layout > *, [data-action], [data-seat],
    [data-box=ones][data-column="0"], [data-box=chance]`;

  function jumps(before, after) {
    // Dice that were at rest can only have set off since they were last looked at.
    const seconds = Math.max(0, after.time - (before.moving ? before.time : before.seen));
    const fastest = before.throwing || after.throwing ? FASTEST.thrown : FASTEST.handled;
    return after.dice.flatMap(({ position, quaternion }, die) => {
      const was = before.dice[die];
      const alike = quaternion.reduce((sum, part, i) => sum + part * was.quaternion[i], 0);
      const moved = {
        place: Math.hypot(...position.map((part, i) => part - was.position[i])),
        turn: 2 * Math.acos(Math.min(1, Math.abs(alike))),
      };
      return Object.keys(moved)
        .filter((kind) => !(moved[kind] <= fastest[kind] * seconds + ROUNDING))
        .map((kind) => ({ kind, die, by: moved[kind], seconds }));
    });
  }

  // Offsets leave out transforms, which all animations use, and a scroll within the block.
  function boxOf(element) {
    const box = [-scrollX, -scrollY, element.offsetWidth, element.offsetHeight];
    for (let part = element; part; part = part.offsetParent) {
      box[0] += part.offsetLeft;
      box[1] += part.offsetTop;
    }
    return box;
  }

  const boxes = new WeakMap();
  function shifts() {
    return [...document.querySelectorAll(PARTS)].flatMap((element) => {
      const [from, to] = [boxes.get(element), boxOf(element)];
      boxes.set(element, to);
      if (!from?.some((px, i) => Math.abs(px - to[i]) > 1)) return [];
      return [{ kind: 'shift', part: element.cloneNode().outerHTML, from, to }];
    });
  }

  const steady = (window.steady = { jumps, faults: [], framesInMotion: 0 });
  let before;
  function look() {
    requestAnimationFrame(look);
    const dice = window.tischleDice?.dice();
    if (!dice?.length) return void (before = undefined);
    const { time, moving, throwing } = window.tischleDice;
    const after = { dice, time, moving, throwing, seen: performance.now() / 1000 };
    steady.faults.push(...shifts(), ...(before ? jumps(before, after) : []));
    steady.framesInMotion += moving;
    before = after;
  }
  requestAnimationFrame(look);
})();
