"""What the referee answers about a turn. Junior's answers differ only in their cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from referee.engine.placing import Reason, Side
from referee.engine.result import Standing
from referee.engine.state import Marker
from referee.junior.modes import Reason as JuniorReason
from referee.text.phrases import Phrase

CardT = TypeVar("CardT")
ChoiceT = TypeVar("ChoiceT")
StateT = TypeVar("StateT")

Status = Literal["resolved", "choice_required"]


@dataclass
class Step(Generic[CardT]):
    """What one card did, with its row and the marker as they were afterwards."""

    player: str
    card: CardT
    row: int
    side: Side | None
    rule: str
    taken: Sequence[CardT]
    kept: Sequence[CardT]
    points: int
    chosen_by: str | None
    row_after: Sequence[CardT]
    marker: Marker | None
    text: str
    reason: Reason | JuniorReason
    # The whole table, where a step can change more than its row and the marker.
    table: Mapping[str, object] | None = None


@dataclass
class Option(Generic[CardT, ChoiceT]):
    """One legal answer to a pending choice, and what it costs. Send `choice` back to pick it."""

    choice: ChoiceT
    taken: Sequence[CardT]
    points: int
    text: Phrase


@dataclass
class Pending(Generic[CardT, ChoiceT]):
    """The choice that a turn waits for, and the table at that moment."""

    player: str
    card: CardT
    kind: str
    rows: Sequence[Sequence[CardT]]
    marker: Marker | None
    options: Sequence[Option[CardT, ChoiceT]]
    text: Phrase
    table: Mapping[str, object] | None = None


@dataclass
class Note:
    """Something worth telling the players that is neither a step nor a fault."""

    code: str
    message: str


@dataclass
class Resolution(Generic[CardT, ChoiceT, StateT]):
    """The answer about a turn, in the number game or in Junior.

    If the turn is finished, `state` is the next state. If it is `pending` a choice, `state` is the
    one that was sent.
    """

    status: Status
    steps: Sequence[Step[CardT]]
    pending: Pending[CardT, ChoiceT] | None
    penalties: Mapping[str, int]
    state: StateT
    round_over: bool | None
    game_over: bool | None
    standings: Sequence[Standing]
    winners: Sequence[str]
    next_player: str | None
    notes: Sequence[Note]
