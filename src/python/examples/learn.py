"""Learns to build chains from nothing, by playing against itself for a minute on one core.

A small net guesses how many links a board will lead to. Each game takes the placement whose afterstate looks best, and
the net's guess for the board before is moved towards what was found there. This is temporal-difference learning.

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

GAMES = 128
HIDDEN = 32
RATE = 0.002
DISCOUNT = 0.995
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


def best_moves(net: Net, boards: Boards, pairs: Boards) -> tuple[NDArray[np.intp], Floats]:
    """The best placement on each board, and the links that it promises. A chain is worth its own length."""
    after = puyo.afterstates(boards, pairs)
    values = net.guess(features(after.boards.reshape(-1, 13, 6))).reshape(-1, 22)
    values = np.where(after.chains > 0, after.chains.astype(np.float32), values)
    values[after.lost] = 0
    values[~after.legal] = -1000
    return values.argmax(axis=1), values.max(axis=1)


def clock(seconds: float) -> Iterable[float]:
    """The share of the time that is used up, until none is left."""
    start = time.process_time()
    while (done := (time.process_time() - start) / seconds) < 1:
        yield done


def train(net: Net, progress: Iterable[float]) -> None:
    games = gymnasium.make_vec("puyo/Tokopuyo-v0", GAMES)
    sight, _ = games.reset(seed=0)
    for done in progress:
        actions, values = best_moves(net, sight["board"], sight["pairs"][:, 0])
        net.learn(features(sight["board"]), DISCOUNT * values, RATE * (1 - done))
        sight, *_ = games.step(actions)


def longest_chain(net: Net, count: int = 500, moves: int = 50) -> float:
    """The mean of the longest chain that each of some new games fires."""
    games = gymnasium.make_vec("puyo/Tokopuyo-v0", count)
    sight, _ = games.reset(seed=1)
    longest, is_playing = np.zeros(count), np.ones(count, np.bool_)
    for _move in range(moves):
        sight, _, is_lost, _, info = games.step(best_moves(net, sight["board"], sight["pairs"][:, 0])[0])
        longest = np.maximum(longest, info["chains"] * is_playing)
        is_playing &= ~is_lost
    return float(longest.mean())


if __name__ == "__main__":
    net = Net(np.random.default_rng(0))
    print(f"Before: {longest_chain(net):.1f} links")
    train(net, clock(float(sys.argv[1]) if len(sys.argv) > 1 else 60))
    print(f"After: {longest_chain(net):.1f} links")
