"""What every layout comes down to: rows of one cell for each player."""

from dataclasses import dataclass, field

from referee.importers.sheets.vocabulary import Kind
from referee.scoring.report import Finding
from referee.scoring.sheet import Cell


@dataclass
class Ranks:
    """Who is said to have won, and everyone's places."""

    winners: dict[str, Cell] = field(default_factory=dict)
    places: dict[str, Cell] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.winners or self.places)

    def update(self, other: "Ranks") -> None:
        self.winners.update(other.winners)
        self.places.update(other.places)


@dataclass(frozen=True)
class Label:
    """What a row is called. Its kind is BLANK if nothing says, and NAME for unknown words."""

    kind: Kind = Kind.BLANK
    number: int | None = None
    # The cell that says so comes first, then any others that tell the row from the rest.
    cells: tuple[Cell, ...] = ()
    # Rows of different groups, such as tables, are never one game.
    group: tuple[str, ...] = ()
    group_title: str = ""
    title: str = ""
    # Its words are unknown, and its numbers told the kind.
    is_inferred: bool = False


@dataclass
class Row:
    """A line of the sheet, or a column if the players run down its side."""

    label: Label
    cells: dict[str, Cell] = field(default_factory=dict)
    # A blank has no cell, so it is found by this line or column and its player's.
    line: int | None = None
    column: int | None = None
    ruled: bool = False
    # What a heading says that its numbers count: LEFT, TAKEN, or nothing certain.
    counts: Kind = Kind.POINTS
    figures: dict[str, int] = field(default_factory=dict)
    running: dict[str, Cell] = field(default_factory=dict)
    across: Cell | None = None
    ranks: Ranks = field(default_factory=Ranks)

    @property
    def is_numbered(self) -> bool:
        return self.label.kind in (Kind.ROUND, Kind.NUMBER)

    @property
    def is_under_names(self) -> bool:
        """A bare line under the names is how a sheet begins; a list is how results are told."""
        return self.label.kind is Kind.BLANK and self.line is not None

    @property
    def first(self) -> Cell:
        return next(iter((*self.label.cells, *self.cells.values())), Cell("", self.line or 1, 1))


@dataclass
class Layout:
    """A table, turned so that it has rows."""

    # A name given twice is listed twice.
    players: list[str]
    names: dict[str, Cell]
    rows: list[Row] = field(default_factory=list)
    skipped: list[Cell] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
