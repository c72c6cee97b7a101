"""The solver's values as files in `shared/`, one a variant, for the server and the page.

A file is a zlib stream. Inflated, it holds the low bytes of `STATES` 16-bit numbers and then their
high bytes. Each number is the difference, modulo 65536, from the value 64 states before (the same
upper sum in the filling before; 0 for the first 64). A value counts steps of 1/32 point.
"""

import zlib
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tischle.games.wuerfle.master.states import STATES, UPPER_SUMS
from tischle.games.wuerfle.wire import Variant
from tischle.shared_files import shared_path

STEPS_A_POINT = 32


def file_name(variant: Variant) -> str:
    return f"wuerfle-{variant}.bin"


def in_steps(values: NDArray[np.float64]) -> NDArray[np.uint16]:
    return np.rint(values * STEPS_A_POINT).astype(np.uint16)


def pack(steps: NDArray[np.uint16]) -> bytes:
    differences = np.diff(steps.reshape(-1, UPPER_SUMS), axis=0, prepend=np.uint16(0))
    return zlib.compress(differences.astype("<u2").view(np.uint8).reshape(-1, 2).T.tobytes(), 9)


def unpack(data: bytes) -> NDArray[np.uint16]:
    low, high = np.frombuffer(zlib.decompress(data), np.uint8).reshape(2, STATES)
    differences = low | high.astype(np.uint16) << 8
    return differences.reshape(-1, UPPER_SUMS).cumsum(axis=0, dtype=np.uint16).ravel()


@cache
def table(variant: Variant) -> NDArray[np.uint16]:
    """For each state, the steps still to come with perfect play."""
    return unpack(shared_path(file_name(variant)).read_bytes())
