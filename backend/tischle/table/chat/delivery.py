"""Takes posts out of the store and delivers them, beside the tables and from any server."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace

from pydantic_core import to_json

from tischle.refusal import RefusedError
from tischle.store.base import PostRow, StoreError
from tischle.table.archive.seasons import Archive
from tischle.table.archive.wire import Fame, Report
from tischle.table.chat import formats, messages, sending
from tischle.table.chat.links import Site
from tischle.table.chat.sending import Failure
from tischle.table.model import days, hosts
from tischle.table.model.table import Table, Webhook
from tischle.table.model.views import LastDay
from tischle.table.rules import access, today
from tischle.table.services import Services
from tischle.table.storage import repository

LOOK_EVERY = 0.5
AT_ONCE = 32
WRITTEN_WITHIN = 12.0
# How long a post is one server's. It is longer than writing and sending can take.
LEASE = 25.0
# Slack takes one post a second.
BETWEEN_POSTS = 1.0
FIRST_WAIT, LONGEST_WAIT = 2.0, 3600.0
DAY = 86_400
WORTH_SENDING_FOR = {"result": DAY, "day": 2 * DAY, "season": 7 * DAY, "opened": 900, "test": 0}
# These are made at midnight, and a chat gets them only in the daytime.
CLOSINGS = ("day", "season")
log = logging.getLogger(__name__)


def _after(post: PostRow, failure: Failure | None, now: float) -> PostRow:
    tried = replace(post, due_at=None, tries=post.tries + 1, tried_at=now, failure=None)
    if failure is None:
        return tried
    due = now + max(min(FIRST_WAIT * 2**post.tries, LONGEST_WAIT), failure.retry_after)
    over = failure.final or due > post.made_at + WORTH_SENDING_FOR[post.kind]
    return replace(tried, due_at=None if over else due, failure=failure.why)


def _in_one_post(hook: Webhook, posts: Sequence[PostRow]) -> list[PostRow]:
    if hook.format == "json" or posts[0].kind != "result":
        return [posts[0]]
    return [post for post in posts if post.kind == "result"]


def _order(post: PostRow) -> tuple[float, bool]:
    """A season closes in the same instant as its last day, and is posted after it."""
    return post.made_at, post.kind == "season"


def _queue_of(hook: Webhook, post: PostRow) -> str | None:
    """The posts of one queue keep their order. A test or an opening is in none.

    A chat has two, so that a late match's result does not wait for the morning.
    """
    if post.kind in CLOSINGS and hook.format != "json":
        return "closings"
    return "results" if post.kind in ("result", *CLOSINGS) else None


def _held_until(
    table: Table, hook: Webhook, post: PostRow, others: Sequence[PostRow], now: float
) -> float | None:
    """A post waits for those before it in its queue that are not through yet."""
    queue = _queue_of(hook, post)
    # An outage or a retry may have brought it into the night.
    if queue == "closings" and (morning := days.in_daytime(now, table.zone)) > now:
        return morning
    before = (it for it in others if _queue_of(hook, it) == queue and _order(it) < _order(post))
    dues = [it.due_at for it in before if it.due_at is not None]
    if queue is None or not dues:
        return None
    # One that is due within a lease may be on its way, and through at any moment.
    return max(dues) if max(dues) > now + LEASE else min(max(dues), now + BETWEEN_POSTS)


class PostSender:
    def __init__(self, services: Services, archive: Archive, site: Site) -> None:
        self._services = services
        self._archive = archive
        self._site = site
        self._client = sending.new_client()

    async def run(self) -> None:
        room = asyncio.Semaphore(AT_ONCE)
        async with self._client, asyncio.TaskGroup() as tasks:
            while await room.acquire():
                if claimed := await self.claim():
                    task = tasks.create_task(self.deliver(*claimed))
                    task.add_done_callback(lambda _: room.release())
                else:
                    room.release()
                    await asyncio.sleep(LOOK_EVERY)

    async def claim(self) -> tuple[str, list[PostRow]] | None:
        now = self._services.clock.now()
        try:
            return await self._services.store.claim_posts(now, now + LEASE)
        except StoreError:
            return None

    async def deliver(self, code: str, posts: Sequence[PostRow]) -> None:
        """Sends one message, and puts the other posts back. After a fault, the lease runs out."""
        try:
            await self._services.store.update_posts(await self._tried(code, posts))
        except StoreError as error:
            log.warning("A post of table %s waits for the store: %s", code, error)
        except Exception as error:
            # Only its kind, as its text might quote the address.
            log.error("A post of table %s failed here (%s).", code, type(error).__name__)

    async def _tried(self, code: str, posts: Sequence[PostRow]) -> list[PostRow]:
        table = await repository.read(self._services.store, code)
        hook, now = table.webhook, self._services.clock.now()
        wanted = [
            post
            for post in sorted(posts, key=_order)
            if hook and post.made_at >= hook.since
            if now - post.made_at <= WORTH_SENDING_FOR[post.kind] + 2 * LEASE
        ]
        dropped = [replace(post, due_at=None) for post in posts if post not in wanted]
        if not (hook and wanted):
            return dropped
        claimed = {post.id for post in posts}
        stored = await self._services.store.posts(table.id)
        others = [it for it in stored if it.id not in claimed and it.made_at >= hook.since]
        together = _in_one_post(hook, wanted)
        if (until := _held_until(table, hook, together[-1], others, now)) is not None:
            queue = _queue_of(hook, together[-1])
            held = [
                replace(it, due_at=until if _queue_of(hook, it) == queue else now) for it in wanted
            ]
            return [*held, *dropped]
        failure = await self._send(table, hook, together)
        if failure:
            log.warning("A post of table %s was not delivered: %s.", code, failure.why)
        now = self._services.clock.now()
        tried = [_after(post, failure, now) for post in together]
        due = max(now + BETWEEN_POSTS, *(post.due_at or 0 for post in tried))
        # Those that are to be tried again stay together, and none overtakes them.
        again = [replace(post, due_at=post.due_at and due) for post in tried]
        return [*again, *(replace(it, due_at=due) for it in wanted if it not in together), *dropped]

    async def _send(self, table: Table, hook: Webhook, posts: Sequence[PostRow]) -> Failure | None:
        if not hosts.allows(self._services.webhook_hosts, hook.url):
            return Failure("not_allowed", final=True)
        try:
            async with asyncio.timeout(WRITTEN_WITHIN):
                body = to_json(await self._written(table, hook, posts))
        except (TimeoutError, RefusedError):
            return Failure("server")
        now, url, headers = self._services.clock.now(), hook.url, {}
        if hook.format == "json":
            headers = formats.signed(hook.secret, posts[0].id, now, body)
        elif hook.format == "discord":
            url, headers = formats.discord_address(url), formats.discord_headers(self._site.url)
        return await sending.send(self._client, url, body, headers, now)

    async def _latest_reports(self, table: Table, matches: Sequence[str]) -> list[Report]:
        """As many as a post shows, and further back if that is where the last rated match is."""
        reports: list[Report] = []
        for match_id in reversed(matches):
            reports.insert(0, await self._archive.report(table, match_id))
            if len(reports) >= messages.MOST_MATCHES and any(it.match.rated for it in reports):
                break
        return reports

    async def _written(self, table: Table, hook: Webhook, posts: Sequence[PostRow]) -> formats.Json:
        url = access.url(table, self._site.url)
        link = url if self._site.linked_in(hook.format) else None
        kind, subjects = posts[0].kind, [post.subject for post in posts if post.subject]
        report: Report | None = None
        fields: formats.Json = {}
        if kind == "result":
            reports = await self._latest_reports(table, subjects)
            report = reports[0]
            message = messages.result(table, reports, link, len(subjects) - len(reports))
        elif kind == "day":
            day = today.named(LastDay.model_validate_json(subjects[0]), table)
            if day.match_id:
                report = await self._archive.report(table, day.match_id)
            else:
                fields = formats.day_for_programs(day)
            message = messages.day(table, day, report, link)
        elif kind == "season":
            number = int(subjects[0])
            fame = Fame.model_validate_json(await self._archive.fame_json(table))
            champions = [it.player for it in fame.champions if it.season == number]
            fields = formats.season_for_programs(number, champions)
            message = messages.season(table, number, champions, link)
        else:
            message = messages.notice(table, kind, link)
        if hook.format == "json":
            return formats.for_programs(table, posts[0], report, url) | fields
        return formats.CHATS[hook.format](message)
