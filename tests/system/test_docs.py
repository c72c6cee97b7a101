"""The docs' links lead somewhere, and the API pages' examples run as they are printed."""

import json
import os
import re
import subprocess
import sys
from typing import get_args

import pytest

from tests.programs import ROOT, need
from tischle.games.registry import GAMES
from tischle.table.model.commands import Command
from tischle.table.model.events import TABLE_EVENTS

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


def values_of(schema):
    """As the docs write them: each in backticks, and a range as its two ends."""
    if "anyOf" in schema:
        return [value for choice in schema["anyOf"] for value in values_of(choice)]
    if "minimum" in schema:
        return [f"{schema['minimum']} to {schema['maximum']}"]
    if schema["type"] == "array":
        return ["[]", *values_of(schema["items"])]
    choices = schema.get("enum") or {"boolean": [False, True], "null": [None]}[schema["type"]]
    return [json.dumps(choice).strip('"') for choice in choices]


@pytest.mark.parametrize("game", GAMES)
def test_the_list_of_settings_has_each_with_its_values_and_the_default_first(game):
    page = (ROOT / "docs/api/rest.md").read_text()
    rows = re.findall(rf"^\| `(\w+)` \| ([^|;]*)[^|]* \| (?:all|`{game}`) \|$", page, re.M)
    listed = {
        name: [a or b for a, b in re.findall(r"`(.*?)`|(\d+ to \d+)", values)]
        for name, values in rows
    }
    model = GAMES[game].settings_type
    fields, defaults = model.model_json_schema()["properties"], model().model_dump(mode="json")
    assert {name: sorted(it) for name, it in listed.items()} == {
        name: sorted(values_of(schema)) for name, schema in fields.items()
    }
    for name, (first, *_) in listed.items():
        assert first.split(" to ")[0] == json.dumps(defaults[name]).strip('"'), name


def test_the_sockets_page_names_every_command_and_every_event_of_the_table():
    page = (ROOT / "docs/api/websocket.md").read_text()
    models = [*get_args(get_args(Command)[0]), *TABLE_EVENTS]
    kinds = [get_args(model.model_fields["type"].annotation)[0] for model in models]
    assert [kind for kind in kinds if not re.search(f"`{kind}[` ]", page)] == []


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
