"""A message in the shape that each service takes. Pure."""

import hmac
from base64 import b64decode, b64encode
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeAlias

from tischle.store.base import PostRow
from tischle.table.archive.wire import Report
from tischle.table.chat.messages import Message
from tischle.table.model.document import Table
from tischle.table.rules.chat import SECRET_PREFIX

Json: TypeAlias = dict[str, Any]
GOLD = 0xE6B954
TYPES = {"opened": "table_opened", "result": "match_finished", "test": "test"}


def slack(message: Message) -> Json:
    """Slack shows the blocks. Mattermost ignores them, and shows `text`."""
    parts = ["\n".join([it.heading, *it.lines]).strip() for it in message.sections]
    link = f"<{message.link.replace('&', '&amp;')}|{message.link_text}>"

    def plain(text: str) -> Json:
        return {"type": "plain_text", "text": text, "emoji": False}

    return {
        "text": "\n\n".join([message.title, *parts, link]),
        "blocks": [
            {"type": "header", "text": plain(message.title)},
            *({"type": "section", "text": plain(part)} for part in parts),
            {"type": "section", "text": {"type": "mrkdwn", "text": link}},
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
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.4",
        "body": body,
        "actions": [{"type": "Action.OpenUrl", "title": message.link_text, "url": message.link}],
    }
    kind = "application/vnd.microsoft.card.adaptive"
    return {"type": "message", "attachments": [{"contentType": kind, "content": card}]}


def discord(message: Message) -> Json:
    sections = message.sections
    embed = {
        "title": message.title,
        "url": message.link,
        "color": GOLD,
        "fields": [{"name": s.heading, "value": "\n".join(s.lines)} for s in sections if s.heading],
    }
    if lead := [line for section in sections if not section.heading for line in section.lines]:
        embed["description"] = "\n".join(lead)
    return {"embeds": [embed], "allowed_mentions": {"parse": []}}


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
        "game": match.game,
        "match_id": match.id,
        "counts": match.counts,
        "seats": [seat | {"gain": gain} for seat, gain in seats],
        **{name: fields[name] for name in ("season", "awards", "top")},
    }


def signed(secret: str, post_id: str, now: float, body: bytes) -> dict[str, str]:
    """The headers of Standard Webhooks."""
    key, time = b64decode(secret.removeprefix(SECRET_PREFIX)), str(int(now))
    signature = hmac.digest(key, f"{post_id}.{time}.".encode() + body, "sha256")
    return {
        "webhook-id": post_id,
        "webhook-timestamp": time,
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
