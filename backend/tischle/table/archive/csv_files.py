"""A season as CSV that a spreadsheet opens by double click. Pure."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from heapq import nlargest
from typing import Literal, TypeAlias

from tischle.games.registry import GAMES
from tischle.table.archive.wire import DiceFigures, ListedMatch, Season, Standings

Language: TypeAlias = Literal["en", "de"]
Cell: TypeAlias = str | int | float | None

# More would make the file grow with the square of the players.
MAX_OPPONENTS = 100

_STANDINGS = {
    "en": ["Game", "Place", "Player", "Bot", "Matches", "Wins", "Average", "Best"],
    "de": ["Spiel", "Platz", "Name", "Bot", "Partien", "Siege", "Schnitt", "Bestwert"],
}
_MATCHES = {
    "en": ["Match", "Ended (UTC)", "Game", "Counts", "Player", "Bot", "Place", "Points", "Win"],
    "de": ["Partie", "Ende (UTC)", "Spiel", "Zählt", "Name", "Bot", "Platz", "Punkte", "Sieg"],
}
# After the duels, since columns are only ever added at the end.
_RATING = {
    "en": ["Rating", "Rank", "Best streak", "Luck", "Mistakes"],
    "de": ["Wertung", "Rang", "Längste Serie", "Glück", "Fehler"],
}
_ALL_GAMES = {"en": "All games", "de": "Alle Spiele"}
_AHEAD_OF = {"en": "Ahead of", "de": "Vor"}

# Formulas, error values, truth values, and with a digit anything from 007 to "Jan 2".
_NOT_TEXT = re.compile(r"""^\W*[=+\-@#]|^['"]|\d|^(true|false|wahr|falsch)$""", re.IGNORECASE)
# A program that guesses the other separator starts a new cell here.
_SPLIT_FORMULA = re.compile(r'(?<=[,;])(?=[\s"]*[=+\-@])')


def as_text(name: str) -> str:
    """The name, behind an apostrophe if a spreadsheet might take it for something else."""
    mark = "'" if _NOT_TEXT.search(unicodedata.normalize("NFKC", name)) else ""
    return mark + _SPLIT_FORMULA.sub("'", name)


def _file(rows: Iterable[Sequence[Cell]], language: Language) -> bytes:
    german, text = language == "de", io.StringIO()

    def written(cell: Cell) -> Cell:
        if isinstance(cell, bool):
            return int(cell)
        return str(cell).replace(".", ",") if german and isinstance(cell, float) else cell

    csv.writer(text, delimiter=";" if german else ",").writerows(map(written, r) for r in rows)
    # Without the byte order mark Excel garbles umlauts.
    return text.getvalue().encode("utf-8-sig")


def _dice(dice: DiceFigures | None) -> list[Cell]:
    """As on the screen, mistakes are points lost."""
    if dice is None:
        return [None, None]
    return [dice.luck, dice.mistakes and -dice.mistakes]


def standings(season: Season, language: Language) -> bytes:
    """A row for each player, across games and in each, with a column for each opponent."""
    regulars = {p.id for p in nlargest(MAX_OPPONENTS, season.players, key=lambda p: p.matches)}
    others = [player for player in season.players if player.id in regulars]
    # A header begins with words of ours, so a name in it is text as it is.
    duels = [f"{_AHEAD_OF[language]} {_SPLIT_FORMULA.sub(chr(39), p.name)}" for p in others]
    rows: list[Sequence[Cell]] = [_STANDINGS[language] + duels + _RATING[language]]
    parts: list[tuple[str, Standings]] = [(_ALL_GAMES[language], season)]
    for game, part in parts + [(GAMES[own.game].title, own) for own in season.games]:
        for p in part.players:
            ahead = {duel.id: duel.ahead for duel in p.against}
            figures = [p.bot, p.matches, p.wins, p.average, p.best]
            against = [ahead.get(other.id) for other in others]
            rated = [p.rating if p.rank else None, p.rank, p.best_streak, *_dice(p.dice)]
            rows.append([game, p.place, as_text(p.name), *figures, *against, *rated])
    return _file(rows, language)


def matches(season: Season, listed: Sequence[ListedMatch], language: Language) -> bytes:
    """A row for each seat in each match, under the names that the standings have."""
    names = {player.id: player.name for player in season.players}
    rows: list[Sequence[Cell]] = [_MATCHES[language]]
    for match in listed:
        ended = f"{datetime.fromtimestamp(match.ended_at, UTC):%Y-%m-%d %H:%M}"
        about: list[Cell] = [match.number, ended, GAMES[match.game].title, match.counts]
        rows += [
            [*about, as_text(names.get(s.id, s.name)), s.bot, s.place, s.total, s.won]
            for s in match.seats
        ]
    return _file(rows, language)
