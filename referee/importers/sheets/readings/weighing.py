"""Weighing the readings of a game: the errors that each needs, plus the doubt it started with."""

from typing import NamedTuple

from referee.engine.faults import Refusal
from referee.importers.sheets.layouts.rows import ParsedGame
from referee.importers.sheets.readings.candidates import candidates
from referee.importers.sheets.readings.error_count import count_errors
from referee.importers.sheets.readings.reading import Reading
from referee.importers.sheets.settings import Settings
from referee.scoring.sheet import Sheet, sheet_scorer


class Weighed(NamedTuple):
    reading: Reading
    errors: int

    @property
    def weight(self) -> float:
        return self.errors + self.reading.doubt

    @property
    def is_confirmed(self) -> bool:
        """Whether everybody has a labelled total, and the rounds add up to them all."""
        reading = self.reading
        in_full = len(reading.claimed) == len(reading.game.players)
        return not self.errors and in_full and bool(reading.rounds) and not reading.last_row


def weigh(game: ParsedGame, settings: Settings, left_is_usual: bool | None = None) -> list[Weighed]:
    """Return every reading of the game with its errors, the lightest first."""
    readings = candidates(game, settings, left_is_usual)
    rounds, absent = [row.figures for row in game.rows], [row.absent for row in game.rows]
    sheet = Sheet(game.players, rounds, rules=settings.rules, absent=absent)
    try:
        scorer = sheet_scorer(sheet, settings.junior)
    except Refusal:  # These players cannot play by these rules, as the report will say.
        return [Weighed(readings[0], 1 + len(game.rows))]
    weighed = [Weighed(reading, count_errors(reading, scorer)) for reading in readings]
    return sorted(weighed, key=lambda each: each.weight)
