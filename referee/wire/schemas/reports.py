"""The schemas of the reports on a physical game."""

from referee.wire.problems import ERRORS
from referee.wire.schemas.answers import JuniorStepSchema, StandingSchema, StepSchema
from referee.wire.schemas.describing import (
    Answer,
    anything,
    by_name,
    flag,
    integer,
    many,
    one,
    text,
    word,
)
from referee.wire.schemas.junior import JuniorRulesSchema
from referee.wire.schemas.play import MarkerSchema, RulesSchema


class FindingSchema(Answer):
    """Something wrong or unknown in a physical game."""

    code = word(
        " ".join(ERRORS[409].codes) + " wrong_rows wrong_penalty wrong_score wrong_winner "
        "wrong_place absent_player card_count impossible_score too_many_findings choice_unknown "
        "counted_as_it_lies missing_score notation_uncertain text_not_read name_uncertain",
        "The codes from choice_unknown on are warnings.",
    )
    severity = word("error warning")
    pointer = text(null=True)
    round = integer(null=True)
    turn = integer("Null for a claim about a whole round.", null=True)
    player = text(null=True)
    expected = anything("What the rules give.")
    actual = anything("What was written.")
    likely_cause = word(
        "row_not_taken took_early inserted_in_row seat_order wrong_row scores_swapped "
        "counted_cards took_own_card",
        "A human mistake that gives exactly what was written.",
        null=True,
    )
    message = text()
    line = integer("Where it stands in a file that is not JSON, from 1.", null=True)
    column = integer("Its cell in that line, from 1; null for the whole line.", null=True)


class ReplayedTurnSchema(Answer):
    """A recorded turn as the rules play it, and the table after it."""

    steps = many(one(StepSchema))
    rows = many(many(integer()))
    marker = one(MarkerSchema, null=True)
    certain = flag("False once other unrecorded choices would fit the record just as well.")


class RoundScoreSchema(Answer):
    """One line of the score sheet; null where it cannot be known."""

    round = integer()
    penalties = by_name(integer(null=True), "The points of those who played this round.")
    running = by_name(integer(null=True), "Everybody's total after it.")
    counted = flag("False for a round played after the end of the game.")
    starting_marker = one(MarkerSchema, "In an audit, the marker before `turns`.", null=True)
    turns = many(one(ReplayedTurnSchema), "In an audit, as far as the round could be replayed.")
    complete = flag("False while it is being played; null if the record does not tell.", null=True)
    absent = many(text(), "The players who did not play this round.")


class NewcomerTotalsSchema(Answer):
    """Fair starting totals for a player who joins now, to put in `scores_before`."""

    last_place = integer("The total of the player in last place.")
    average = integer("The average total of those in `standings`, to the nearest point.")


class AsWrittenSchema(Answer):
    """The game with every round's points taken as they were written, however doubtful."""

    rounds = many(one(RoundScoreSchema))
    scores = by_name(integer(), null=True)
    standings = many(one(StandingSchema), null=True)
    game_over = flag(null=True)
    ended_after_round = integer(null=True)
    winners = many(text(), null=True)
    left = many(text())
    newcomer_totals = one(NewcomerTotalsSchema, null=True)


class ReportSchema(Answer):
    """The check of a physical game. Scores and winners are by the rules, not by the claims."""

    verdict = word("consistent inconsistent undetermined", "Any error makes it inconsistent.")
    findings = many(one(FindingSchema), "In game order.")
    rules = one(RulesSchema)
    players = many(text())
    target = integer("The total that ends this game; null if a round does.", null=True)
    last_round = integer("The round that ends this game; null if a total does.", null=True)
    scores_before = by_name(integer(), "The starting totals that were given.")
    rounds = many(one(RoundScoreSchema))
    scores = by_name(integer(), "Everybody's total; null unless all are known.", null=True)
    standings = many(one(StandingSchema), "Best first, without those who have `left`.", null=True)
    game_over = flag(null=True)
    ended_after_round = integer(null=True)
    winners = many(text(), null=True)
    left = many(text(), "The players who did not play the last counted round.")
    newcomer_totals = one(NewcomerTotalsSchema, "Null without `standings`.", null=True)
    as_written = one(AsWrittenSchema, "Null where that is the same as the rest.", null=True)


class RoundReportSchema(ReportSchema):
    """The check of one round's piles."""

    penalties = by_name(integer(null=True))


class CellSchema(Answer):
    """A filled cell of a sheet. Lines and columns count from 1."""

    line = integer()
    column = integer()
    text = text()


class SheetReportSchema(ReportSchema):
    """The check of a score sheet."""

    notation = word("per_round running countdown totals", "How the sheet was read.", null=True)
    junior = one(JuniorRulesSchema, "Its rules, if the sheet was marked as Junior.", null=True)
    title = text("What the file calls this game.", null=True)
    reading = text("How the sheet was read, in words.")
    cells = many(one(CellSchema), "This game's cells, in the file's order; empty for JSON.")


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
