"""Where the 28 special cards are: in hands, on the table, to be drawn, or discarded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from referee.engine.classic import ROW_COUNT
from referee.engine.extras import Extras
from referee.engine.faults import Fault, pointer
from referee.engine.seating import stranger_faults
from referee.engine.setup import Setup
from referee.engine.shuffle import MAX_SEED, shuffled
from referee.engine.state import Specials, State
from referee.text.phrases import say

T = TypeVar("T")
Kinds = tuple[str, ...]

NAMES = {
    "fifth_row": say("5th Row"),
    "seven": say("7 nimmt!"),
    "insert": say("Insert"),
    "replace": say("Replace"),
    "shift": say("Shift"),
    "stop": say("Stop"),
    "positive": say("Negative = Positive"),
}
# In a choice: no special card.
NONE = "none"
COPIES = 4
DEALT = 3
MAX_STOPS = 2


class Kit(NamedTuple):
    """`Specials` by seat. None is what is not known."""

    points: tuple[int, ...]
    hands: tuple[Kinds | None, ...]
    stops: tuple[int, ...] = ()
    sevens: tuple[int, ...] = ()
    draw_pile: Kinds | None = None
    discards: Kinds = ()
    seed: int | None = None

    def in_sight(self, row_count: int) -> Counter[str]:
        seen = Counter(
            stop=len(self.stops), seven=len(self.sevens), fifth_row=row_count - ROW_COUNT
        )
        for kinds in *self.hands, self.draw_pile, self.discards:
            seen.update(kinds or ())
        return seen

    def without(self, seat: int, kind: str) -> "Kit":
        if (hand := self.hands[seat]) is None:
            return self
        at = hand.index(kind)
        return self._replace(hands=with_seat(self.hands, seat, hand[:at] + hand[at + 1 :]))

    def discarding(self, *kinds: str) -> "Kit":
        """Without the pile they may be shuffled in unseen, and so are not followed."""
        return self._replace(discards=() if self.draw_pile is None else self.discards + kinds)

    def drawing(self, seat: int) -> "Kit":
        """An empty pile is made again from the discards. An unseen card makes the hand unknown."""
        kit = self if self.draw_pile != () else self._reshuffled()
        hand, pile = kit.hands[seat], kit.draw_pile
        after = None if hand is None or pile is None else hand + pile[:1]
        return kit._replace(hands=with_seat(kit.hands, seat, after), draw_pile=pile and pile[1:])

    def _reshuffled(self) -> "Kit":
        if self.seed is None:
            return self._replace(draw_pile=None, discards=())
        pile = _shuffled(self.discards, self.seed, "discards")
        return self._replace(draw_pile=pile, discards=(), seed=(self.seed + 1) % MAX_SEED)


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _shuffled(kinds: Sequence[str], seed: int, occasion: str) -> Kinds:
    return tuple(shuffled(sorted(kinds), seed, occasion))


def row_lengths(setup: Setup, row_count: int, sevens: Sequence[int]) -> tuple[int, ...]:
    rows = range(1, max(row_count, ROW_COUNT) + 1)
    return tuple(setup.rules.row_length + (row in sevens) for row in rows)


class Kits(Extras[Kit]):
    field = "specials"

    def read(self, state: State) -> Kit:
        given = state.specials or Specials()
        return Kit(
            points=tuple(given.points.get(player, 0) for player in state.scores),
            hands=tuple(tuple(given.hands[p]) if p in given.hands else None for p in state.scores),
            stops=tuple(sorted(given.stops)),
            sevens=tuple(sorted(given.sevens)),
            draw_pile=None if given.draw_pile is None else tuple(given.draw_pile),
            discards=tuple(given.discards),
            seed=given.seed,
        )

    def write(self, players: Sequence[str], kept: Kit) -> Specials:
        hands = zip(players, kept.hands, strict=True)
        return Specials(
            stops=kept.stops,
            sevens=kept.sevens,
            points=dict(zip(players, kept.points, strict=True)),
            hands={player: hand for player, hand in hands if hand is not None},
            draw_pile=kept.draw_pile,
            discards=kept.discards,
            seed=kept.seed,
        )

    def deal(self, seats: int, seed: int, round_number: int, before: Kit | None) -> Kit:
        """Players keep what they hold, and get three more; or fewer each, if there are too few."""
        kit, nothing = before or Kit((), ((),) * seats, draw_pile=()), (0,) * seats
        held = [hand for hand in kit.hands if hand is not None]
        if len(held) < seats or kit.draw_pile is None:
            return Kit(nothing, (None,) * seats)
        in_play = Counter(kind for kinds in (*held, kit.draw_pile) for kind in kinds)
        pile, discards = kit.draw_pile, tuple((Counter([*NAMES] * COPIES) - in_play).elements())
        if len(pile) < DEALT * seats:
            pile, discards = _shuffled(pile + discards, seed, f"specials {round_number}"), ()
        each = min(DEALT, len(pile) // seats)
        hands = tuple(hand + pile[at * each : (at + 1) * each] for at, hand in enumerate(held))
        return Kit(nothing, hands, draw_pile=pile[each * seats :], discards=discards, seed=seed)

    def is_whole(self, state: State) -> bool:
        return state.specials is not None and state.scores.keys() <= state.specials.points.keys()

    def row_lengths(self, setup: Setup, state: State) -> tuple[int, ...]:
        return row_lengths(setup, len(state.rows), state.specials.sevens if state.specials else ())

    def cards_held(self, seat: int, kept: Kit) -> Kinds:
        return kept.hands[seat] or ()

    def seen_from(self, seat: int | None, kept: Kit) -> Kit:
        hands = tuple(hand if at == seat else None for at, hand in enumerate(kept.hands))
        return kept._replace(hands=hands, draw_pile=None, seed=None)

    def faults(self, setup: Setup, state: State) -> Iterator[Fault]:
        given = state.specials or Specials()
        if state.players is not None:
            yield from stranger_faults(given.points, state.players, "specials", "points")
            yield from stranger_faults(given.hands, state.players, "specials", "hands")
        for part, rows in ("stops", given.stops), ("sevens", given.sevens):
            for index, row in enumerate(rows):
                if row > len(state.rows):
                    message = say("There is no row {row}.", row=row)
                    yield Fault("inconsistent_state", pointer("specials", part, index), message)
        if len(given.stops) > MAX_STOPS:
            message = say("At most two rows are blocked at a time.")
            yield Fault("inconsistent_state", "/specials/stops", message)
        if state.turns_played == 0 and (given.stops or given.sevens or any(given.points.values())):
            message = say("Before the first turn, no special card lies out and nobody has points.")
            yield Fault("inconsistent_state", "/specials", message)
        yield from _count_faults(self.read(state).in_sight(len(state.rows)))


def _count_faults(seen: Counter[str]) -> Iterator[Fault]:
    for kind, times in seen.items():
        if times > COPIES:
            message = say(
                "“{name}” shows {times} times, but the box has only four.",
                name=NAMES[kind],
                times=times,
            )
            yield Fault("duplicate_card", "/specials", message)
