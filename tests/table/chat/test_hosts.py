"""The list of allowed hosts. These are strings alone: nothing resolves or connects."""

import pytest
from pydantic import ValidationError

from tischle.config import Config
from tischle.table.model.hosts import allows

HOSTS = Config(
    webhook_hosts="Hooks.Chat.test, *.flows.test,inside.test:8065,127.0.0.1"
).webhook_hosts


@pytest.mark.parametrize(
    "url",
    [
        "https://hooks.chat.test/services/a/b",
        "HTTPS://HOOKS.CHAT.TEST/a",
        "https://prod-1.west.flows.test:443/run?sig=a%2Fb&c=@d",
        "http://inside.test:8065/hooks/a",
        "http://127.0.0.1:9/a",
    ],
)
def test_a_listed_host_is_allowed(url):
    assert allows(HOSTS, url)
    assert not allows([], url)


@pytest.mark.parametrize(
    "url",
    [
        "http://hooks.chat.test/a",
        "https://chat.test/a",
        "https://x.hooks.chat.test/a",
        "https://hooks.chat.test.other.test/a",
        "https://hooks.chat.test@other.test/a",
        "https://other.test@hooks.chat.test/a",
        "https://other.test\\@hooks.chat.test/a",
        "https://other.test/hooks.chat.test",
        "https://other.test#.flows.test/a",
        "https://flows.test/a",
        "https://otherflows.test/a",
        "https://hoo\u212as.chat.test/a",
        "https://hooks.chat.test/a\r\nHost: other.test",
        "https://inside.test/a",
        "http://inside.test:8066/a",
        "http://127.0.0.10/a",
        "ftp://hooks.chat.test/a",
        "",
    ],
)
def test_no_other_is(url):
    assert not allows(HOSTS, url)


@pytest.mark.parametrize("listed", ["*", "https://chat.test", "chat.test/hooks"])
def test_the_operator_is_told_of_an_entry_that_is_no_host(listed):
    with pytest.raises(ValidationError, match="must look like"):
        Config(webhook_hosts=listed)
