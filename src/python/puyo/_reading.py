"""A text and its options become a scene."""

import os
import warnings
from collections.abc import Mapping, Sequence

from ._native import Position, Scene

Text = str | Sequence[str] | Position
"""Any text or URL that the command reads, a list of rows, or a position."""


class Note(UserWarning):
    """Says how something ambiguous in a text was read."""

    __module__ = "puyo"


def read(text: Text, options: Mapping[str, object]) -> Scene:
    if isinstance(text, Position):
        text, options = str(text), {"visible_rows": 12, **options}
    elif not isinstance(text, str):
        if not isinstance(text, Sequence) or not all(isinstance(row, str) for row in text):
            raise ValueError(f"a field must be a string, a list of strings or a Position, not {text!r:.60}")
        text = "".join(row.rstrip("\r\n") + "\n" for row in text)
    try:
        scene = Scene(text, dict(options))
    except ValueError:
        if os.path.isfile(text):
            raise ValueError(f"{text!r} is a file's name; read the file, and give its text") from None
        raise
    for note in scene.notes:
        # The warning names the user's line, which is two calls up.
        warnings.warn(note, Note, stacklevel=3)
    return scene
