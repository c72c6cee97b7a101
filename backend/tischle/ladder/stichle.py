"""One card bot plays full games with open bids, against opponents that are all alike."""

from dataclasses import dataclass
from functools import cache
from random import Random
from statistics import fmean
from typing import Literal

from tischle.games.base import Rank
from tischle.games.stichle import bots, cards, master, rules
from tischle.games.stichle.one_table import OneTable
from tischle.games.stichle.wire import Bid, ChooseTrump, StichleMove, StichleSettings
from tischle.ladder.measure import Sample, stream, timed

RULES = OneTable()
_warm_master = cache(master.warm)  # Once a process, so that compiling is not timed as a decision.


def naive(now: rules.Round, seat: int, rng: Random, forehead: bool = False) -> StichleMove:
    """Bids its share of the tricks, rounded half up, and picks any legal card or trump."""
    if now.step == "trump":
        return ChooseTrump(element=rng.choice(cards.ELEMENTS))
    if now.step == "bid":
        return Bid(tricks=(2 * now.size + now.seats) // (2 * now.seats))
    if forehead and now.size == 1:
        return rules.PLAYS[cards.BACK]
    card = rng.choice(cards.playable(now.hands[seat], now.on_table))
    return rules.PLAYS[rng.choice([*cards.GUISES.values()]) if card == cards.SHAPESHIFTER else card]


@dataclass(frozen=True, slots=True)
class StichleTrial:
    rank: Rank
    seed: int
    seats: int
    against: Literal["naive"] | Rank
    random_play: bool = False
    """The control: the bot bids and chooses trump as ever, and then plays any legal card."""
    specials: tuple[cards.Special, ...] = ()
    forehead: bool = False

    @property
    def settings(self) -> StichleSettings:
        return StichleSettings(specials=list(self.specials), forehead=self.forehead)

    def play(self, number: int) -> Sample:
        if "master" in (self.rank, self.against):
            _warm_master()
        decks, others = stream(self.seed, number, "decks"), stream(self.seed, number, "others")
        # Trump has its own stream, so that the cards played change no later round's bids.
        choices, trumps = stream(self.seed, number, "bot"), stream(self.seed, number, "trumps")
        # It moves round the table, since the seats don't deal the same rounds.
        own = number % self.seats
        deck = RULES.draw_start(self.settings, self.seats, decks)
        match = RULES.start(self.settings, self.seats, deck).state
        seconds: list[float] = []
        while awaited := RULES.awaited(match):
            seat = awaited[0]
            if seat != own:
                move = self._opponent(
                    match, seat, trumps if match.round.step == "trump" else others
                )
            elif self.random_play and match.round.step == "play":
                move = naive(match.round, seat, choices, self.forehead)
            else:
                known = RULES.knowledge(match, seat)
                noted = seconds if len(known.view.legal) > 1 else []
                move = timed(noted, bots.decide, known, self.rank, choices)
                assert move in known.view.legal
            match = RULES.apply(match, seat, move, RULES.draw(match, seat, move, decks)).state
        # At a table of equals every seat is the measured bot, which makes the errors smaller.
        equals = self.against == self.rank and not self.random_play
        rows = [(row, s) for row in match.pad for s in (range(self.seats) if equals else [own])]
        met = fmean(row.bids[s] == row.taken[s] for row, s in rows)
        return Sample(fmean(row.points[s] for row, s in rows), seconds, {"bids_met": met})

    def _opponent(self, match: rules.StichleState, seat: int, rng: Random) -> StichleMove:
        if self.against == "naive":
            return naive(match.round, seat, rng, self.forehead)
        return bots.decide(RULES.knowledge(match, seat), self.against, rng)
