"""Under `text-size-adjust`, iOS gives text its unzoomed size. Scale with em and `--px` instead."""

import re
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "frontend/src"
SCRIPT = re.compile(r"<script.*?</script>", re.DOTALL)
ZOOM = re.compile(r"(?<![-\w])zoom\s*:|style:zoom")


def test_no_style_relies_on_zoom():
    files = [*SOURCE.rglob("*.svelte"), *SOURCE.rglob("*.css")]
    assert files
    assert [file.name for file in files if ZOOM.search(SCRIPT.sub("", file.read_text()))] == []
