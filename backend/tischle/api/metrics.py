"""Prometheus metrics. No label holds a code, a name or an address."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from time import perf_counter

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest

from tischle.api.errors import answer
from tischle.flick import Flick
from tischle.model import Model
from tischle.physics.recording import Recording
from tischle.physics.thrower import Thrower
from tischle.refusal import Refusal
from tischle.table.bots.pool import Masters
from tischle.table.runtime.registry import Tables
from tischle.table.services import Purpose

NOT_FOR_YOU = Refusal("forbidden", "metrics_private")
_PROXYS_HEADER = re.compile(r"forwarded|via|x-forwarded-.*|x-real-ip")
_THIS_MACHINE = re.compile(r"(localhost|127\.[0-9.]+|\[::1\])(:[0-9]+)?", re.IGNORECASE)

SECONDS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)

TABLES = Gauge("tischle_tables", "Tables that are awake on this server.")
SOCKETS = Gauge("tischle_sockets", "Open websockets.")
UNSENT = Gauge("tischle_unsent_bytes", "What waits to be sent to websockets.")
MOVES = Histogram(
    "tischle_move_seconds", "From reading a command to having it stored.", buckets=SECONDS
)
_THROWS = Histogram("tischle_throw_seconds", "The wait for a throw.", ["source"], buckets=SECONDS)
# Both from the start, so that the bank's share is 0 and not missing.
THROWS = {source: _THROWS.labels(source) for source in ("live", "bank")}
_ASKED = Counter(
    "tischle_master_requests", "Moves and hints asked of a master.", ["kind", "answered_by"]
)
ASKED = {
    (kind, rank): _ASKED.labels(kind, rank)
    for kind in ("move", "hint")
    for rank in ("master", "journeyman")
}


class TimedThrower(Thrower):
    async def throw(
        self, dice: Sequence[int], faces: Sequence[int], flick: Flick | None
    ) -> Recording:
        began = perf_counter()
        recording = await super().throw(dice, faces, flick)
        THROWS[recording.source].observe(perf_counter() - began)
        return recording


class CountedMasters(Masters):
    async def decide(
        self, game: str, knowledge: object, seed: str, purpose: Purpose = "move"
    ) -> Model | None:
        move = await super().decide(game, knowledge, seed, purpose)
        # In today's game the master is asked again, and no journeyman moves.
        if move is not None or purpose != "attempt":
            kind = "hint" if purpose == "hint" else "move"
            ASKED[kind, "journeyman" if move is None else "master"].inc()
        return move


def _may_read(request: Request, listed: Sequence[IPv4Network | IPv6Network]) -> bool:
    """A proxy speaks for strangers from its own address. Its headers, or `Host`, give it away."""
    if any(map(_PROXYS_HEADER.fullmatch, request.headers)):
        return False
    try:
        peer = ip_address(request.client.host if request.client else "")
    except ValueError:
        return False
    if isinstance(peer, IPv6Address):
        peer = peer.ipv4_mapped or peer
    local = peer.is_loopback and _THIS_MACHINE.fullmatch(request.headers.get("host", ""))
    return bool(local) or any(peer in network for network in listed)


def serve_metrics(
    app: FastAPI, tables: Tables, listed: Sequence[IPv4Network | IPv6Network] = ()
) -> None:
    @app.get("/metrics", include_in_schema=False)
    async def get_metrics(request: Request) -> Response:
        if not _may_read(request, listed):
            return answer(NOT_FOR_YOU)
        TABLES.set(tables.awake)
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
