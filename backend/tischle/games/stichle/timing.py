"""How long rounds take, and which hand sizes fit into the time that is left."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from tischle.games.base import Duration, Speed, TimeLeft
from tischle.games.stichle import rules
from tischle.games.stichle.rules import StichleState

PERSON_TURN = 3.0
# Hands grow by at least this many cards a round, until the biggest is within reach.
GROWTH = 2.5
# The pace that was expected counts as much as this many seconds of the pace that is seen.
TRUST = 40.0
# A pace seen for n seconds is taken to be too quick by DOUBT / √n: 10% after four minutes.
DOUBT = 1.5


def showing(sizes: Sequence[int], seats: int) -> float:
    a_round = rules.SHOW_DEAL + rules.SHOW_BID * (seats - 1) + rules.SHOW_BIDS + rules.SHOW_SCORE
    return len(sizes) * a_round + sum(sizes) * (rules.SHOW_CARD * seats + rules.SHOW_TRICK)


def turns(sizes: Sequence[int]) -> int:
    """Of one seat: a bid and its cards in each round."""
    return len(sizes) + sum(sizes)


@dataclass(frozen=True, slots=True)
class GroupDuration(Duration):
    """A match lasts as long as the group with the most people, or as its `minutes`."""

    groups: int = 1
    minutes: int | None = None

    def seconds(self, speed: Speed) -> float:
        people, seats = ceil(sum(speed.people) / self.groups), len(speed.people) // self.groups
        whole = Duration.seconds(self, _of_group(speed, people, seats))
        return min(whole, 60 * self.minutes) if self.minutes else whole


def _of_group(speed: Speed, people: int, seats: int) -> Speed:
    flags = [seat < people for seat in range(seats)]
    return Speed(flags, speed.person_turn, speed.bot_pause, speed.factor)


def refitted(groups: Sequence[tuple[StichleState, int]], time: TimeLeft) -> list[int] | None:
    """The schedule that the slowest group can finish, or None if this is no moment to change it.

    Each group comes with its number of people. A round that any has begun stays, and so does the
    end once the last is begun. The rest is planned at the start and just before each new deal.
    """
    first = max(
        (match for match, _ in groups), key=lambda it: (it.round.number, -it.round.cards_held)
    )
    now = first.round
    if first.unfitted is None or first.last_round or now.number == len(first.schedule):
        return None
    if now.cards_held != 1 and any(match.ledgers for match, _ in groups):
        return None
    begun = first.schedule[: now.number]
    forecasts = [_forecast(match, people, time) for match, people in groups]

    def fits(further: Sequence[int]) -> bool:
        return all(needs([*begun, *further]) <= time.seconds for needs in forecasts)

    return [*begun, *_climb(first.unfitted, begun[-1], fits)]


def _forecast(match: StichleState, people: int, time: TimeLeft) -> Callable[[list[int]], float]:
    """How long this group will still need for a schedule, going by how long it has taken."""
    now = match.round
    speed = _of_group(time.speed, people, now.seats)

    def expected(sizes: Sequence[int]) -> float:
        return Duration(turns(sizes), showing(sizes, now.seats), PERSON_TURN).seconds(speed)

    moves_left = now.cards_held + now.bids.count(None)
    ahead = expected([now.size]) * moves_left / (now.seats * turns([now.size]))
    behind = expected(match.schedule[: now.number]) - ahead
    slowness = (time.used + TRUST) / (behind + TRUST) * (1 + DOUBT / sqrt(time.used + TRUST))
    return lambda sizes: (expected(sizes) - behind) * slowness


def _climb(sizes: list[int], last: int, fits: Callable[[Sequence[int]], bool]) -> list[int]:
    """As many rounds as fit while they grow briskly, in even steps up to as big a hand as fits."""
    bigger = [size for size in sizes if size > last]
    for count in range(len(bigger), 0, -1):
        lowest_top = min(bigger[-1], last + int(GROWTH * count))
        for top in range(len(bigger), count - 1, -1):
            steps = [bigger[ceil(top * step / count) - 1] for step in range(1, count + 1)]
            if steps[-1] >= lowest_top and fits(steps):
                return steps
    # No climb is left, but perhaps one more round that is worth its deal.
    return [size for size in sizes if size >= last / 2 and fits([size])][-1:]
