"""What everyone sees of a match, and what one player sees besides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from referee.engine.result import Standing
from referee.engine.state import CardsByPlayer, Marker, Specials
from referee.match.move import Move
from referee.narration.answers import Note, Step


@dataclass(kw_only=True)
class MatchStep(Step[Any]):
    """What one card did, and in which round and turn."""

    round: int
    turn: int


@dataclass
class RoundEnded:
    """How a round ended: its last table, and what each player got in it."""

    round: int
    rows: Sequence[Sequence[Any]]
    points: Mapping[str, int]


@dataclass(kw_only=True)
class TableView:
    """The part of `Public` that needs no sentences, for bots. Its fields are explained there."""

    round: int = 1
    turns_played: int
    rows: Sequence[Sequence[Any]]
    marker: Marker | None = None
    specials: Specials | None = None
    x_rows: CardsByPlayer | None = None
    face_up: Sequence[Any] = ()
    revealed: CardsByPlayer = field(default_factory=dict)
    seen: Sequence[int] = ()
    hand_sizes: Mapping[str, int]
    pile_sizes: Mapping[str, int]
    scores: Mapping[str, int]


# It does not inherit from `TableView`, since that would change the released order of its fields.
@dataclass(kw_only=True)
class Public:
    """What everyone may see of a match: the table, who is asked what, and what has happened.

    In Junior, a card is a sequence of animals.

    >>> from referee import Match
    >>> match = Match(["Ann", "Bob"], seed=6)
    >>> match.play(match.options("Ann")[0])
    >>> public = match.public()
    >>> public.rows
    ((32,), (25,), (76,), (46,))
    >>> public.waiting_for, public.revealed  # Ann's card stays hidden until Bob has chosen.
    (('Bob',), {})
    """

    waiting_for: Sequence[str]
    # What they are asked; None once the game is over.
    text: str | None
    round: int = 1
    turns_played: int
    rows: Sequence[Sequence[Any]]
    marker: Marker | None = None
    specials: Specials | None = None
    x_rows: CardsByPlayer | None = None
    # The cards left in a draft, or Junior's card that has just been turned up.
    face_up: Sequence[Any] = ()
    # This turn's cards, once they may be seen; in a draft, the picks so far.
    revealed: CardsByPlayer = field(default_factory=dict)
    hand_sizes: Mapping[str, int]
    pile_sizes: Mapping[str, int]
    # What has happened since the caller's last move, or since the prompt that they named.
    steps: Sequence[MatchStep]
    notes: Sequence[Note] = ()
    scores: Mapping[str, int]
    standings: Sequence[Standing]
    game_over: bool
    winners: Sequence[str]
    # Rises whenever players are asked something new.
    prompt: int = 0
    # This round's starters and every number card revealed since, in ascending order.
    seen: Sequence[int] = ()
    # The last round that ended within `steps`.
    round_ended: RoundEnded | None = None


@dataclass
class MoveOption:
    move: Move
    text: str
    # What it takes and costs at once. None while that depends on cards that are not placed yet.
    taken: Sequence[Any] | None = None
    points: int | None = None


@dataclass(kw_only=True)
class HandView:
    """The cards that one player holds."""

    hand: Sequence[Any]
    # Played in this turn, and not yet placed.
    chosen: Sequence[int] = ()
    special_cards: Sequence[str] = ()


@dataclass(kw_only=True)
class Private(HandView):
    """What one player alone may see of a match: their cards, and their legal moves.

    >>> from referee import Match
    >>> private = Match(["Ann", "Bob"], seed=6).private("Ann")
    >>> private.hand
    [37, 39, 40, 54, 63, 79, 80, 81, 92, 104]
    >>> private.options[0].move
    Move('Ann', cards=(37,))
    """

    options: Sequence[MoveOption]
