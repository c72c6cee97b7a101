"""`python -m tests.benchmarks.throws`: 2,000 varied flicks against their targets."""

import json
import subprocess
import time
from dataclasses import asdict
from pathlib import Path
from random import Random

import numpy as np
import typer

from tests.physics.flicks import varied_request
from tests.physics.reader import Playback
from tischle.physics import tray, world
from tischle.physics.messages import packed
from tischle.physics.release import release, tame
from tischle.physics.worker import play

CANNON = Path(__file__).parents[2] / "frontend/scripts/cannon-bench.js"
# The two engines take turns in batches, so that a busy spell of the machine slows both.
BATCH = 20
WARM_UP = 200


class Cannon:
    """cannon-es in a Node process, given the product's tray and materials."""

    def __init__(self, node):
        self.node = node
        surfaces = {"die": world.DIE, "floor": world.FLOOR, "wall": world.WALL}
        scene = {
            "width": tray.WIDTH,
            "depth": tray.DEPTH,
            "gravity": world.GRAVITY,
            "iterations": world.ITERATIONS,
            "damping": world.DAMPING,
            "angular_damping": world.ANGULAR_DAMPING,
            "contacts": {k: np.multiply(v, world.DIE).tolist() for k, v in surfaces.items()},
            "still": world.STILL,
            "longest": world.MAX_FRAMES / tray.HZ,
        }
        print(json.dumps(scene), file=node.stdin, flush=True)

    def play(self, requests):
        """The launches are those of pybullet's first attempt at each request."""
        throws = []
        for seed, request in requests:
            rng = Random(seed)
            throws.append([asdict(die) for die in release(5, tame(request.flick, rng), rng)])
        print(json.dumps(throws), file=self.node.stdin, flush=True)
        return json.loads(self.node.stdout.readline())


def play_timed(table, requests):
    """All that a worker does for a throw: every attempt, the impacts and the encoding."""
    start, recordings = time.process_time(), []
    for seed, request in requests:
        recordings.append(play(table, request, Random(seed)))
        packed(recordings[-1])
    return time.process_time() - start, recordings


def measure(requests, cannon):
    table = world.World()
    five = [item for item in requests if len(item[1].dice) == 5]
    fewer = [item for item in requests if len(item[1].dice) < 5]
    cannon.play(five[:WARM_UP])
    recordings = play_timed(table, fewer)[1]
    ours, theirs, their_seconds = 0, 0, []
    for start in range(0, len(five), BATCH):
        cpu, batch = play_timed(table, five[start : start + BATCH])
        answer = cannon.play(five[start : start + BATCH])
        ours, theirs = ours + cpu, theirs + answer["cpu"]
        recordings += batch
        their_seconds += answer["seconds"]
    table.close()
    played = [
        (request, Playback(recording))
        for (_, request), recording in zip(fewer + five, recordings, strict=True)
        if recording is not None
    ]
    return played, 1000 * ours / len(five), 1000 * theirs / len(five), np.mean(their_seconds)


def main(flicks: int = 2000, seed: int = 1):
    rng = Random(seed)
    requests = [(rng.random(), varied_request(rng, 1 + i % 5)) for i in range(flicks)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["node", CANNON], text=True, **pipes) as node:
        played, ours, theirs, their_seconds = measure(requests, Cannon(node))

    faults = [fault for request, throw in played for fault in throw.faults(request.faces)]
    seconds = [throw.seconds for _, throw in played]
    sizes = [len(throw.wire) for _, throw in played]
    turns = [count for _, throw in played for count in throw.quarter_turns()]
    five = [throw for request, throw in played if len(request.dice) == 5]
    # Name, figure, and the least and the most that meet the target.
    rows = [
        ("dice outside, leaning, wrong or jumping", len(faults), None, 0),
        ("throws left to the bank", flicks - len(played), None, None),
        ("settling, mean (s)", np.mean(seconds), 1.2, 1.8),
        ("settling, p99 (s)", np.percentile(seconds, 99), None, 2.5),
        ("recording, mean (bytes)", np.mean(sizes), None, None),
        ("recording, p99 (bytes)", np.percentile(sizes, 99), None, 3500),
        ("quarter turns after landing, mean", np.mean(turns), 2, None),
        ("five dice: settling, mean (s)", np.mean([t.seconds for t in five]), None, None),
        ("five dice: settling in cannon-es (s)", their_seconds, None, None),
        ("five dice: CPU with encoding (ms)", ours, None, None),
        ("five dice: CPU of cannon-es (ms)", theirs, None, None),
        ("five dice: CPU against cannon-es", ours / theirs, None, 0.7),
    ]
    print(f"{flicks} flicks of 1 to 5 dice")
    missed = False
    for name, figure, least, most in rows:
        bounds = [f"{sign} {n}" for sign, n in (("≥", least), ("≤", most)) if n is not None]
        met = (least is None or figure >= least) and (most is None or figure <= most)
        verdict = f"{'met' if met else 'MISSED'}: {', '.join(bounds)}" if bounds else ""
        print(f"  {name:42}{figure:8.{3 if figure < 100 else 4}g}  {verdict}".rstrip())
        missed |= not met
    if faults:
        print("  faults:", ", ".join(sorted(set(faults))))
    raise typer.Exit(int(missed))


if __name__ == "__main__":
    typer.run(main)
