"""Requests and answers about a match."""

from typing import Any

from marshmallow import fields

from referee.advice.ranking import DEFAULT_SAMPLES, MAX_SAMPLES
from referee.engine.placing import MAX_ROWS
from referee.engine.state import MAX_COUNT
from referee.match.bots import BOTS
from referee.match.move import Move
from referee.match.stored import StoredMatch, StoredRound
from referee.scoring.report import MAX_ROUNDS, MAX_TURNS
from referee.wire.fields import (
    MAX_NAMES,
    Boolean,
    ByName,
    Integer,
    ListOf,
    Name,
    Object,
    OneOf,
    Shape,
)
from referee.wire.schemas import junior, pieces, play
from referee.wire.schemas.answers import NoteSchema, StandingSchema, StepSchema
from referee.wire.schemas.describing import (
    Answer,
    Field,
    by_name,
    flag,
    integer,
    many,
    one,
    text,
)
from referee.wire.schemas.pieces import MAX_LIST_LENGTH

GAMES = ("classic", "junior")
MAX_MOVES = 10


class MatchRulesSchema(play.RuleFields, junior.JuniorRuleFields):
    """The fields of Rules, or in Junior those of JuniorRules."""


def bots() -> ByName:
    doc = "The seats that the referee plays, and how well. At least one seat is not a bot."
    return ByName(OneOf(BOTS, required=True), doc=doc)


class MatchRequestSchema(Shape):
    """The players, rules and bots of a new match."""

    players = pieces.players(required=True)
    game = OneOf(GAMES, doc="Default classic, which is every number variant.")
    rules = Object(MatchRulesSchema)
    seed = pieces.seed(doc="Fixes every deal, and the bots. Drawn if left out.")
    bots = bots()


class MoveSchema(play.ChoiceSchema):
    """One of a player's options, sent back as it is; or a `player` and a `bot`."""

    model = Move
    cards = pieces.cards(MAX_LIST_LENGTH, doc="The cards to play.")
    pick = pieces.card(doc="In a draft.")
    animals = junior.card(doc="In Junior, the card to play to `row`.")
    bot = OneOf(BOTS, doc="This bot makes the player's one decision, as after a timeout.")

    def messages(self, data: Any) -> dict[Any, Any]:
        """Add the likely cause to the fault of a `card` that is a list."""
        messages = super().messages(data)
        if "card" in messages and isinstance(self._mapping(data)["card"], list | tuple):
            messages["card"] = ["Must not be a list. Write `cards`, or in Junior `animals`."]
        return messages


class StoredRoundSchema(Shape):
    """The moves of one round of a match."""

    model = StoredRound
    picks = pieces.cards()
    rows = ListOf(pieces.cards(MAX_LIST_LENGTH, 1, required=True), MAX_ROWS)
    cards = ListOf(pieces.cards(MAX_LIST_LENGTH, required=True), MAX_TURNS)
    choices = ListOf(play.choices(required=True), MAX_TURNS)
    points = ListOf(Integer(0, MAX_COUNT, required=True), MAX_NAMES)


class StoredMatchSchema(Shape):
    """The whole match, to store and send back. It reveals every hand, so keep it on your server."""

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
    moves = ListOf(
        Object(MoveSchema, required=True),
        MAX_MOVES,
        doc="In place of `move`: played in order, and either all or none.",
    )
    prompt = Integer(
        0, MAX_COUNT, doc="The prompt being answered. If it is not the match's: 409 stale_move."
    )
    since = Integer(
        0, MAX_COUNT, doc="`steps` and `notes` start at this prompt; 0 gives the whole game."
    )
    with_record = Boolean(doc="Give `record` even before the game's end. Default false.")


class MatchAdviceRequestSchema(Shape):
    """A match, and the player who wants advice."""

    match = Object(StoredMatchSchema, required=True)
    player = Name(required=True)
    seed = pieces.seed(doc="Default 0.")
    samples = Integer(1, MAX_SAMPLES, doc=f"Playouts per card. Default {DEFAULT_SAMPLES}.")


def _any_of(*schemas: object, doc: str) -> Field:
    """Describe a field that has one of several JSON Schemas, which marshmallow cannot say."""
    return fields.Raw(required=True, metadata={"description": doc, "anyOf": list(schemas)})


def _named(schema: str) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{schema}"}


def _card() -> Field:
    animals = {"type": "array", "items": {"type": "string"}}
    return _any_of({"type": "integer"}, animals, doc="A number; in Junior, a list of animals.")


class MatchStepSchema(StepSchema):
    """A Step, or in Junior a JuniorStep, with its round and turn."""

    card = _card()
    taken = many(_card())
    kept = many(_card())
    row_after = many(_card())
    reason = _any_of(_named("Reason"), _named("JuniorReason"), doc="The second is Junior's.")
    round = integer()
    turn = integer("Within its round.")


class RoundEndedSchema(Answer):
    """How a round ended. `rows` in Public already shows the next deal."""

    round = integer()
    rows = many(many(_card()), "The table after its last turn.")
    points = by_name(integer(), "What each player got in this round.")


class PublicSchema(Answer):
    """What everyone may see."""

    waiting_for = many(text(), "Who may move now, in any order.")
    round = integer()
    turns_played = integer("In this round.")
    rows = many(many(_card()))
    marker = one(play.MarkerSchema, null=True)
    specials = one(play.SpecialsSchema, "Without what is hidden.", null=True)
    x_rows = by_name(many(integer()), null=True)
    face_up = many(_card(), "The cards left in a draft, or the card turned up in Junior.")
    revealed = by_name(many(integer()), "This turn's cards, once they may be seen; or the picks.")
    hand_sizes = by_name(integer())
    pile_sizes = by_name(integer())
    steps = many(one(MatchStepSchema), "Since the request's move, or its `since`.")
    notes = many(one(NoteSchema))
    scores = by_name(integer())
    standings = many(one(StandingSchema), "Best first.")
    game_over = flag()
    winners = many(text(), "Empty until the game is over.")
    text = text("What those waited for are asked; null once the game is over.", null=True)
    prompt = integer(
        "Starts at 0, and rises whenever players are asked something new. It stays the same while "
        "those who reveal together are choosing. Send it with a move, so a late one is refused."
    )
    round_ended = one(RoundEndedSchema, "The last round that ended within `steps`.", null=True)
    seen = many(integer(), "This round's starters and every number card revealed since, ascending.")


class MoveOptionSchema(Answer):
    """A legal move."""

    move = one(MoveSchema)
    text = text()
    taken = many(_card(), "What it takes at once. Null for `cards` or a `pick`.", null=True)
    points = integer("What it scores at once. Null for `cards` or a `pick`.", null=True)


class PrivateSchema(Answer):
    """What one player alone may see."""

    hand = many(_card())
    chosen = many(integer(), "Played in this turn, while others have yet to play.")
    special_cards = many(text())
    options = many(one(MoveOptionSchema), "Empty unless the player is waited for.")


class MatchSchema(Answer):
    """A match that waits for a move, or is over."""

    match = one(StoredMatchSchema, "Send it back with the next move.")
    public = one(PublicSchema)
    private = by_name(one(PrivateSchema))
    record = _any_of(
        # Generated clients take the first that fits, and some take a Junior record for a Record.
        _named("JuniorRecord"),
        _named("Record"),
        {"type": "null"},
        doc="Null until the game is over, unless `with_record` is set. `game` tells which it is.",
    )
