"""A post in words, for any chat. Pure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tischle.games.registry import GAMES
from tischle.table.archive.wire import Report
from tischle.table.model.document import Table

# With these, a post stays within Discord's limits, the tightest, whatever the names are.
LONGEST_NAME, MOST_ON_PODIUM, MOST_EARLIER = 48, 6, 5
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

WORDS = {
    "en": {
        "table": "Table {}",
        "opened": "Today’s table is open. Come and play!",
        "test": "This is a test. The table will post its results here.",
        "join": "To the table",
        "podium": "Result",
        "cut_short": "Ended early, doesn’t count",
        "awards": "Awards",
        "season": "Season {}",
        "earlier": "Before that",
        "more": "and {} more",
        "own_best": "personal best",
        "table_record": "table record",
        "streak": "{} wins in a row",
        "comeback": "🚀 Comeback: {}, from place {} at half-time",
        "cleanest": "🎯 Cleanest play: {}, points given away: {}",
        "sharpest": "🎯 Sharpest bidder: {}, bids met: {}",
        "unluckiest": "🌧️ Unluckiest dice: {}, {} points",
        "luckiest": "🍀 Luckiest dice: {}, +{} points",
        "big_round": "💥 Biggest round: {}, {} points",
    },
    "de": {
        "table": "Tisch {}",
        "opened": "Der Tisch ist für heute offen. Spielt mit!",
        "test": "Das ist ein Test. Hier erscheinen künftig die Ergebnisse des Tischs.",
        "join": "Zum Tisch",
        "podium": "Ergebnis",
        "cut_short": "Abgebrochen, zählt nicht",
        "awards": "Auszeichnungen",
        "season": "Saison {}",
        "earlier": "Davor",
        "more": "und {} weitere",
        "own_best": "persönlicher Bestwert",
        "table_record": "Tischrekord",
        "streak": "{} Siege in Folge",
        "comeback": "🚀 Aufholjagd: {}, von Platz {} zur Halbzeit",
        "cleanest": "🎯 Sauberstes Spiel: {}, verschenkte Punkte: {}",
        "sharpest": "🎯 Beste Ansagen: {}, getroffen: {}",
        "unluckiest": "🌧️ Größtes Würfelpech: {}, {} Punkte",
        "luckiest": "🍀 Größtes Würfelglück: {}, +{} Punkte",
        "big_round": "💥 Stärkste Runde: {}, {} Punkte",
    },
}

# The services share no way of escaping, and Mattermost has none for a mention. So each sign that
# any of them reads is swapped for its full-width twin, which none does.
_TWINS = {ord(sign): ord(sign) + 0xFEE0 for sign in "@#&<>*_~`[]{}|\\/:$"}
_DOT_IN_A_HOST = re.compile(r"[.。．｡](?=\S)")


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    lines: Sequence[str]
    """None begins with a name, which might read as a list."""


@dataclass(frozen=True, slots=True)
class Message:
    title: str
    sections: Sequence[Section]
    link: str
    link_text: str


def inert(name: str) -> str:
    """The name, such that no chat makes a mention, link or markup of it."""
    return _DOT_IN_A_HOST.sub("·", name[:LONGEST_NAME].translate(_TWINS))


def _words(table: Table) -> dict[str, str]:
    return WORDS[table.language or "en"]


def _message(table: Table, game: str, sections: Sequence[Section], link: str) -> Message:
    words = _words(table)
    name = inert(table.name) if table.name else words["table"].format(table.code)
    filled = [section for section in sections if section.lines]
    return Message(f"{GAMES[game].title} · {name}", filled, link, words["join"])


def notice(table: Table, kind: str, link: str) -> Message:
    return _message(table, table.game, [Section("", [_words(table)[kind]])], link)


def _podium(report: Report, words: dict[str, str]) -> list[str]:
    lines = []
    for seat, gain in sorted(
        zip(report.match.seats, report.gains, strict=True), key=lambda it: it[0].place
    ):
        notes = [words[gain.beat]] if gain and gain.beat else []
        notes += [words["streak"].format(gain.streak)] if gain and gain.streak > 1 else []
        if seat.place in MEDALS:
            lines.append(
                " · ".join([f"{MEDALS[seat.place]} {inert(seat.name)}", str(seat.total), *notes])
            )
    more = len(lines) - MOST_ON_PODIUM
    return lines[:MOST_ON_PODIUM] + ([words["more"].format(more)] if more > 0 else [])


def _in_a_line(report: Report) -> str:
    first = min(report.match.seats, key=lambda seat: seat.place)
    return f"{MEDALS[1]} {inert(first.name)} · {first.total} · {GAMES[report.match.game].title}"


def result(table: Table, reports: Sequence[Report], link: str) -> Message:
    """The last match in full, and a line for each before it."""
    words, (*earlier, last) = _words(table), reports
    seats = last.match.seats
    awards = [words[it.kind].format(inert(seats[it.seat].name), it.value) for it in last.awards]
    top = [
        f"{MEDALS[it.rank]} {inert(it.name)} · {it.rating}"
        + (f" ({it.change:+})" if it.change else "")
        for it in last.top
    ]
    counted = [_in_a_line(report) for report in earlier if report.match.counts]
    sections = [
        Section(words["podium" if last.match.counts else "cut_short"], _podium(last, words)),
        Section(words["awards"], awards),
        Section(words["season"].format(last.season), top),
        Section(words["earlier"], counted[-MOST_EARLIER:]),
    ]
    return _message(table, last.match.game, sections, link)
