"""The gesture that starts a throw: the one value that games and physics both read."""

from tischle.model import Input


class Flick(Input):
    """Where the dice leave the hand and how fast, in die edges (a second) from the tray's centre.

    x points to the player's right and y away from the player. Values out of range are clamped.
    """

    x: float
    y: float
    vx: float
    vy: float
