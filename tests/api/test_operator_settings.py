"""The key for opening tables, the legal links, and leave to frame the page."""

import pytest
from pydantic import ValidationError

from tests.support.forked import ForkedServer
from tischle.config import Config

KEY = "open sesame!"


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    settings = {
        "create_key": KEY,
        "privacy_url": "https://example.org/privacy?lang=de",
        "frame_ancestors": "https://teams.example.org/, *.cloud.example",
    }
    with ForkedServer(tmp_path_factory.mktemp("strict"), workers=0, **settings) as running:
        yield running
    assert KEY not in running.log


def create(server, authorization=None, **headers):
    headers |= {"Authorization": authorization} if authorization else {}
    return server.http.post("/api/tables", json={"game": "wuerfle"}, headers=headers)


def test_opening_a_table_takes_the_key_and_joining_does_not(strict):
    repeat = {"Idempotency-Key": "today"}
    opened = create(strict, f"Bearer {KEY}", **repeat)
    assert opened.status_code == 201
    assert strict.join(opened.json()["code"], "Ada")
    for given, reason in [
        (None, "create_key_needed"),
        (f"Basic {KEY}", "create_key_needed"),
        ("Bearer open", "create_key_wrong"),
        ("Bearer öffne".encode(), "create_key_wrong"),
    ]:
        refused = create(strict, given, **repeat)
        assert (refused.status_code, refused.json()["reason"]) == (403, reason)


def test_without_the_setting_any_key_or_none_will_do(server):
    assert create(server).status_code == create(server, "Bearer old").status_code == 201


def test_the_page_is_told_the_links_that_are_set(strict):
    about = strict.http.get("/api/about").json()
    assert about["privacy_url"] == "https://example.org/privacy?lang=de"
    assert about["imprint_url"] is None


def test_only_the_named_sites_may_frame_the_page(strict):
    headers = strict.http.get("/").headers
    allowed = "frame-ancestors https://teams.example.org *.cloud.example"
    assert allowed in headers["Content-Security-Policy"].split("; ")
    assert "X-Frame-Options" not in headers


@pytest.mark.parametrize(
    "setting",
    [
        {"frame_ancestors": "*"},
        {"frame_ancestors": "https://example.org;script-src"},
        {"imprint_url": "javascript:alert(1)"},
        {"privacy_url": "example.org/privacy"},
        {"create_key": "schlüssel"},
    ],
)
def test_a_value_that_could_not_work_is_refused(setting):
    with pytest.raises(ValidationError):
        Config(**setting)
