"""The matrix finds each fault that is planted for it, and none where there is none."""

import re

import pytest

from tests.browser.matrix.check import Check
from tests.browser.matrix.sizes import HAND, MADE_UP, Size

PAGE = """<!doctype html><meta charset=utf-8><meta name="viewport" content="width=device-width">
<style>
  body { margin: 0 } button { min-width: 44px; min-height: 44px; font: inherit }
  bdi { display: block; width: 5em; overflow: hidden; text-overflow: ellipsis; white-space: pre }
  [data-card], [data-die] { width: 40px; height: 60px; background: red }
  .over { position: absolute; inset: 0 } div { position: relative }
</style><h1 translate=no>Title</h1>
<script>
  onstorage = () => (document.documentElement.lang = JSON.parse(localStorage['tischle.language']));
</script>"""
SMALL = (Size(390, 844), Size(568, 320))
LOW = "<p style='height: 900px'></p><button>Go</button>"
VEIL = "<i class=over style='background: blue; pointer-events: none'></i>"
PLANTED = {
    "Go. out of reach": f"<div style='height: 200px; overflow: hidden'>{LOW}</div>",
    "Go. out of reach .*568x320-de]": "<button style='position: fixed; top: 400px'>Go</button>",
    "Go. can't be hit": "<div><button>Go</button><i class=over></i></div>",
    "Go. too small to hit": "<button style='min-height: 0; height: 18px'>Go</button>",
    "spills out": "<button style='width: 50px; white-space: pre'>A long label</button>",
    "scrolls sideways": "<p style='width: 500px'>Wide</p>",
    "Words. cut": "<p style='width: 20px; overflow: hidden; text-overflow: ellipsis'>Words</p>",
    "Words. covered": f"<div>Words{VEIL}</div>",
    "Words. tiny": "<p style='scale: 0.5'>Words</p>",
    "overprints": "<div>Words<span class=over>Others</span></div>",
    "cut to the same": "<bdi>Maximilian Schmidt</bdi><bdi>Maximilian Schneider</bdi>",
    "fire-3. cut": "<div data-card=fire-3 style='left: -20px'></div>",
    "fire-3. covered by i": f"<div><div data-card=fire-3></div>{VEIL}</div>",
    "covered by other cards": "<div data-card=a></div><div data-card=b style='top: -60px'></div>",
    "too small .8": "<div data-die style='width: 8px'></div>",
    "Go. missing": "<style>@media (height < 400px) { a { display: none } }</style><a>Go</a>",
    "a sheet has closed": "<dialog open id=sheet>Words</dialog><script>"
    "matchMedia('(orientation: landscape)').onchange = () => sheet.close()</script>",
}


def faults_of(devices, body, **options):
    page, check = devices.phone(), Check()
    page.route("**/*", lambda route: route.fulfill(body=PAGE + body, content_type="text/html"))
    page.goto("http://127.0.0.1/")
    check("planted", page.get_by_role("heading"), **options)
    page.close()
    return "\n".join(check.faults)


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found(devices, fault):
    assert re.search(fault, faults_of(devices, PLANTED[fault], sizes=SMALL))


def test_what_scrolls_or_overlaps_as_it_should_is_no_fault(devices):
    body = f"""<div style='height: 200px; overflow: auto'>{LOW}</div>{LOW}
    <bdi>Maximilian Schmidt</bdi><bdi>Christiane Wagner</bdi>
    <div data-card=a></div><div data-card=b style='top: -60px; left: 14px'></div>"""
    assert faults_of(devices, f"<main translate=no>{body}</main>", shows={"[data-card]": 2}) == ""


def test_a_planted_word_is_found_among_those_that_may_stay(devices):
    body = """<p>Ţąḅłę text</p><button aria-label='Ǵó label' title=tip>Ǵó</button>
    <input placeholder=example style='height: 44px'><img alt=picture>
    <p><b translate=no>ABCD</b> Ţąḅłę ABCD, Ǵřóúṗ D, Würfle, http://127.0.0.1/join</p>
    <p>Hannelore and Ben, Tue, Mar 3, 1:15 PM</p>"""
    found = faults_of(devices, body, sizes=[Size(360, 640, MADE_UP)])
    words = re.findall('hard-coded "(.*?)"', found)
    assert words == ["text", "label", "tip", "example", "picture"]


def test_font_size_zoom_and_counts_take_effect(devices):
    body = """<p style='font-size: 16px'>These words stay as small as they are.</p>
    <style>@media (width < 15em) { h1 { visibility: hidden } }</style>"""
    found = faults_of(devices, body, sizes=HAND, shows={"[data-die]": 5})
    assert "the text doesn't grow" in found
    assert '"Title" missing  [390x844-de-font200, 390x844-de-zoom200]' in found
    assert "0 of 5 [data-die]" in found
