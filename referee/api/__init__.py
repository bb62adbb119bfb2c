"""The Python API. Its arguments are checked by the same schemas as requests over HTTP."""

from referee.advice import Advice
from referee.api.bot_arena import ArenaEntry, arena
from referee.api.checks import audit_game, check_file
from referee.api.match import Match, Seat
from referee.api.turns import advise, bullheads, deal, deal_next, resolve_turn
from referee.engine.deal import Deal
from referee.engine.faults import Fault, Refusal
from referee.engine.state import Choice, Marker, Play, Rules, Special, Specials, State
from referee.importers.checked import CheckedFile
from referee.junior.state import Rules as JuniorRules
from referee.match.move import Move
from referee.match.views import Private, Public
from referee.narration.turn import Turn
from referee.scoring.report import Report

__all__ = [
    "Advice",
    "ArenaEntry",
    "CheckedFile",
    "Choice",
    "Deal",
    "Fault",
    "JuniorRules",
    "Marker",
    "Match",
    "Move",
    "Play",
    "Private",
    "Public",
    "Refusal",
    "Report",
    "Rules",
    "Seat",
    "Special",
    "Specials",
    "State",
    "Turn",
    "advise",
    "arena",
    "audit_game",
    "bullheads",
    "check_file",
    "deal",
    "deal_next",
    "resolve_turn",
]
