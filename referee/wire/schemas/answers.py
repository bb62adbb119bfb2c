"""What the service answers. These schemas only describe; tests hold real answers against them."""

from typing import Any

from marshmallow import INCLUDE, Schema, fields

from referee.wire.schemas.junior import JuniorPlaySchema, JuniorRulesSchema, JuniorStateSchema
from referee.wire.schemas.play import ChoiceSchema, MarkerSchema, RulesSchema, StateSchema

Field = fields.Field[Any]


def _always(kind: type[Field], *args: Any, doc: str = "", null: bool = False) -> Field:
    metadata = {"description": doc} if doc else {}
    return kind(*args, required=True, allow_none=null, metadata=metadata)


def text(doc: str = "", null: bool = False) -> Field:
    return _always(fields.String, doc=doc, null=null)


def integer(doc: str = "", null: bool = False) -> Field:
    return _always(fields.Integer, doc=doc, null=null)


def number(doc: str, null: bool = False) -> Field:
    return _always(fields.Float, doc=doc, null=null)


def flag(doc: str = "", null: bool = False) -> Field:
    return _always(fields.Boolean, doc=doc, null=null)


def one(schema: type[Schema], doc: str = "", null: bool = False) -> Field:
    return _always(fields.Nested, schema, doc=doc, null=null)


def many(item: Field, doc: str = "", null: bool = False) -> Field:
    return _always(fields.List, item, doc=doc, null=null)


def by_name(item: Field, doc: str = "", null: bool = False) -> Field:
    return _always(fields.Dict, None, item, doc=doc, null=null)


class Answer(Schema):
    class Meta:
        unknown = INCLUDE  # Later releases may add fields.


class FaultSchema(Answer):
    """One thing that is wrong with a request."""

    code = text("What to branch on; each response lists its known values.")
    pointer = text("RFC 6901; null outside a JSON body.", null=True)
    message = text("For people; the wording may change.")


class ProblemSchema(Answer):
    """An RFC 9457 problem document."""

    type = text()
    title = text()
    status = integer()
    detail = text()
    errors = many(one(FaultSchema), "Every independent fault, up to 50.")


class StandingSchema(Answer):
    """A player's total and place. Tied players share a place."""

    player = text()
    score = integer()
    place = integer()


class NoteSchema(Answer):
    """Something worth knowing that changes no result."""

    code = text("Known: editions_differ, further_take.")
    message = text()


class StepSchema(Answer):
    """What one card did."""

    player = text()
    card = integer()
    row = integer()
    side = text("The end it was headed for: left or right; null for no_row and cow.", null=True)
    rule = text("Known: placed, full_row, no_row, twin, cow; in Junior also complete_row.")
    taken = many(integer(), "All that left the row.")
    kept = many(integer(), "The part of `taken` that went into the hand.")
    points = integer()
    chosen_by = text("Who picked the row. Known: player, auto, inferred.", null=True)
    row_after = many(integer())
    marker = one(MarkerSchema, "After the step.", null=True)
    text = text("Why this row, and what it cost.")


class OptionSchema(Answer):
    """A legal answer to a pause, and its cost."""

    choice = one(ChoiceSchema, "Ready to append to `choices`.")
    taken = many(integer())
    points = integer()


class PendingSchema(Answer):
    """The choice that a turn waits for, and the table at that moment."""

    player = text()
    card = integer("The card in question; for `first`, the lower of the two.")
    kind = text("The field of the choice. Known: row, first, keep.")
    rows = many(many(integer()))
    marker = one(MarkerSchema, null=True)
    options = many(one(OptionSchema))


class TurnSchema(Answer):
    """A finished turn, or one that waits for a choice."""

    status = text("resolved or choice_required.")
    steps = many(one(StepSchema), "From the start of the turn.")
    pending = one(PendingSchema, null=True)
    penalties = by_name(integer(), "Points added by this turn; empty at a pause.")
    state = one(StateSchema, "The next state; at a pause, the one that was sent.")
    round_over = flag("Null if unknown.", null=True)
    game_over = flag("Null if unknown.", null=True)
    standings = many(one(StandingSchema), "Best first.")
    winners = many(text(), "Empty until the game is over.")
    next_player = text("Who leads or moves next, where players take turns.", null=True)
    notes = many(one(NoteSchema))


class PendingPickSchema(Answer):
    """Whose pick a draft waits for, and the cards still face up."""

    player = text()
    cards = many(integer())


class DealSchema(Answer):
    """A round ready to play, or a draft that waits. The seed and the state reveal every hand."""

    status = text("resolved or choice_required.")
    seed = integer()
    state = one(StateSchema, null=True)
    pending = one(PendingPickSchema, null=True)
    next_player = text(null=True)


class JuniorStepSchema(StepSchema):
    """What one Junior card did."""

    card = many(text())
    taken = many(many(text()))
    kept = many(many(text()))
    row_after = many(many(text()))


class JuniorOptionSchema(OptionSchema):
    """A legal row, and the cards it gives."""

    choice = one(JuniorPlaySchema, "Copy its `row` to `play.row`.")
    taken = many(many(text()))


class JuniorPendingSchema(PendingSchema):
    """The rows to choose from, best for the player first."""

    card = many(text())
    rows = many(many(many(text())))
    options = many(one(JuniorOptionSchema))


