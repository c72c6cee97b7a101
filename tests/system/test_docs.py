"""The docs' links lead somewhere, and the API pages' examples run as they are printed."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.programs import ROOT, need

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
DIRECT = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def examples(language, server):
    pages = "".join((ROOT / f"docs/api/{name}.md").read_text() for name in ("rest", "websocket"))
    text = pages.replace("http://localhost:8000", server.url)
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def output(*command):
    return subprocess.check_output(command, env=DIRECT, text=True, timeout=120)


def test_the_curl_lines_give_what_the_page_shows(server):
    curl = f"'{need('curl')}'"
    lines = [line.replace("curl", curl, 1) for line in examples("sh", server)]
    table, advice = (json.loads(output("sh", "-c", line)) for line in lines)
    [shown] = examples("json", server)
    assert table.keys() == json.loads(shown).keys()
    assert advice["options"][0]["faces"] == [4, 4]


def test_the_example_program_plays_a_whole_match(server):
    [program] = examples("python", server)
    assert re.fullmatch(r"\d+ points\n", output(sys.executable, "-c", program))
