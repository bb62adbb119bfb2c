"""Requests and answers about a match."""

from referee.engine.placing import MAX_ROWS
from referee.engine.state import MAX_COUNT
from referee.match.host import BOTS
from referee.match.move import Move
from referee.match.stored import StoredMatch, StoredRound
from referee.scoring.report import MAX_ROUNDS, MAX_TURNS
from referee.wire.fields import MAX_NAMES, ByName, Integer, ListOf, Name, Object, OneOf, Shape
from referee.wire.schemas import junior, pieces, play
from referee.wire.schemas.answers import NoteSchema, StandingSchema, StepSchema
from referee.wire.schemas.describing import (
    Answer,
    anything,
    by_name,
    flag,
    integer,
    many,
    one,
    text,
)
from referee.wire.schemas.pieces import MAX_LIST_LENGTH

GAMES = ("classic", "junior")


class MatchRulesSchema(play.RuleFields, junior.JuniorRuleFields):
    """The fields of Rules, or in Junior those of JuniorRules."""


def bots() -> ByName:
    doc = "The seats that the referee plays, and how well. At least one seat is not a bot."
    return ByName(OneOf(BOTS, required=True), doc=doc)


class MatchRequestSchema(Shape):
    """Who plays what."""

    players = pieces.players(required=True)
    game = OneOf(GAMES, doc="Default classic, which is every number variant.")
    rules = Object(MatchRulesSchema)
    seed = pieces.seed(doc="Fixes every deal, and the bots. Drawn if left out.")
    bots = bots()


class MoveSchema(play.ChoiceSchema):
    """One of a player's options, sent back as it is."""

    model = Move
    cards = pieces.cards(MAX_LIST_LENGTH, doc="The cards to play.")
    pick = pieces.card(doc="In a draft.")
    animals = junior.card(doc="In Junior, the card to play to `row`.")


class StoredRoundSchema(Shape):
    """The moves of one round of a match."""

    model = StoredRound
    picks = pieces.cards()
    rows = ListOf(pieces.cards(MAX_LIST_LENGTH, 1, required=True), MAX_ROWS)
    cards = ListOf(pieces.cards(MAX_LIST_LENGTH, required=True), MAX_TURNS)
    choices = ListOf(play.choices(required=True), MAX_TURNS)
    points = ListOf(Integer(0, MAX_COUNT, required=True), MAX_NAMES)


class StoredMatchSchema(Shape):
    """All there is to know, every hand included: keep it on your server. It can be stored."""

    model = StoredMatch
    format = Integer(1, 1, required=True, doc="The version of this format.")
    game = OneOf(GAMES, required=True)
    players = pieces.players(required=True)
    rules = Object(MatchRulesSchema, required=True)
    seed = pieces.seed(required=True)
    bots = bots()
    rounds = ListOf(Object(StoredRoundSchema, required=True), MAX_ROUNDS)
    chosen = pieces.hands()
    plays = junior.plays()
    seal = Name(doc="A checksum that spares the referee the finished rounds.")


class MoveRequestSchema(Shape):
    """The match as it was last returned, and a move."""

    match = Object(StoredMatchSchema, required=True)
    move = Object(MoveSchema, doc="Without one, the match is only shown.")


_CARD = "A number; in Junior, a list of animals."


class MatchStepSchema(StepSchema):
    """A Step, or in Junior a JuniorStep."""

    card = anything(_CARD)
    taken = many(anything(_CARD))
    kept = many(anything(_CARD))
    row_after = many(anything(_CARD))
    reason = anything("A Reason, or in Junior a JuniorReason.")


class PublicSchema(Answer):
    """What everyone may see."""

    waiting_for = many(text(), "Who may move now, in any order.")
    round = integer()
    turns_played = integer("In this round.")
    rows = many(many(anything(_CARD)))
    marker = one(play.MarkerSchema, null=True)
    specials = one(play.SpecialsSchema, "Without what is hidden.", null=True)
    x_rows = by_name(many(integer()), null=True)
    face_up = many(anything(_CARD), "The cards left in a draft, or the card turned up in Junior.")
    revealed = by_name(many(integer()), "This turn's cards, once they may be seen; or the picks.")
    hand_sizes = by_name(integer())
    pile_sizes = by_name(integer())
    steps = many(one(MatchStepSchema), "Since the request's move.")
    notes = many(one(NoteSchema))
    scores = by_name(integer())
    standings = many(one(StandingSchema), "Best first.")
    game_over = flag()
    winners = many(text(), "Empty until the game is over.")
    text = text("What those waited for are asked; null once the game is over.", null=True)


class MoveOptionSchema(Answer):
    """A legal move."""

    move = one(MoveSchema)
    text = text()


class PrivateSchema(Answer):
    """What one player alone may see."""

    hand = many(anything(_CARD))
    chosen = many(integer(), "Played in this turn, while others have yet to play.")
    special_cards = many(text())
    options = many(one(MoveOptionSchema), "Empty unless the player is waited for.")


class MatchSchema(Answer):
    """A match that waits for a move, or is over."""

    match = one(StoredMatchSchema, "Send it back with the next move.")
    public = one(PublicSchema)
    private = by_name(one(PrivateSchema))
    record = anything("Null until the game is over; then a Record or a JuniorRecord.")
