"""A Puyo Puyo chain simulator that shows its work.

>>> import puyo
>>> puyo.simulate("G...../RG..../RRG.../RGG...").chains
2
"""

from ._batch import Afterstates, Outcomes, afterstates, simulate_batch
from ._native import PLACEMENTS, Chain, Deal, Position
from ._reading import Note
from ._searches import Advice, AdvisedMove, Plan, advise, solve
from ._trace import Link, Outcome, Trace, simulate, trace

__all__ = [
    "PLACEMENTS",
    "Advice",
    "AdvisedMove",
    "Afterstates",
    "Chain",
    "Deal",
    "Link",
    "Note",
    "Outcome",
    "Outcomes",
    "Plan",
    "Position",
    "Trace",
    "advise",
    "afterstates",
    "simulate",
    "simulate_batch",
    "solve",
    "trace",
]
