"""Many boards at once, as NumPy arrays. The GIL is released while they are simulated."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

PLACEMENTS = len(_native.PLACEMENTS)


@dataclass(frozen=True, eq=False)
class Outcomes:
    """How each of N boards ended."""

    chains: NDArray[np.int64]
    score: NDArray[np.int64]
    final: NDArray[np.uint8]
    """N×13×6"""


@dataclass(frozen=True, eq=False)
class Afterstates:
    """For each of N boards, its 22 placements. One that is not legal has no chain, and leaves the board as it was."""

    legal: NDArray[np.bool_]
    chains: NDArray[np.int64]
    score: NDArray[np.int64]
    boards: NDArray[np.uint8]
    """N×22×13×6, after the chain"""

    @property
    def lost(self) -> NDArray[np.bool_]:
        """Whether the death cell is filled: column 3, row 12."""
        return self.boards[:, :, 1, 2] > 0


def simulate_batch(boards: NDArray[np.uint8]) -> Outcomes:
    """Runs each board of a uint8 array of N×13×6.

    The rows are from the top, and the first is hidden. 0 is empty, 1 to 5 are RGBYP, and 6 is nuisance.
    """
    boards = checked_boards(boards)
    result = Outcomes(np.empty(len(boards), np.int64), np.empty(len(boards), np.int64), np.empty_like(boards))
    _native.simulate_batch(boards, result.chains, result.score, result.final)
    return result


def afterstates(boards: NDArray[np.uint8], pairs: ArrayLike) -> Afterstates:
    """Plays each board's pair in all 22 ways, in the order of `PLACEMENTS`.

    The boards are as for `simulate_batch`, and must be at rest. `pairs` is N×2: the axis, then the child.
    """
    boards = checked_boards(boards)
    pairs = checked_numbers(pairs, "pairs", (len(boards), 2), 1, 5)
    each = (len(boards), PLACEMENTS)
    result = Afterstates(
        np.empty(each, np.bool_), np.zeros(each, np.int64), np.zeros(each, np.int64), np.empty((*each, 13, 6), np.uint8)
    )
    _native.afterstates(boards, pairs, result.legal, result.chains, result.score, result.boards)
    return result


def checked_boards(boards: ArrayLike) -> NDArray[np.uint8]:
    array = np.asarray(boards)
    if array.shape[1:] != (13, 6):
        raise ValueError(f"boards must have the shape (N, 13, 6), not {array.shape}")
    if array.dtype != np.uint8:
        raise ValueError(f"boards must have the type uint8, not {array.dtype}")
    return np.ascontiguousarray(array)


def checked_numbers(numbers: ArrayLike, name: str, shape: tuple[int, ...], least: int, most: int) -> NDArray[np.uint8]:
    array = np.asarray(numbers)
    if array.shape != shape:
        raise ValueError(f"{name} must have the shape {shape}, not {array.shape}")
    if array.dtype.kind not in "iu":
        raise ValueError(f"{name} must be whole numbers, not {array.dtype}")
    if array.size > 0 and (array.min() < least or array.max() > most):
        raise ValueError(f"{name} must be from {least} to {most}, not from {array.min()} to {array.max()}")
    return np.ascontiguousarray(array, np.uint8)
