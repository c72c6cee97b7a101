"""Real touches in Chromium. A target is a point `(x, y)` or the locator of a card in a fan."""

import time
from contextlib import contextmanager

# Every touch carries its own time. That time lies ahead of the clock, so that a stalled machine
# cannot turn a tap into a hold.
AHEAD = 20
FRAME = 0.016

# Waits for the element to lie still, and returns the middle of the part of it that can be touched.
EXPOSED = """async (element) => {
  await Promise.allSettled(element.getAnimations().map((animation) => animation.finished));
  const { left, top, width, height } = element.getBoundingClientRect();
  const y = top + height * 0.22;
  const xs = Array.from({ length: Math.floor(width / 2) }, (_, step) => left + step * 2)
    .filter((x) => element.contains(document.elementFromPoint(x, y)));
  if (xs.length === 0) throw new Error('The element is covered.');
  return [xs[Math.floor(xs.length / 2)], y];
}"""


def unguarded(page):
    """Waits until every control takes taps. Playwright's own clicks and taps wait by themselves."""
    page.wait_for_selector("[data-guarded]", state="detached", strict=False)


def point_of(target):
    if isinstance(target, tuple):
        return target
    target.wait_for()
    unguarded(target.page)
    return tuple(target.evaluate(EXPOSED))


class Finger:
    def __init__(self, session, ahead):
        self._session = session
        self._time = time.time() + ahead
        self._at = None

    def _send(self, kind, points, after):
        self._time += after
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": self._time}
        self._session.send("Input.dispatchTouchEvent", event)

    def down(self, target, after=0.08):
        self._at = point_of(target)
        self._send("touchStart", [self._at], after)

    def move_by(self, right, down, seconds=0.2, steps=3):
        for _ in range(steps):
            self._at = (self._at[0] + right / steps, self._at[1] + down / steps)
            self._send("touchMove", [self._at], seconds / steps)

    def move_to(self, target):
        x, y = point_of(target)
        self.move_by(x - self._at[0], y - self._at[1])

    def up(self, after=FRAME):
        self._send("touchEnd", [], after)


class Mouse(Finger):
    """The same strokes with the left button, which also carry their own times."""

    def _send(self, kind, points, after):
        self._time += after
        kinds = {
            "touchStart": "mousePressed",
            "touchMove": "mouseMoved",
            "touchEnd": "mouseReleased",
        }
        x, y = self._at
        event = {"type": kinds[kind], "x": x, "y": y, "timestamp": self._time}
        self._session.send("Input.dispatchMouseEvent", event | {"button": "left", "clickCount": 1})


@contextmanager
def finger(page, ahead=AHEAD, kind=Finger):
    unguarded(page)
    session = page.context.new_cdp_session(page)
    try:
        yield kind(session, ahead)
    finally:
        session.detach()


def mouse(page):
    return finger(page, kind=Mouse)


def tap(page, target, times=1):
    point = point_of(target)
    with finger(page) as touch:
        for _ in range(times):
            touch.down(point)
            touch.up(after=0.05)


def double_tap(page, target):
    tap(page, target, times=2)


def drag(page, target, rise=60):
    """Slowly upwards, with a rest before letting go, so that it is no flick."""
    with finger(page) as touch:
        touch.down(target)
        touch.move_by(0, -rise, seconds=0.4)
        touch.up(after=0.2)


def flick(page, target, rise=19):
    """Fast, and by default too short to be a drag."""
    with finger(page) as touch:
        touch.down(target)
        touch.move_by(0, -rise, seconds=FRAME, steps=2)
        touch.up(after=0.004)


def hold(page, target, until):
    """Rests on the target until the locator `until` is visible."""
    with finger(page, ahead=0) as touch:
        touch.down(target, after=0)
        until.wait_for()
        touch.up(after=0.5)
