"""How well the rating, and how well wins, order players whose strengths are known."""

from random import Random
from statistics import correlation, fmean

from tischle.games.base import places
from tischle.table.archive.rating import Ratings

# As in Würfle, where one game's luck is about twice the gap between two colleagues.
STRENGTH, LUCK = 25, 55


def _ranked(values):
    order = sorted(values)
    return [order.index(value) + (order.count(value) - 1) / 2 for value in values]


def one_season(rng, people, matches):
    """Spearman's correlation with the strengths, of the rating and of wins."""
    strengths = [rng.gauss(0, STRENGTH) for _ in range(people)]
    attendance = [rng.uniform(0.2, 0.95) for _ in range(people)]
    ratings, wins = Ratings(), [0] * people
    for _ in range(matches):
        # On some days only a few come.
        turnout = rng.choice([0.3, 1, 1])
        here = [who for who in range(people) if rng.random() < turnout * attendance[who]]
        if len(here) > 2:
            placed = places([round(rng.gauss(strengths[who], LUCK)) for who in here])
            ratings.rate({str(who): place for who, place in zip(here, placed, strict=True)})
            wins[here[placed.index(1)]] += 1
    rated = [ratings.of(str(who)) for who in range(people)]
    return [correlation(_ranked(strengths), _ranked(values)) for values in (rated, wins)]


def compared(people, matches, seasons):
    rng = Random(0)
    both = [one_season(rng, people, matches) for _ in range(seasons)]
    return [fmean(values) for values in zip(*both, strict=True)]


if __name__ == "__main__":
    for people, matches in ((9, 20), (9, 60), (30, 20), (30, 60)):
        rating, wins = compared(people, matches, 200)
        print(f"{people} people, {matches} days: rating {rating:.2f}, wins {wins:.2f}")
