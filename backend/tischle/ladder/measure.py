"""Playing a trial's games, in one process or several, and summing them up."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from math import ceil, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Protocol, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Sample:
    """How the measured bot did in one game."""

    points: float
    """A column, or a round."""
    seconds: Sequence[float]
    """CPU for each decision that had a choice."""
    shares: dict[str, float] = field(default_factory=dict)
    """The game's own figures from 0 to 1, by their names in the report."""


class Trial(Protocol):
    def play(self, number: int) -> Sample:
        """One game, which depends on the trial and this number alone."""


def stream(seed: int, number: int, purpose: str) -> Random:
    """Chance and choices have a stream each, so that every rank is dealt the same cards."""
    return Random(f"{seed}/{number}/{purpose}")


def timed(seconds: list[float], decide: Callable[..., T], *arguments: object) -> T:
    before = time.process_time()
    move = decide(*arguments)
    seconds.append(time.process_time() - before)
    return move


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def samples(trial: Trial, games: int, jobs: int) -> Iterator[Sample]:
    """The same samples in the same order, however many processes play."""
    if (jobs := min(jobs, games)) == 1:
        yield from map(trial.play, range(games))
        return
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, _leave_interrupts_to_the_parent) as pool:
        try:
            yield from pool.map(trial.play, range(games))
        finally:
            pool.shutdown(cancel_futures=True)


def _standard_error(values: Sequence[float]) -> float | None:
    return stdev(values) / sqrt(len(values)) if len(values) > 1 else None


def figures(played: Sequence[Sample]) -> dict[str, float | None]:
    """Errors are taken over whole games, since a game's rounds or columns are not alike."""
    points = [sample.points for sample in played]
    seconds = sorted(s for sample in played for s in sample.seconds)
    report = {
        "mean": fmean(points),
        "standard_error": _standard_error(points),
        "ms_mean": 1000 * fmean(seconds),
        "ms_p99": 1000 * seconds[ceil(0.99 * len(seconds)) - 1],
    }
    for name in played[0].shares:
        shares = [sample.shares[name] for sample in played]
        report |= {name: fmean(shares), f"{name}_standard_error": _standard_error(shares)}
    return report
