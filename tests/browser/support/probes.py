"""Scripts that look into the page. They are no part of what players download."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from tests.programs import ROOT


@cache
def dice_probe():
    """Gives a page `window.tischleDice`."""
    node = Path(sys.executable).with_name("node")
    bundler = [node, "node_modules/.bin/rolldown", "--format=iife", "--name=tischleProbe"]
    return subprocess.check_output([*bundler, "probes/dice.ts"], cwd=ROOT / "frontend", text=True)
