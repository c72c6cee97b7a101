"""Reads and judges a recording as another program would: from the protocol, not the product."""

import zlib
from itertools import combinations, product

import msgpack
import numpy as np

FACES = {1: (1, 0, 0), 2: (0, 1, 0), 3: (0, 0, 1), 4: (0, 0, -1), 5: (0, -1, 0), 6: (-1, 0, 0)}
CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))


def matrices(quaternions):
    q = np.asarray(quaternions, float)
    x, y, z, w = np.moveaxis(q / np.linalg.norm(q, axis=-1, keepdims=True), -1, 0)
    rows = [
        [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
        [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
        [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
    ]
    return np.moveaxis(np.array(rows), (0, 1), (-2, -1))


class Playback:
    """Arrays are [die][frame]."""

    def __init__(self, recording):
        self.wire = msgpack.packb(recording.model_dump())
        self.fields = fields = msgpack.unpackb(self.wire)
        steps = np.frombuffer(zlib.decompress(fields["poses"]), "<i2")
        values = steps.reshape(len(fields["dice"]), 7, fields["frames"]).cumsum(axis=2)
        self.positions = values[:, :3].transpose(0, 2, 1) / 256
        self.quaternions = values[:, 3:].transpose(0, 2, 1) / 512
        self.turns = matrices(self.quaternions) @ matrices(fields["remap"])[:, None]
        self.corners = self.positions[:, :, None] + CORNERS @ self.turns.swapaxes(2, 3)
        self.tops = (self.turns[:, :, 2] @ np.array(list(FACES.values())).T).argmax(axis=2) + 1
        self.seconds = (fields["frames"] - 1) / fields["hz"]

    def quarter_turns(self):
        """For each die, how often another face comes on top after it first reaches the floor."""
        landings = (self.corners[..., 2].min(axis=2) < 0.05).argmax(axis=1)
        return [
            np.count_nonzero(np.diff(tops[landing:]))
            for tops, landing in zip(self.tops, landings, strict=True)
        ]

    def faults(self, faces):
        """The names of everything that is wrong with this throw."""
        half, hz = np.array(self.fields["tray"]) / 2, self.fields["hz"]
        ends, turns = self.positions[:, -1], self.turns[:, -1]
        # How far each corner moves from one frame to the next.
        moves = np.linalg.norm(np.diff(self.corners, axis=1), axis=3)
        slides = np.linalg.norm(np.diff(self.positions, axis=1), axis=2)
        found = {
            "wrong": self.tops[:, -1].tolist() != list(faces),
            "leaning": (abs(turns[:, 2]).max(axis=1) < 1 - 1e-12).any(),
            "stacked": (ends[:, 2] != 0.5).any(),
            "outside": (abs(self.corners[:, -1, :, :2]) > half).any(),
            "overlapping": self._overlapping(-1),
            "overlapping in the hand": self._overlapping(0),
            "through a wall": (abs(self.corners[..., :2]) > half + 0.01).any(),
            "through the floor": self.corners[..., 2].min() < -0.01,
            "jumping": slides.max() * hz > 30 or moves.max() * hz > 65,
            "flipping sign": abs(np.diff(self.quaternions, axis=1)).max() * hz > 30,
            "still moving": moves[:, -hz // 10 :].max() > 0.02,
        }
        return [name for name, present in found.items() if present]

    def _overlapping(self, frame):
        for a, b in combinations(range(len(self.turns)), 2):
            ours, theirs = self.turns[a, frame].T, self.turns[b, frame].T
            axes = np.vstack([ours, theirs, np.cross(ours[:, None], theirs).reshape(9, 3)])
            one, other = self.corners[a, frame] @ axes.T, self.corners[b, frame] @ axes.T
            if not ((one.max(0) < other.min(0)) | (other.max(0) < one.min(0))).any():
                return True
        return False
