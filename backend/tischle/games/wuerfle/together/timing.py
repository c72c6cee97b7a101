"""How long rounds take that wait for their slowest seat, and their share of a match's minutes."""

from dataclasses import dataclass
from math import log

from tischle.games.base import Duration, Speed, TimeLeft

# The slowest of n people thinks about 1 + SPREAD × ln n times as long as the average one.
SPREAD = 1.1
# What follows the end of a share, as a rule: a stand-in's last moves, and the close.
AFTER_THE_SHARE = 7.0
# With less, nobody could play a turn. The match then ends after fewer rounds instead.
SHORTEST_SHARE = 14.0


@dataclass(frozen=True, slots=True)
class AtOnce(Duration):
    minutes: int | None = None

    def seconds(self, speed: Speed) -> float:
        people = sum(speed.people)
        slowest = speed.person_turn * (1 + SPREAD * log(people)) if people else 0.0
        if people < len(speed.people):
            slowest = max(slowest, self.moves_a_turn * speed.bot_pause * speed.factor)
        whole = self.turns * slowest + self.showing * speed.factor
        return min(whole, 60 * self.minutes) if self.minutes else whole


def share(rounds_left: int, time: TimeLeft) -> float:
    """For a turn of the round that begins. What a round leaves over goes to the later ones."""
    return max(SHORTEST_SHARE, time.seconds / rounds_left - AFTER_THE_SHARE * time.speed.factor)
