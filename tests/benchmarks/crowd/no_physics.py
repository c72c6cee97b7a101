"""`tischle`, except that each handful of dice is simulated once, and then sent again and again."""

from tischle.cli import app
from tischle.physics.thrower import Thrower

simulate, recordings = Thrower.throw, {}


async def throw(self, dice, faces, flick):
    if (handful := tuple(dice)) not in recordings:
        recordings[handful] = await simulate(self, dice, faces, flick)
    return recordings[handful]


if __name__ == "__main__":
    Thrower.throw = throw
    app()
