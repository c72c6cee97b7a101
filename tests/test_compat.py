"""Programs written for version 0.1 keep working, and are told where things have gone."""

import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

# Frozen: each module of that release, and under it its public names. `=` marks a default.
NAMES = Path(__file__).parent / "fixtures/names-0.1.txt"
pytestmark = pytest.mark.filterwarnings("ignore:tischle.* is deprecated:DeprecationWarning")


def released():
    modules = {}
    for line in NAMES.read_text().splitlines():
        if line.startswith(" "):
            modules[next(reversed(modules))].append(line.strip())
        else:
            modules[line] = []
    return modules


def takes(value, arguments):
    """Whether it can be called with these, by position and by name, with and without defaults."""
    function = value.__init__ if inspect.isclass(value) else value
    renamed = getattr(function, "takes_old_names", {})
    now = {n: p for n, p in inspect.signature(value).parameters.items() if n != "self"}
    old = [renamed.get(name.rstrip("="), name.rstrip("=")) for name in arguments]
    needed = {name for name, given in zip(old, arguments, strict=True) if given[-1] != "="}
    named = {n for n, p in now.items() if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)}
    positional = [n for n in now if now[n].kind == now[n].POSITIONAL_OR_KEYWORD][: len(old)]
    return (
        set(old) <= named
        and all(now[name].default is not now[name].empty for name in named - needed)
        and positional == old[: len(positional)]
    )


@pytest.mark.parametrize(("module", "names"), released().items(), ids=released())
def test_every_released_name_imports_and_takes_its_arguments(module, names):
    found, broken = import_module(module), []
    for line in names:
        name, called, arguments = line.rstrip(")").partition("(")
        value = reduce(lambda owner, part: getattr(owner, part, NAMES), name.split("."), found)
        if value is NAMES or (called and not takes(value, arguments.split())):
            broken.append(line)
    assert broken == []


OLD_PROGRAM = """
import asyncio, sys, tempfile
from tischle.api.server import DATABASE_FILE
from tischle.api.packing import packed
from tischle.games.wuerfle.rules import Match
from tischle.store.sqlite import SqliteStore
from tischle.table import codes, commands, timing
from tischle.table.masters import Masters
from tischle.table.tables import Tables
from tischle.table.world import World
from pathlib import Path

class Client:
    def send(self, message):
        self.state = message

async def main(folder):
    store = SqliteStore(Path(folder) / DATABASE_FILE)
    await store.open()
    tables, client = Tables(world=World(store, None, Masters(1))), Client()
    async with tables.open(await tables.create("wuerfle", {})) as room:
        client.token_hash = codes.digest(await room.join("Ada", None, None))
        room.attach(client)
        await room.command(client, commands.Start(type="start", id="1"))
        assert isinstance(room.table.match.state, Match)
        assert b"throws_left" in packed(client.state)
        room.detach(client)
    await store.close()

asyncio.run(main(sys.argv[1]))
timing.STAND_IN_AFTER = 1
assert sys.modules["tischle.table.rules.timers"].STAND_IN_AFTER == 1
"""


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


def test_an_old_program_plays_and_is_warned_at_its_own_lines(tmp_path):
    warned = python("-c", OLD_PROGRAM, tmp_path)
    for old in ("api.server.DATABASE_FILE", "games.wuerfle.rules.Match", "table.timing"):
        assert f"DeprecationWarning: tischle.{old} is deprecated" in warned
    assert all(line.startswith("<string>:") for line in warned.splitlines())


def test_the_product_itself_uses_no_old_name():
    python(
        "-Werror:tischle:DeprecationWarning",
        "-c",
        "import importlib, pkgutil, tischle\n"
        "for found in pkgutil.walk_packages(tischle.__path__, 'tischle.'):\n"
        "    importlib.import_module(found.name)",
    )
