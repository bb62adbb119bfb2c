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
from referee.engine.variants.special_cards.events import Credited, Freed, RowGone
from referee.engine.variants.special_cards.kit import Kit, row_lengths, with_seat
from referee.text.phrases import Phrase, say, sentences


def kit_of(table: Table) -> Kit:
    kit: Kit = table.extras
    return kit


def arrange(table: Table, kit: Kit) -> None:
    """Lay the special cards out, and let the rows obey them."""
    table.extras, table.placing = kit, _around(kit.stops)
    table.row_lengths = row_lengths(table.setup, len(table.rows), kit.sevens)


@cache
def _around(stops: tuple[int, ...]) -> Placing:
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
    return next((number for number, row in enumerate(table.rows, 1) if card in row), None)


def fits(table: Table, card: int) -> End | None:
    return next(iter(table.placing.closest(table.rows, None, card)), None)


def blocked(table: Table, row: int | None) -> Phrase | None:
    return say("Row {row} is blocked.", row=row) if row in kit_of(table).stops else None


def lay(table: Table, play: Play, row: int | None = None, positive: int | None = None) -> None:
    """Place a card as usual. `row` is the one to take if it fits nowhere, if that is settled."""
    if fits(table, play.card):
        end, taken = table.aim(play.player, play.card)
    elif row:
        end, taken = End(row, None), table.rows[row - 1]
    else:
        end, taken = _pick_row(table, play)
    table.put(play.player, play.card, end, taken)
    if taken:
        take(table, play.player, end.row, taken, positive)


def _pick_row(table: Table, play: Play) -> tuple[End, Cards]:
    own = (play.card,) if has_fifth_row(table) else ()
    ends = tuple(end for end in WHOLE_ROWS[: len(table.rows)] if not blocked(table, end.row))
    return table.pick_row(
        play.player,
        play.card,
        ends,
        also=own,
        objection=partial(_why_not, table),
    )


def _why_not(table: Table, question: Question, row: int) -> Phrase:
    return sentences(blocked(table, row), rows_on_offer(question, row))


def take(table: Table, player: str, row: int, taken: Cards, positive: int | None = None) -> None:
    """Any take frees the blocked rows, ends that row's seven, and brings five rows back to four."""
    kit, seat = kit_of(table), table.players.index(player)
    used_up = ["stop"] * len(kit.stops) + ["seven"] * (row in kit.sevens)
    sevens = tuple(other for other in kit.sevens if other != row)
    if has_fifth_row(table):
        taken += table.rows.pop(row - 1)
        sevens = tuple(other - (other > row) for other in sevens)
        used_up.append("fifth_row")
        if table.events and isinstance(placed := table.events[-1], Placed):
            placed.taken, placed.row_after = taken, ()
        table.record(RowGone(row))
    # The card is not counted against its taker, and then counts for them.
    credit = 2 * table.setup.points([positive]) if positive else 0
    due = table.setup.points(taken) - credit
    points = max(due, -kit.points[seat])
    if positive:
        table.takes.append(Take(player, taken, points))
        table.record(Credited(player, taken, points, card=positive, wasted=points - due))
    else:
        table.charge(player, taken, points)
    if kit.stops:
        table.record(Freed())
    so_far = with_seat(kit.points, seat, kit.points[seat] + points)
    if used_up or kit.discards:
        arrange(table, kit._replace(stops=(), sevens=sevens, points=so_far).discarding(*used_up))
    else:  # A shortcut for most takes, which change only the points.
        table.extras = Kit(so_far, *kit[1:])
