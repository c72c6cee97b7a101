"""A browser window of a phone's size: what it shows, what it was sent, and a pointer on it."""

import base64
import os
from pathlib import Path

import msgpack
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.patches import Whole

WIDTH, HEIGHT = 390, 844

# Whether an animation with an end is still running: on the element or around it, else anywhere.
ANIMATED = """((element) => document.getAnimations().some(({ effect, playState }) =>
  playState === 'running' && effect.getComputedTiming().endTime < Infinity &&
  (!element || effect.target.contains(element))))"""

# A point where a press reaches an element, once that stands still: its middle, or for a card in a
# fan that of its uncovered strip. WebKit's boxes lag until a frame after an animation's end.
PLACE = f"""
const [element, done] = arguments;
if ({ANIMATED}(element)) return done(null);
requestAnimationFrame(() => requestAnimationFrame(() => {{
  if ({ANIMATED}(element) || document.querySelector('[data-guarded]')) return done(null);
  const {{ x, y, width, height }} = element.getBoundingClientRect();
  for (const level of [y + height / 2, y + height / 5]) {{
    const row = Array.from({{ length: width / 4 }}, (_, step) => [x + 4 * step, level]);
    const free = row.filter((point) => element.contains(document.elementFromPoint(...point)));
    if (free.length > 2) return done(free[free.length >> 1]);
  }}
  element.scrollIntoView({{ block: 'center' }});
  done(null);
}}));
"""


def button(name):
    return f'//button[@aria-label="{name}" or normalize-space()="{name}"]'


class Phone:
    """A selector is CSS, or XPath if it starts with a slash."""

    def __init__(self, driver):
        self.driver = driver
        self._notes = {"errors": [], "frames": [], "landings": []}
        self._pictured = set()
        self._whole = Whole()

    def read(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def noted(self, kind):
        """All that watch.js has noted of this kind so far."""
        for key, note in self.read("window.takeNotes?.() ?? []"):
            if key == "frames":
                note = self._whole(msgpack.unpackb(base64.b64decode(note)))
            self._notes[key].append(note)
        return self._notes[kind]

    @property
    def received(self):
        return self.noted("frames")

    @property
    def states(self):
        return [frame for frame in self.received if frame["type"] == "state"]

    @property
    def state(self):
        return self.states[-1]

    @property
    def match(self):
        return self.state["match"]

    def until(self, done, what="", seconds=60):
        wait = WebDriverWait(self.driver, seconds, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: done(), what)

    def all(self, selector):
        kind = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
        return self.driver.find_elements(kind, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def expect_texts(self, selector, wanted):
        def texts():
            return [found.get_property("textContent").strip() for found in self.all(selector)]

        self.until(lambda: texts() == [str(text) for text in wanted], f"{selector}: {wanted}")

    def place(self, selector):
        def places():
            return (self.driver.execute_async_script(PLACE, found) for found in self.all(selector))

        return self.until(lambda: next(filter(None, places()), None), selector)

    def press(self, *strokes, rest=0):
        """Goes down at each stroke's first point and up at its last, after `rest` seconds.

        The pointer is a mouse: WebKit's driver turns touch actions into mouse events too.
        """
        self.until(lambda: not self.all("[data-guarded]"), "the tap guard's end")
        actions = ActionBuilder(self.driver, duration=0)
        pointer = actions.pointer_action
        for first, *others in strokes:
            pointer.move_to_location(*first).pointer_down()
            for point in others:
                pointer.move_to_location(*point)
            if rest:
                pointer.pause(rest)
            pointer.pointer_up()
        actions.perform()

    def tap(self, selector):
        self.press([self.place(selector)])

    def key(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def enter_name(self, name):
        self.tap("form input[autocomplete=nickname]")
        self.key(name)
        self.check_screen("name")
        self.key(Keys.ENTER)
        self.find("[data-phase]")

    def check_screen(self, name):
        """Nothing sticks out sideways. With TISCHLE_SCREENSHOTS, keeps a picture in that folder."""
        assert self.read("[innerWidth, innerHeight]") == [WIDTH, HEIGHT]
        assert self.read("document.documentElement.scrollWidth") <= WIDTH
        folder = os.environ.get("TISCHLE_SCREENSHOTS")
        if folder and name not in self._pictured:
            self._pictured.add(name)
            self.until(lambda: not self.read(f"{ANIMATED}()"), "the animations' end")
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(Path(folder, f"{name}.png"))


def seat_two_and_a_bot(server, host, guest, game):
    """Leaves both in the lobby of a table that the host has opened from the start page."""
    host.driver.get(server.url)
    host.tap(f"input[name=game][value={game.lower().replace('ü', 'ue')}]")
    host.check_screen("start")
    host.tap(button(f"{game}: Open a table"))
    host.enter_name("Ada")
    code = host.driver.current_url.split("#")[0][-4:]
    guest.driver.get(f"{server.url}/{code}")
    guest.enter_name("Ben")
    for phone in (host, guest):
        phone.tap(button("How to play"))
        phone.place(button("Close"))
        phone.check_screen(f"{game}-guide")
        phone.tap(button("Close"))
    host.expect_texts("[aria-label=Seats] bdi", ["Ada", "Ben"])
    host.tap('//label[normalize-space()="Whole game"]')
    host.tap(button("Add a bot"))
    host.until(lambda: len(host.state["table"]["seats"]) == 3)
    bot = server.table(code)["seats"][2]["name"]
    guest.expect_texts("[aria-label=Seats] bdi", ["Ada", "Ben", bot])
    host.check_screen(f"{game}-lobby")


def expect_places(phone):
    """The final screen ranks the server's totals."""
    phone.until(lambda: phone.state["table"]["phase"] == "finished")
    totals = sorted(phone.match["totals"], reverse=True)
    phone.expect_texts("[aria-label=Places] b", [str(t).replace("-", "\u2212") for t in totals])
