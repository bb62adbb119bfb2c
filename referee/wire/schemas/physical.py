"""Requests that check a physical game: records, piles and score sheets."""

from typing import get_args

from referee.audit import record
from referee.audit.junior import JuniorRecord
from referee.engine.state import MAX_COUNT
from referee.junior.modes import MODES
from referee.scoring.claims import FinalClaim
from referee.scoring.piles import RoundEnd
from referee.scoring.report import MAX_ROUNDS, MAX_TURNS
from referee.scoring.sheet import Notation, Sheet
from referee.wire.fields import Integer, ListOf, Meta, Object, OneOf, Shape
from referee.wire.schemas import junior, pieces, play
from referee.wire.schemas.play import MarkerSchema, RulesSchema


class TurnClaimSchema(Shape):
    """What the players say the turn led to. A missing name is not claimed."""

    model = record.TurnClaim
    rows = pieces.rows(0, doc="The table after the turn, however wrong.")
    penalties = pieces.written_points()


class RecordedTurnSchema(Shape):
    """One turn. Choices that are left out are inferred."""

    model = record.RecordedTurn
    plays = play.plays()
    choices = play.choices()
    claimed = Object(TurnClaimSchema)


class RoundClaimSchema(Shape):
    """The points written down for a round."""

    model = record.RoundClaim
    penalties = pieces.written_points()


class RecordedRoundSchema(Shape):
    """A round, recorded in whole, in part or not at all."""

    model = record.RecordedRound
    rows = pieces.rows(doc="The table after `turns_played` turns; needed if there are turns.")
    turns_played = Integer(0, MAX_COUNT, doc="Turns before the first one recorded. Default 0.")
    marker = Object(MarkerSchema)
    hands = pieces.hands()
    specials = Object(play.SpecialsSchema, doc="As in a state. Only what lies face up is read.")
    x_rows = pieces.piles(doc="As in a state.")
    turns = ListOf(Object(RecordedTurnSchema, required=True), MAX_TURNS)
    piles = pieces.piles(doc="Each player's cards at the round's end.")
    claimed = Object(RoundClaimSchema)
    absent = pieces.names(unique=True, doc="The players who did not play this round.")


class FinalClaimSchema(Shape):
    """The totals and winners that the players arrived at."""

    model = FinalClaim
    scores = pieces.written_points()
    winners = pieces.names()


class Stored(Shape):
    format = Integer(1, 1, required=True, doc="The version of this format.")
    meta = Meta(doc="Free for the owner, such as a title. Never read.")
    players = pieces.players(required=True)
    claimed = Object(FinalClaimSchema)


class RecordSchema(Stored):
    """A game record: the format to store."""

    model = record.Record
    game = OneOf(["classic"], doc="Every number variant is a classic record.")
    rules = Object(RulesSchema)
    scores_before = pieces.scores_before()
    rounds = ListOf(Object(RecordedRoundSchema, required=True), MAX_ROUNDS)


class JuniorRecordedTurnSchema(junior.JuniorPlaySchema):
    """A card and the row it went to."""

    row = pieces.row_number(required=True)


class JuniorRecordSchema(Stored):
    """A game record of Junior: the format to store."""

    model = JuniorRecord
    game = OneOf(["junior"], required=True)
    rules = Object(junior.JuniorRulesSchema)
    rows = junior.rows(doc="The starters, in pro.")
    turns = ListOf(Object(JuniorRecordedTurnSchema, required=True), MAX_TURNS, required=True)


class RoundEndSchema(Shape):
    """What lies on the table when a round ends."""

    model = RoundEnd
    players = pieces.players(required=True)
    piles = pieces.piles(required=True, doc="An empty list for a player who took nothing.")
    hands = pieces.hands(doc="The cards left in hand, in hand and x_nimmt, where they count.")
    rows = pieces.rows(doc="Given these, missing cards are noticed too.")
    rules = Object(RulesSchema)
    round = Integer(1, MAX_COUNT, doc="Default 1.")
    scores_before = pieces.scores_before()


class SheetSchema(Shape):
    """A score sheet. Null or a missing name is a blank, not a zero."""

    model = Sheet
    players = pieces.players(required=True)
    rounds = ListOf(pieces.written_points(blanks=True, required=True), MAX_ROUNDS)
    notation = OneOf(("per_round", "running", "countdown"), doc="Default per_round.")
    totals = pieces.written_points(blanks=True, doc="A claim to check; alone, the result.")
    rules = Object(RulesSchema)
    scores_before = pieces.scores_before()
    absent = ListOf(
        pieces.names(unique=True, required=True),
        MAX_ROUNDS,
        doc="For each entry of `rounds`, in the same order, the players who did not play.",
    )


class SheetQuery(play.RuleFields):
    notation = OneOf(get_args(Notation), doc="Worked out from a file's numbers if left out.")
    junior = OneOf(MODES, doc="Marks the sheet as Junior, played in this mode: it counts cards.")
    winner = OneOf(("most", "fewest"), doc="Who wins at Junior. Default most, or fewest in pro.")
