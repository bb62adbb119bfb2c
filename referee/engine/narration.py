"""A table that explains each card as it is placed."""

from referee.engine.cards import Cards
from referee.engine.game import Game
from referee.engine.results import Step
from referee.engine.rulebook import End
from referee.engine.state import CardsByPlayer, Marker, Rows
from referee.engine.table import Chooser, Question, Table
from referee.engine.words import count, listing

_CHOOSING = {
    "player": "{player} chooses row {row}",
    "auto": "row {row} is picked for {player} as the first option",
    "inferred": "the record fits {player} choosing row {row}",
}


class NarratedTable(Table):
    def __init__(
        self,
        game: Game,
        rows: Rows,
        marker: Marker | None,
        choose: Chooser,
        hands: CardsByPlayer | None = None,
    ) -> None:
        super().__init__(game, rows, marker, choose, hands)
        self.steps: list[Step[int]] = []
        # What was chosen about the card that is put down next.
        self._chosen_by: str | None = None
        self._goes_first = False

    def ask(self, question: Question) -> int:
        index, chosen_by = self.choose(question)
        if question.kind == "row":
            self._chosen_by = chosen_by
        self._goes_first |= question.kind == "first"
        return index

    def put(
        self, player: str, card: int, end: End, taken: Cards, points: int, kept: Cards = ()
    ) -> None:
        chosen_by, self._chosen_by = self._chosen_by, None
        order, self._goes_first = "(the first of the pair) " * self._goes_first, False
        text = (
            f"{player}'s {card} {order}{self.game.rulebook.why(self.rows, self.marker, card, end)}"
        )
        if chosen_by:
            text += ", and " + _CHOOSING[chosen_by].format(player=player, row=end.row)
        rule, outcome = self._outcome(player, end, taken, kept, points, chosen_by is not None)
        marker_before = self.marker
        super().put(player, card, end, taken, points, kept)
        text += f"{outcome}{self._marker_news(marker_before)}."
        row = self.rows[end.row - 1]
        self.steps.append(
            Step(
                player, card, end.row, end.side, rule, taken, kept, points, chosen_by,
                row, self.marker, text,
            )
        )  # fmt: skip

    def strip(self, player: str, card: int, number: int, rule: str, marker: Marker) -> None:
        marker_before = self.marker
        super().strip(player, card, number, rule, marker)
        _, _, taken, points = self.takes[-1]
        row = self.rows[number - 1]
        text = (
            f"{player}'s {card} sent {self._marker_name} to row {number}, which was full: "
            f"{self._taking(player, taken, (), points)} and the {row[0]} stays"
            f"{self._marker_news(marker_before)}."
        )
        self.steps.append(
            Step(player, card, number, None, rule, taken, (), points, None, row, marker, text)
        )

    def _outcome(
        self, player: str, end: End, taken: Cards, kept: Cards, points: int, chosen: bool
    ) -> tuple[str, str]:
        """The rule that applied, and the words for what it did."""
        if end.stacks:
            share = f": {player} shares the take ({self._cost(points)})" if points else ""
            return "twin", f" and stacks on it{share}"
        if not taken:
            place = "in front" if end.side == "left" else "at the end"
            return "placed", f", where it goes {place}" if chosen else f" and goes {place}"
        taking = self._taking(player, taken, kept, points)
        if end.side is None:
            return "no_row", f": {taking}"
        helped = f" with {self._marker_name} in it" if len(taken) < self.row_length else ""
        return "full_row", f", which is full{helped}: {taking}"

    def _taking(self, player: str, taken: Cards, kept: Cards, points: int) -> str:
        words = f"{player} takes {listing(taken)}"
        if kept:
            return f"{words}, keeping {listing(kept)} in hand ({self._cost(points)})"
        if points < (whole := self.game.points(taken)):
            return f"{words} ({self._cost(points)}, half of {whole})"
        return f"{words} ({self._cost(points)})"

    def _cost(self, points: int) -> str:
        return count(points, self.game.unit)

    def _marker_news(self, before: Marker | None) -> str:
        if self.marker is None or self.marker == before:
            return ""
        return f"; {self._marker_name} moves to row {self.marker.row}"

    @property
    def _marker_name(self) -> str:
        rule = self.game.rulebook.marker
        return rule.name if rule else "the marker"
