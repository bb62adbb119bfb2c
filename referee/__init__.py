"""A rules referee for 6 nimmt! These names are the public API; the modules are private."""

from referee.api import deal, deal_next, resolve_turn
from referee.engine.deal import Deal
from referee.engine.faults import Fault, Refusal
from referee.engine.state import Choice, Marker, Play, Rules, State
from referee.engine.turn import Turn

__all__ = [
    "Choice",
    "Deal",
    "Fault",
    "Marker",
    "Play",
    "Refusal",
    "Rules",
    "State",
    "Turn",
    "deal",
    "deal_next",
    "resolve_turn",
]
