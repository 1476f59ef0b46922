"""Learns to build chains from nothing, by playing against itself for a minute on one core.

A small net guesses how good the next chain on a board will be. Each game takes the placement whose afterstate looks
best, and the guess for the board before is moved towards what was found there. This is temporal-difference learning.

    python learn.py [SECONDS]
"""

import os

# The matrices are too small to gain from threads.
os.environ["OMP_NUM_THREADS"] = "1"

import sys
import time
from collections.abc import Iterable

import gymnasium
import numpy as np
from numpy.typing import NDArray

import puyo
import puyo.gym

Boards = NDArray[np.uint8]
Floats = NDArray[np.float32]

GAMES = 64
HIDDEN = 24
RATE = 0.002
DISCOUNT = 0.99
# Rows down and columns to the right, from a cell to those that it is compared with.
NEIGHBORS = [(0, 1), (1, 0), (1, 1), (1, -1), (2, 0), (2, 1), (2, -1)]


def features(boards: Boards) -> Floats:
    """Which cells are filled, and which near ones share a colour. So no colour has to be learnt by itself."""
    cells = np.ascontiguousarray(boards[:, 1:].transpose(1, 2, 0))
    filled = cells > 0
    planes = [filled]
    for down, right in NEIGHBORS:
        first = np.s_[: 12 - down, max(-right, 0) : 6 - max(right, 0)]
        second = np.s_[down:, max(right, 0) : 6 - max(-right, 0)]
        planes.append((cells[first] == cells[second]) & filled[first])
    return np.concatenate([plane.reshape(-1, len(boards)) for plane in planes]).astype(np.float32).T


class Net:
    """One hidden layer, trained by Adam."""

    def __init__(self, random: np.random.Generator) -> None:
        shapes = [(features(np.zeros((1, 13, 6), np.uint8)).size, HIDDEN), (HIDDEN,), (HIDDEN,)]
        self.weights = [random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.means = [np.zeros_like(weight) for weight in self.weights]
        self.squares = [np.ones_like(weight) / 100 for weight in self.weights]

    def hidden(self, boards: Floats) -> Floats:
        units: Floats = np.maximum(boards @ self.weights[0] + self.weights[1], 0)
        return units

    def guess(self, boards: Floats) -> Floats:
        return self.hidden(boards) @ self.weights[2]

    def learn(self, boards: Floats, targets: Floats, rate: float) -> None:
        hidden = self.hidden(boards)
        errors = (hidden @ self.weights[2] - targets) / len(boards)
        back = np.outer(errors, self.weights[2]) * (hidden > 0)
        slopes = [boards.T @ back, back.sum(axis=0), errors @ hidden]
        for weight, mean, square, slope in zip(self.weights, self.means, self.squares, slopes, strict=True):
            mean += (slope - mean) / 10
            square += (slope * slope - square) / 100
            weight -= rate * mean / np.sqrt(square + 1e-10)


def worth(chains: NDArray[np.int64]) -> Floats:
    """The square makes one long chain better than several short ones."""
    return (chains * chains / 4).astype(np.float32)


def best_moves(net: Net, boards: Boards, pairs: Boards) -> tuple[NDArray[np.intp], Floats, puyo.Afterstates]:
    """The best placement on each board, the worth of the chain that it promises, and where every placement leads."""
    after = puyo.afterstates(boards, pairs[:, 0])
    candidates = after.boards.reshape(-1, 13, 6)
    # The next pair is known, so a board is worth at least what that pair can fire.
    next_chains = puyo.afterstates(candidates, pairs[:, 1].repeat(22, axis=0)).chains.max(axis=1)
    waiting = np.maximum(net.guess(features(candidates)), worth(next_chains)).reshape(-1, 22)
    values = np.where(after.chains > 0, worth(after.chains), waiting)
    values[after.lost] = 0
    values[~after.legal] = -1000
    return values.argmax(axis=1), values.max(axis=1), after


def clock(seconds: float) -> Iterable[float]:
    """The share of the time that is used up, until none is left."""
    start = time.process_time()
    while (done := (time.process_time() - start) / seconds) < 1:
        yield done


def train(net: Net, progress: Iterable[float]) -> None:
    """Each game has four colours, and starts again on an empty board as soon as it has fired or lost."""
    random = np.random.default_rng(0)
    boards = np.zeros((GAMES, 13, 6), np.uint8)
    pairs = random.integers(1, 5, (GAMES, 2, 2), np.uint8)
    for done in progress:
        actions, values, after = best_moves(net, boards, pairs)
        net.learn(features(boards), DISCOUNT * values, RATE * (1 - done))
        chosen = (np.arange(GAMES), actions)
        boards = after.boards[chosen]
        boards[(after.chains[chosen] > 0) | after.lost[chosen]] = 0
        pairs = np.stack([pairs[:, 1], random.integers(1, 5, (GAMES, 2), np.uint8)], axis=1)


def longest_chain(net: Net, count: int = 500, moves: int = 50) -> float:
    """The mean of the longest chain that each of some new games fires."""
    games = gymnasium.make_vec("puyo/Tokopuyo-v0", count)
    sight, _ = games.reset(seed=1)
    longest, is_playing = np.zeros(count), np.ones(count, np.bool_)
    for _move in range(moves):
        sight, _, is_lost, _, info = games.step(best_moves(net, sight["board"], sight["pairs"])[0])
        longest = np.maximum(longest, info["chains"] * is_playing)
        is_playing &= ~is_lost
    return float(longest.mean())


if __name__ == "__main__":
    net = Net(np.random.default_rng(0))
    print(f"Before: {longest_chain(net):.1f} links")
    train(net, clock(float(sys.argv[1]) if len(sys.argv) > 1 else 60))
    print(f"After: {longest_chain(net):.1f} links")
