"""The result of one field, and its steps."""

import html
import os
import tempfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ._native import Scene
from ._reading import Text, read


@dataclass(frozen=True)
class Link:
    """One round of popping."""

    groups: list[tuple[str, int]]
    """The colour and the size of each group."""
    number: int
    """Its place in its chain, from 1."""
    move: int
    """How many moves were played before it."""
    score: int
    nuisance: int


@dataclass(frozen=True)
class Outcome:
    """How a field ended. With moves, it holds the longest chain, and sums over all chains."""

    chains: int
    score: int
    nuisance: int
    all_clear: bool
    start: list[str] = field(repr=False)
    final: list[str]
    """The rows from the top."""
    links: list[Link] = field(repr=False)


def simulate(text: Text, **options: object) -> Outcome:
    """Runs a field and its moves, as `puyo run` does. The options are the command's flags, as in `pop=3`."""
    return outcome_of(read(text, options))


def outcome_of(scene: Scene) -> Outcome:
    outcome, links = scene.replay()
    return Outcome(*outcome, [Link(*link) for link in links])


class Trace:
    """Each step of a chain. `print` shows it as text, and a notebook as a viewer to step through."""

    def __init__(self, scene: Scene, detail: str, coords: str, lang: str) -> None:
        Scene.check_view(detail, coords, lang)
        self._scene = scene
        self._view = (detail, coords, lang)

    @cached_property
    def outcome(self) -> Outcome:
        """What `simulate` gives."""
        return outcome_of(self._scene)

    @cached_property
    def fields(self) -> list[list[str]]:
        """The rows of the field at the start, and after each link."""
        return self._scene.fields()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file whose name ends in .txt, .svg, .png, .gif or .html."""
        target = Path(path).resolve()
        drawing = self._scene.draw(Path(path).suffix[1:].lower(), *self._view)
        # An older file is replaced only once the new one is complete.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            part = Path(folder, target.name)
            part.write_bytes(drawing)
            if target.exists():
                part.chmod(target.stat().st_mode)
            part.replace(target)

    def __str__(self) -> str:
        return self._scene.draw("txt", *self._view).decode().rstrip("\n")

    def __repr__(self) -> str:
        return f"<puyo.Trace: chains={self.outcome.chains}, score={self.outcome.score}; print it to see the steps>"

    def _repr_html_(self) -> str:
        # A frame keeps the viewer's style and keys apart from the notebook's.
        page = html.escape(self._scene.draw("html", *self._view).decode())
        return (
            '<iframe title="puyo trace" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" '
            f'style="width: 100%; height: 560px; border: 0" srcdoc="{page}"></iframe>'
        )


def trace(text: Text, *, detail: str = "steps", coords: str = "game", lang: str = "en", **options: object) -> Trace:
    """Follows a field step by step, as `puyo trace` does."""
    return Trace(read(text, options), detail, coords, lang)
