"""The coach and the solver."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ._reading import Text, read

Pairs = str | Sequence[str] | None


@dataclass(frozen=True)
class AdvisedMove:
    """One placement of the pair in hand."""

    played: str
    """The whole move, such as "RB3U"."""
    placement: str
    chains: int
    """The links that it fires."""
    loses: bool
    """Whether it loses the game at once."""
    loss: float
    """The links that it is estimated to lose beside the best placement."""
    expected: float | None
    """The length of the chain that it leads to, where the search can say."""
    grade: str
    """One of "good", "loose" and "mistake"."""
    reasons: list[str]
    """What speaks against it."""


@dataclass(frozen=True)
class Plan:
    """One way for the game to go on, up to the move that fires. The pairs that were not given are imagined."""

    moves: list[str]
    chains: int


@dataclass(frozen=True)
class Advice:
    """Every legal placement of the pair in hand, best first, and what the first is heading for."""

    placements: list[AdvisedMove]
    plan: Plan | None


def advise(
    text: Text, pairs: Pairs = None, *, style: str = "steady", form: str | None = None, **options: object
) -> Advice:
    """Asks the coach where the first of the pairs should go. They are the text's own, unless they are given."""
    placements, plan = read(text, {"pairs": pairs, **options}).advise(style, form)
    return Advice([AdvisedMove(*each) for each in placements], Plan(*plan) if plan else None)


def solve(text: Text, pairs: Pairs = None, goal: str | None = None, **options: object) -> Iterator[str]:
    """Gives every solution of a nazo puyo, such as "4L 1R", in sorted order. The search runs as they are read."""
    if options.get("moves") is not None:
        raise ValueError("solve finds the moves itself; give it pairs")
    # Pairs that are given replace all of the text's own, even those that it has played.
    start = {} if pairs is None else {"at": 0}
    return read(text, {**start, "pairs": pairs, "goal": goal, **options}).solve()
