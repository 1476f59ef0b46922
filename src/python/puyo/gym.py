"""Solo play on the game's own deals, for Gymnasium. Importing this registers "puyo/Tokopuyo-v0"."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import checked_numbers
from ._native import PLACEMENTS, Chain, Deal, Games, Position
from ._trace import Trace, trace

__all__ = ["Tokopuyo", "TokopuyoVector"]

DEALS = 65536
PAIRS_IN_SIGHT = 3
# After so many moves a deal would start again.
MOST_MOVES = 128

Observation = dict[str, NDArray[np.uint8]]
Info = dict[str, Any]


def observation_space() -> spaces.Space[Any]:
    return spaces.Dict(board=spaces.Box(0, 6, (13, 6), np.uint8), pairs=spaces.Box(1, 5, (PAIRS_IN_SIGHT, 2), np.uint8))


def chosen_deal(options: dict[str, Any] | None) -> Any:
    return (options or {}).get("deal")


class Tokopuyo(gymnasium.Env[Observation, int | np.integer[Any]]):
    """An action is an index of `puyo.PLACEMENTS`, and its reward is the points that it scores.

    The game ends when it is lost, or by a placement that the mask forbids.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode must be "ansi" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.observation_space = observation_space()
        self.action_space = spaces.Discrete(len(PLACEMENTS))
        self._start(Deal(0))
        self._is_over = True

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Starts a random deal, or the one of `options={"deal": number}`."""
        super().reset(seed=seed)
        number = chosen_deal(options)
        self._start(Deal(self.np_random.integers(DEALS) if number is None else number))
        return self._observation(), self._info(chains=0, illegal=False)

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        if self._is_over:
            raise ResetNeeded("call reset() to start a game")
        if not self.action_space.contains(action):
            raise ValueError(f"an action must be a whole number from 0 to 21, not {action!r}")
        is_legal, chain = self._position.is_legal(action), Chain(0, 0, 0)
        if is_legal:
            placement, pair = PLACEMENTS[action], self._deal.pair(len(self._moves))
            chain = self._position.play(pair, placement)
            self._moves.append(pair + placement)
        self._is_over = not is_legal or self._position.is_lost()
        return self._observation(), float(chain.score), self._is_over, False, self._info(chain.length, not is_legal)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal. Libraries that mask actions ask for it by this name."""
        return self._position.legal_mask()

    def render(self) -> Any:
        """The pairs in sight and the field, as text."""
        if self.render_mode is None:
            return None
        pairs = " ".join(self._deal.pair(len(self._moves) + ahead) for ahead in range(PAIRS_IN_SIGHT))
        return f"{pairs}\n{self._position}\n"

    def trace(self) -> Trace:
        """The game so far, to print, to save or to show in a notebook."""
        return trace(Position(), moves=self._moves)

    def _start(self, deal: Deal) -> None:
        self._deal = deal
        self._pairs = deal.to_array()
        self._position = Position()
        self._moves: list[str] = []
        self._is_over = False

    def _observation(self) -> Observation:
        in_sight = range(len(self._moves), len(self._moves) + PAIRS_IN_SIGHT)
        return {"board": self._position.to_array(), "pairs": self._pairs.take(in_sight, axis=0, mode="wrap")}

    def _info(self, chains: int, illegal: bool) -> Info:
        mask = self.action_masks().astype(np.int8)
        return {"action_mask": mask, "chains": chains, "illegal": illegal, "deal": self._deal.number}


class TokopuyoVector(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games of `Tokopuyo`, moved by one native call. A game that has ended starts again at the next step."""

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, num_envs: int = 1, max_episode_steps: int | None = MOST_MOVES) -> None:
        if num_envs < 1 or (max_episode_steps is not None and max_episode_steps < 1):
            raise ValueError("num_envs and max_episode_steps must be 1 or more")
        self.num_envs = num_envs
        self.single_observation_space = observation_space()
        self.single_action_space = spaces.Discrete(len(PLACEMENTS))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._most_moves = max_episode_steps
        self._games: Games | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Starts random deals, or those of `options={"deal": numbers}`: one for all games, or one for each."""
        super().reset(seed=seed)
        if (numbers := chosen_deal(options)) is None:
            deals = self._random_deals()
        else:
            deals = np.array([Deal(number).number for number in np.broadcast_to(numbers, self.num_envs)], np.uint16)
        self._games = Games(deals, self._most_moves)
        observation, _, info = self._report(self._games)
        return observation, info

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if self._games is None:
            raise ResetNeeded("call reset() to start the games")
        actions = checked_numbers(actions, "actions", (self.num_envs,), 0, len(PLACEMENTS) - 1)
        self._games.step(actions, self._random_deals())
        observation, rewards, info = self._report(self._games)
        return observation, rewards, *self._games.ends(), info

    def _random_deals(self) -> NDArray[np.uint16]:
        return self.np_random.integers(DEALS, size=self.num_envs, dtype=np.uint16)

    def _report(self, games: Games) -> tuple[Observation, NDArray[np.float64], Info]:
        boards, pairs, masks = games.sight()
        rewards, chains, illegal = games.results()
        info: Info = {"action_mask": masks, "chains": chains, "illegal": illegal, "deal": games.deals()}
        # Gymnasium's wrappers expect each key to say which games have it.
        info |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
        return {"board": boards, "pairs": pairs}, rewards, info


gymnasium.register(
    "puyo/Tokopuyo-v0",
    entry_point="puyo.gym:Tokopuyo",
    vector_entry_point="puyo.gym:TokopuyoVector",
    max_episode_steps=MOST_MOVES,
)
