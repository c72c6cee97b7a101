"""A message in the shape that each service takes. Pure."""

import hmac
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any, TypeAlias
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from tischle.store.base import PostRow
from tischle.table.archive.wire import Rated, Report
from tischle.table.chat.messages import Message
from tischle.table.model.table import Table
from tischle.table.model.views import LastDay
from tischle.table.rules.chat import SECRET_PREFIX

Json: TypeAlias = dict[str, Any]
VERSION = version("tischle")
GOLD = 0xE6B954
TYPES = {
    "opened": "table_opened",
    "result": "match_finished",
    "day": "day_closed",
    "season": "season_finished",
    "test": "test",
}


def slack(message: Message) -> Json:
    """Slack shows the blocks. Mattermost ignores them, and shows `text`."""
    parts = ["\n".join([it.heading, *it.lines]).strip() for it in message.sections]
    links = [f"<{message.link.replace('&', '&amp;')}|{message.link_text}>"] if message.link else []

    def plain(text: str) -> Json:
        return {"type": "plain_text", "text": text, "emoji": False}

    return {
        "text": "\n\n".join([message.title, *parts, *links]),
        "blocks": [
            {"type": "header", "text": plain(message.title)},
            *({"type": "section", "text": plain(part)} for part in parts),
            *({"type": "section", "text": {"type": "mrkdwn", "text": link}} for link in links),
        ],
        "unfurl_links": False,
    }


def teams(message: Message) -> Json:
    def line(text: str, spacing: str = "None", **style: str) -> Json:
        # Unlike a TextBlock, a TextRun is never read as Markdown.
        run = {"type": "TextRun", "text": text, **style}
        return {"type": "RichTextBlock", "inlines": [run], "spacing": spacing}

    body = [line(message.title, weight="Bolder", size="Large")]
    for section in message.sections:
        body += [line(section.heading, "Medium", weight="Bolder")] if section.heading else []
        body += map(line, section.lines)
    card: Json = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.4",
        "body": body,
    }
    if link := message.link:
        card["actions"] = [{"type": "Action.OpenUrl", "title": message.link_text, "url": link}]
    kind = "application/vnd.microsoft.card.adaptive"
    return {"type": "message", "attachments": [{"contentType": kind, "content": card}]}


def discord(message: Message) -> Json:
    sections = message.sections
    embed = {
        "title": message.title,
        "color": GOLD,
        "fields": [{"name": s.heading, "value": "\n".join(s.lines)} for s in sections if s.heading],
    }
    if message.link:
        embed["url"] = message.link
    if lead := [line for section in sections if not section.heading for line in section.lines]:
        embed["description"] = "\n".join(lead)
    return {"embeds": [embed], "allowed_mentions": {"parse": []}}


def discord_address(url: str) -> str:
    """An address as it is copied reaches a deprecated API, which may lose a post in silence."""
    parts = urlsplit(url)
    path = re.sub(r"^/api(/v[0-9]+)?/webhooks/", "/api/v10/webhooks/", parts.path)
    query = urlencode(dict(parse_qsl(parts.query)) | {"wait": "true"})
    return parts._replace(path=path, query=query).geturl()


def discord_headers(page: str) -> dict[str, str]:
    """Discord may block a client that introduces itself in another form."""
    return {"User-Agent": f"DiscordBot ({quote(page, safe=':/[]%')}, {VERSION})"}


CHATS: dict[str, Callable[[Message], Json]] = {"slack": slack, "teams": teams, "discord": discord}


def for_programs(table: Table, post: PostRow, report: Report | None, link: str) -> Json:
    """Names are as they were typed."""
    about = {
        "type": TYPES[post.kind],
        "timestamp": datetime.fromtimestamp(post.made_at, UTC).isoformat(),
        "code": table.code,
        "name": table.name,
        "url": link,
        "game": table.game,
    }
    if report is None:
        return about
    match, fields = report.match, report.model_dump(mode="json")
    seats = zip(fields["match"]["seats"], fields["gains"], strict=True)
    return about | {
        "type": TYPES["result"],
        "game": match.game,
        "match_id": match.id,
        "day": match.day,
        "counts": match.counts,
        "seats": [seat | {"gain": gain} for seat, gain in seats],
        **{name: fields[name] for name in ("season", "awards", "top")},
    }


def day_for_programs(day: LastDay) -> Json:
    """The further fields of a day that does not count. One that counts is sent as a match."""
    return day.model_dump(mode="json", exclude={"match_id"})


def season_for_programs(number: int, champions: Sequence[Rated]) -> Json:
    return {"season": number, "champions": [it.model_dump(mode="json") for it in champions]}


def signed(secret: str, post_id: str, now: float, body: bytes) -> dict[str, str]:
    """The headers of Standard Webhooks."""
    key, time = b64decode(secret.removeprefix(SECRET_PREFIX)), str(int(now))
    signature = hmac.digest(key, f"{post_id}.{time}.".encode() + body, "sha256")
    return {
        "webhook-id": post_id,
        "webhook-timestamp": time,
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
