"""The schemas of answers about turns, deals and advice, and of the problem document."""

from referee.wire.problems import ERRORS
from referee.wire.schemas.describing import (
    Answer,
    by_name,
    flag,
    integer,
    many,
    number,
    one,
    sometimes,
    text,
    word,
)
from referee.wire.schemas.junior import JuniorPlaySchema, JuniorStateSchema
from referee.wire.schemas.play import (
    ChoiceSchema,
    MarkerSchema,
    SpecialSchema,
    SpecialsSchema,
    StateSchema,
)


class FaultSchema(Answer):
    """One thing that is wrong with a request."""

    code = word(
        " ".join(code for error in ERRORS.values() for code in error.codes), "What to branch on."
    )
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

    code = word("editions_differ further_take round_over", "Only a match has round_over.")
    message = text()


class BarredSchema(Answer):
    """A row whose card was nearer, or as near, and why the card did not go there."""

    row = integer()
    card = integer()
    why = word("higher inside only_even only_odd descends blocked not_chosen")


class ReasonSchema(Answer):
    """Why a card went where it did, for wording it yourself."""

    code = word(
        "closest closest_end descending twin landed_on_full_row fifth_row insert exchange "
        "too_low inside_every_row too_high_and_too_low no_other_row",
        "The codes from too_low on are for a card that fits no row.",
    )
    follows = integer("The card that it went next to, or would have in a row with room.", null=True)
    barred = many(one(BarredSchema))
    tied_with = integer("A card at the end of another row that was just as close.", null=True)
    special = sometimes(one(SpecialSchema, "The special card that came with it."))


class TableSchema(Answer):
    """All that lies face up, in a variant with more than rows and a marker."""

    rows = many(many(integer()))
    specials = sometimes(one(SpecialsSchema))
    x_rows = sometimes(by_name(many(integer())))


class StepSchema(Answer):
    """What one card did."""

    player = text()
    card = integer()
    row = integer()
    side = word("left right", "The end it was headed for; null for no_row and cow.", null=True)
    rule = word(
        "placed full_row no_row twin cow exchange complete_row",
        "Only Junior has complete_row.",
    )
    taken = many(integer(), "All that left the row.")
    kept = many(integer(), "The part of `taken` that went into the hand.")
    points = integer()
    chosen_by = word("player auto inferred", "Who picked the row.", null=True)
    row_after = many(integer())
    marker = one(MarkerSchema, "After the step.", null=True)
    reason = one(ReasonSchema)
    table = one(TableSchema, "After the step; null if `row_after` and `marker` say all.", null=True)
    text = text("Why this row, and what it cost.")


class OptionSchema(Answer):
    """A legal answer to a pause, and its cost."""

    choice = one(ChoiceSchema, "Ready to append to `choices`.")
    taken = many(integer())
    points = integer()
    text = text()


class PendingSchema(Answer):
    """The choice that a turn waits for, and the table at that moment."""

    player = text()
    card = integer("The card in question; for `first`, the lower of the two.")
    kind = word("row first keep special exchange x_card", "The field of the choice.")
    rows = many(many(integer()))
    marker = one(MarkerSchema, null=True)
    options = many(one(OptionSchema))
    table = one(TableSchema, null=True)
    text = text("What the player is asked.")


class TurnSchema(Answer):
    """A finished turn, or one that waits for a choice."""

    status = word("resolved choice_required")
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

    status = word("resolved choice_required")
    seed = integer("Null if `rows` were given.", null=True)
    state = one(StateSchema, null=True)
    pending = one(PendingPickSchema, null=True)
    next_player = text(null=True)


class JuniorReasonSchema(Answer):
    """Why a Junior card could go to its row."""

    code = word("adds_animals adds_nothing matches matches_nothing")
    animals = many(text(), "Those that it adds to the row, or shares with its last card.")


class JuniorStepSchema(StepSchema):
    """What one Junior card did."""

    card = many(text())
    taken = many(many(text()))
    kept = many(many(text()))
    row_after = many(many(text()))
    reason = one(JuniorReasonSchema)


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
