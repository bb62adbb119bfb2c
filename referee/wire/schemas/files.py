"""The schemas of the answer about a checked file."""

from referee.wire.schemas.describing import Answer, anything, many, one, text, word
from referee.wire.schemas.reports import RoundScoreSchema, SheetReportSchema
from referee.wire.schemas.season import TallySchema


class FileRoundScoreSchema(RoundScoreSchema):
    """One line of the score sheet; null where it cannot be known."""

    turns = many(anything("A ReplayedTurn, or for Junior a JuniorReplayedTurn."))


class GameReportSchema(SheetReportSchema):
    """The check of one game in a file."""

    title = text("What the file calls this game, or else its number.")
    date = text("The day it was played, as 2026-01-09, if a log or a record says.", null=True)
    worksheet = text("In a workbook: the name of the tab that holds the game.", null=True)
    rules = anything("Rules, or for a record of Junior JuniorRules.")
    rounds = many(one(FileRoundScoreSchema))
    record = anything("For a typed game, a record or a saved game: its record in format 1.")


class FileNoteSchema(Answer):
    """Something in the file that was not checked."""

    code = word("passed_over summary not_calculated unreadable_sheet")
    message = text()


class CheckedFileSchema(Answer):
    """The check of every game in a file."""

    kind = word(
        "sheet workbook bg_stats bgg_plays saved_games typed_game record piles several",
        "A mixture is several.",
    )
    games = many(one(GameReportSchema), "In the file's order.")
    players = many(one(TallySchema), "Best mean place first.")
    notes = many(one(FileNoteSchema))
