"""What the kernel needs of numba: two decorators, and two of the processor's instructions."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import boolean, int64, njit
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., object])

# No `fastmath`: it would let processors round differently, and so choose different cards.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = sha256(b"".join(p.read_bytes() for p in sorted(Path(__file__).parent.glob("*.py"))))


def compiled(function: F) -> F:
    """A part of the kernel."""
    return cast(F, njit(**_OPTIONS)(function))


def cached(function: F) -> F:
    """A way into the kernel, kept beside the source, or else in the user's cache folder."""
    # numba notices a change to the function's own file only, but caches all that it calls.
    function.__qualname__ += f"_{_SOURCES.hexdigest()[:12]}"
    try:
        return cast(F, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # Neither folder can be written, so each process compiles for itself.
        return compiled(function)


def _count_ones(typing: Any, mask: Any) -> Any:
    return int64(int64), lambda context, builder, signature, given: builder.ctpop(*given)


def _trailing_zeros(typing: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.cttz(*given, context.get_constant(boolean, False))

    return int64(int64), emit


count = cast(Callable[[int], int], intrinsic(_count_ones))
"""How many cards a mask holds."""
lowest = cast(Callable[[int], int], intrinsic(_trailing_zeros))
"""The first card of a mask."""
