"""What every layout is turned into: rows with one cell for each player."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from referee.importers.sheets.cells.lines import position
from referee.importers.sheets.cells.meanings import Kind
from referee.scoring.sheet import Cell


@dataclass
class Ranks:
    """The cells that name a winner or give a place, by player."""

    winners: dict[str, Cell] = field(default_factory=dict)
    places: dict[str, Cell] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.winners or self.places)

    def update(self, other: "Ranks") -> None:
        self.winners.update(other.winners)
        self.places.update(other.places)


@dataclass
class Row:
    """A line of the sheet, or a column if the players run down the side."""

    # The cells that give its round, game, date or table. `keys.label` works out the next fields.
    keys: dict[Kind, Cell] = field(default_factory=dict, kw_only=True)
    # What its label says that it is: BLANK if it has none, and NAME for unknown words.
    kind: Kind = Kind.BLANK
    number: int | None = None
    # The label's own cell comes first, then the row's other keys.
    labels: tuple[Cell, ...] = ()
    # Rows of different groups, such as two tables of a club night, are never one game.
    group: tuple[str, ...] = ()
    group_title: str = ""
    title: str = ""
    # The label's words are unknown, and the kind was worked out from the numbers.
    is_inferred: bool = False
    cells: dict[str, Cell] = field(default_factory=dict)
    # A blank has no cell, so it is located by this line or column and by its player's name.
    line: int | None = None
    column: int | None = None
    ruled: bool = False
    # What a heading says that the numbers count: LEFT, TAKEN, or just POINTS.
    counts: Kind = Kind.POINTS
    figures: dict[str, int] = field(default_factory=dict)
    absent: list[str] = field(default_factory=list)
    running: dict[str, Cell] = field(default_factory=dict)
    # The sum of all players' points.
    across: Cell | None = None
    ranks: Ranks = field(default_factory=Ranks)
    # Cells that were read to make the row and hold nothing to check, such as a repeated name.
    other_cells: list[Cell] = field(default_factory=list)

    @property
    def is_numbered(self) -> bool:
        return self.kind in (Kind.ROUND, Kind.NUMBER)

    @property
    def is_under_names(self) -> bool:
        """Whether it is a bare line under the names, as a first round is. A result is a list."""
        return self.kind is Kind.BLANK and self.line is not None

    @property
    def first(self) -> Cell:
        return next(iter((*self.labels, *self.cells.values())), Cell("", self.line or 1, 1))


@dataclass
class ParsedGame:
    """What may be one game. Whether its `rows` are rounds or whole games is decided later."""

    # A name that is given twice is listed twice.
    players: list[str]
    names: dict[str, Cell]
    rows: list[Row] = field(default_factory=list)
    title: str = ""
    opening: Row | None = None
    totals: Row | None = None
    ranks: Ranks = field(default_factory=Ranks)
    is_free_text: bool = False

    @property
    def only_row(self) -> Row | None:
        """Its one row of figures, if it has no more than that."""
        if not self.rows:
            return self.totals
        return self.rows[0] if len(self.rows) == 1 else None

    def cells(self) -> list[Cell]:
        """Return the cells that were read for it, in the order of the sheet."""
        rows = [row for row in (self.opening, *self.rows, self.totals) if row]
        cells = [self.names[player] for player in self.players]
        for ranks in self.ranks, *(row.ranks for row in rows):
            cells += [*ranks.winners.values(), *ranks.places.values()]
        for row in rows:
            cells += [*row.other_cells, *row.labels, *row.running.values()]
            cells += [*row.cells.values(), *filter(None, [row.across])]
        return sorted({position(cell): cell for cell in cells if cell.text}.values(), key=position)


def count_sums(parts: Iterable[Mapping[str, int]], totals: Mapping[str, int]) -> int:
    """Count the players whose total is the sum of their figures in the parts."""
    sums: Counter[str] = Counter()
    for part in parts:
        sums.update(part)
    return len(sums.items() & totals.items())


def mostly_add_up(parts: Iterable[Mapping[str, int]], totals: Mapping[str, int]) -> bool:
    """Return whether most totals are the sums of the parts. The others may be slips."""
    return 2 * count_sums(parts, totals) > len(totals)