class JuniorTurnSchema(TurnSchema):
    """A finished Junior turn, or one that waits for its row."""

    steps = many(one(JuniorStepSchema))
    pending = one(JuniorPendingSchema, null=True)
    state = one(JuniorStateSchema)


class JuniorDealSchema(Answer):
    """A Junior game ready to play."""

    seed = integer()
    state = one(JuniorStateSchema)
    next_player = text()


class FindingSchema(Answer):
    """Something wrong or unknown in a physical game."""

    code = text(
        "Errors: any 409 code, wrong_rows, wrong_penalty, wrong_score, wrong_winner, card_count, "
        "impossible_score. Warnings: choice_unknown, missing_score, notation_uncertain."
    )
    severity = text("error or warning.")
    pointer = text(null=True)
    round = integer(null=True)
    turn = integer("Null for a claim about a whole round.", null=True)
    player = text(null=True)
    expected = _always(fields.Raw, doc="What the rules give.", null=True)
    actual = _always(fields.Raw, doc="What was written.", null=True)
    likely_cause = text(
        "A slip that reproduces the claim exactly. Known: row_not_taken, took_early, "
        "inserted_in_row, seat_order, wrong_row, scores_swapped, counted_cards, took_own_card.",
        null=True,
    )
    message = text()


class ReplayedTurnSchema(Answer):
    """A recorded turn as the rules play it, and the table after it."""

    steps = many(one(StepSchema))
    rows = many(many(integer()))
    marker = one(MarkerSchema, null=True)
    certain = flag("False once other unrecorded choices would fit the record just as well.")


class RoundScoreSchema(Answer):
    """One line of the score sheet; null where it cannot be known."""

    round = integer()
    penalties = by_name(integer(null=True))
    running = by_name(integer(null=True))
    counted = flag("False for a round played after the end of the game.")
    starting_marker = one(MarkerSchema, "In an audit, the marker before `turns`.", null=True)
    turns = many(one(ReplayedTurnSchema), "In an audit, as far as the round could be replayed.")


class ReportSchema(Answer):
    """The check of a physical game. Scores and winners are by the rules, not by the claims."""

    verdict = text("consistent, inconsistent (there is an error) or undetermined.")
    findings = many(one(FindingSchema), "In game order.")
    rules = one(RulesSchema)
    players = many(text())
    target = integer("The total that ends this game; null if a round does.", null=True)
    last_round = integer("The round that ends this game; null if a total does.", null=True)
    rounds = many(one(RoundScoreSchema))
    scores = by_name(integer(), "Null unless every total is known.", null=True)
    standings = many(one(StandingSchema), null=True)
    game_over = flag(null=True)
    ended_after_round = integer(null=True)
    winners = many(text(), null=True)


class RoundReportSchema(ReportSchema):
    """The check of one round's piles."""

    penalties = by_name(integer(null=True))


class SheetReportSchema(ReportSchema):
    """The check of a score sheet."""

    notation = text("How the sheet was read: per_round, running or countdown.", null=True)


class JuniorReplayedTurnSchema(ReplayedTurnSchema):
    """A recorded Junior turn as the rules play it."""

    steps = many(one(JuniorStepSchema))
    rows = many(many(many(text())))


class JuniorRoundScoreSchema(RoundScoreSchema):
    """The cards taken in a Junior game."""

    turns = many(one(JuniorReplayedTurnSchema))


class JuniorReportSchema(ReportSchema):
    """The check of a Junior game, which counts as round 1."""

    rules = one(JuniorRulesSchema)
    rounds = many(one(JuniorRoundScoreSchema))


class RankedCardSchema(Answer):
    """What one card can be expected to cost."""

    card = integer()
    expected_points = number("From now to the end of the round.")
    margin = number("Half the 95% interval; null for a single sample.", null=True)
    take_probability = number("Of taking a row in this turn.")
    text = text()


class AdviceSchema(Answer):
    """A player's cards, best first. The figures may change between releases."""

    seed = integer()
    samples = integer()
    options = many(one(RankedCardSchema))


class VariantSchema(Answer):
    """A way to play, and how well its rules are sourced."""

    id = text("For `rules.variants`, or for `rules.mode` if the game is junior.")
    game = text("classic or junior.")
    name = text()
    summary = text()
    min_players = integer()
    max_players = integer()
    combines_with = many(text())
    cards_per_turn = integer("The most that one player plays in a turn.")
    simultaneous = flag("Whether all players reveal hidden cards at once.")
    has_marker = flag()
    marker_name = text("What the steps call the marker, such as: the cow.", null=True)
    marker_positions = many(one(MarkerSchema), "Every way that the marker can stand.")
    scored_by_piles = flag("False where cards left in hand count too.")
    sourcing = text("Whose word the rules are. Known: publisher, distributor, reported.")
    source = text()
    rulings = many(text(), "Our own decisions, where the sources are silent.")


class CatalogueSchema(Answer):
    """Every way to play."""

    classic = one(VariantSchema, "The game without variants; its id is not for `rules.variants`.")
    variants = many(one(VariantSchema))


class DeckCardSchema(Answer):
    """A card, and how often the deck has it."""

    card = integer()
    bullheads = integer()
    copies = integer()


class DeckSchema(Answer):
    """The deck in use."""

    cards = many(one(DeckCardSchema))


class HealthSchema(Answer):
    """The service is up."""

    status = text()
