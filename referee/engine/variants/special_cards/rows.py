"""Placing and taking on a table with blocked rows, long rows and perhaps a fifth."""

from dataclasses import replace
from functools import cache, partial

from referee.engine import classic
from referee.engine.cards import Cards
from referee.engine.choices import Question
from referee.engine.classic import ROW_COUNT
from referee.engine.events import Placed
from referee.engine.placing import WHOLE_ROWS, Barred, End, Ends, Placing, Reason
from referee.engine.state import Marker, Play, Rows
from referee.engine.table import Table, Take, rows_on_offer
from referee.engine.variants.markers import CLOSED
from referee.engine.variants.special_cards.events import RowRemoved, RowsUnblocked, TookWithCredit
from referee.engine.variants.special_cards.state import SpecialsState, replace_at, row_lengths
from referee.text.phrases import Phrase, say, sentences


def specials_of(table: Table) -> SpecialsState:
    specials: SpecialsState = table.extras
    return specials


def set_specials(table: Table, specials: SpecialsState) -> None:
    """Update the table's special cards, and with them which rows are blocked or longer."""
    table.extras, table.placing = specials, _placing_with_stops(specials.stops)
    table.row_lengths = row_lengths(table.setup, len(table.rows), specials.sevens)


@cache
def _placing_with_stops(stops: tuple[int, ...]) -> Placing:
    """Return the classic rules of placing, changed to skip the blocked rows."""

    def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
        unblocked = [CLOSED if number in stops else row for number, row in enumerate(rows, 1)]
        return classic.closest(unblocked, marker, card)

    def explain(rows: Rows, marker: Marker | None, card: int, end: End) -> Reason:
        reason, follows = classic.explain(rows, marker, card, end), rows[end.row - 1][-1]
        nearer = range(follows if end.side else 0, card)
        blocked = [
            Barred(n, rows[n - 1][-1], "blocked") for n in stops if rows[n - 1][-1] in nearer
        ]
        code = "no_other_row" if blocked and not end.side else reason.code
        return Reason(code, reason.follows, [*blocked, *reason.barred])

    return (
        replace(classic.RULEBOOK, closest=closest, explain=explain) if stops else classic.RULEBOOK
    )


def has_fifth_row(table: Table) -> bool:
    return len(table.rows) > ROW_COUNT


def row_of(table: Table, card: int) -> int | None:
    """Return the number of the row that holds this card, or None."""
    return next((number for number, row in enumerate(table.rows, 1) if card in row), None)


def fitting_end(table: Table, card: int) -> End | None:
    """Return the end that a card would go to, or None if it fits no open row."""
    return next(iter(table.placing.closest(table.rows, None, card)), None)


def blocked_objection(table: Table, row: int | None) -> Phrase | None:
    """Say that a row is blocked, or return None if it is not."""
    return say("Row {row} is blocked.", row=row) if row in specials_of(table).stops else None


def lay(table: Table, play: Play, row: int | None = None, positive: int | None = None) -> None:
    """Place a card as usual, and deal with any take.

    `row` is the row to take if the card fits nowhere; without it, the player is asked. `positive`
    is the card that "Negative = Positive" names, if it is used.
    """
    if fitting_end(table, play.card):
        end, taken = table.aim(play.player, play.card)
    elif row:
        end, taken = End(row, None), table.rows[row - 1]
    else:
        end, taken = _pick_row(table, play)
    table.put(play.player, play.card, end, taken)
    if taken:
        take(table, play.player, end.row, taken, positive)


def _pick_row(table: Table, play: Play) -> tuple[End, Cards]:
    """Ask which open row a card that fits nowhere takes. With five rows, the card goes with it."""
    own = (play.card,) if has_fifth_row(table) else ()
    ends = tuple(
        end for end in WHOLE_ROWS[: len(table.rows)] if not blocked_objection(table, end.row)
    )
    return table.pick_row(
        play.player,
        play.card,
        ends,
        also=own,
        objection=partial(_row_objection, table),
    )


def _row_objection(table: Table, question: Question, row: int) -> Phrase:
    return sentences(blocked_objection(table, row), rows_on_offer(question, row))


def take(table: Table, player: str, row: int, taken: Cards, positive: int | None = None) -> None:
    """Charge a player for a take, and remove the special cards that it uses up.

    Every take unblocks all rows, removes the "7 nimmt!" from the row taken, and brings a table of
    five rows back to four.
    """
    specials, seat = specials_of(table), table.players.index(player)
    used_up = ["stop"] * len(specials.stops) + ["seven"] * (row in specials.sevens)
    sevens = tuple(other for other in specials.sevens if other != row)
    if has_fifth_row(table):
        taken += table.rows.pop(row - 1)
        sevens = tuple(other - (other > row) for other in sevens)
        used_up.append("fifth_row")
        if table.events and isinstance(placed := table.events[-1], Placed):
            placed.taken, placed.row_after = taken, ()
        table.record(RowRemoved(row))
    # The card is subtracted twice: once so that it costs nothing, and once as a credit.
    credit = 2 * table.setup.points([positive]) if positive else 0
    due = table.setup.points(taken) - credit
    points = max(due, -specials.points[seat])  # A round's points never fall below 0.
    if positive:
        table.takes.append(Take(player, taken, points))
        table.record(TookWithCredit(player, taken, points, card=positive, wasted=points - due))
    else:
        table.charge(player, taken, points)
    if specials.stops:
        table.record(RowsUnblocked())
    so_far = replace_at(specials.points, seat, specials.points[seat] + points)
    if used_up or specials.discards:
        set_specials(
            table,
            specials._replace(stops=(), sevens=sevens, points=so_far).discarding(*used_up),
        )
    else:  # A shortcut for most takes, which change only the points.
        table.extras = SpecialsState(so_far, *specials[1:])
