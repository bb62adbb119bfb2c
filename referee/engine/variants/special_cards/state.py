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
from referee.engine.state import Choice, Specials, State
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
# The kind that a choice names to use or exchange no special card.
NONE = "none"
# The box has this many of each kind.
COPIES = 4
DEALT_PER_ROUND = 3
MAX_STOPS = 2


class SpecialsState(NamedTuple):
    """Where the special cards are, as a position holds it. None stands for what is not known.

    This is the caller's `Specials`, by seat instead of by name.
    """

    # Each seat's points so far in this round.
    points: tuple[int, ...]
    hands: tuple[Kinds | None, ...]
    # The rows on which a "Stop" or a "7 nimmt!" lies.
    stops: tuple[int, ...] = ()
    sevens: tuple[int, ...] = ()
    draw_pile: Kinds | None = None
    discards: Kinds = ()
    # For shuffling the discards into a new draw pile.
    seed: int | None = None

    def in_sight(self, row_count: int) -> Counter[str]:
        """Count the special cards whose place is known, by kind."""
        seen = Counter(
            stop=len(self.stops), seven=len(self.sevens), fifth_row=row_count - ROW_COUNT
        )
        for kinds in *self.hands, self.draw_pile, self.discards:
            seen.update(kinds or ())
        return seen

    def without(self, seat: int, kind: str) -> "SpecialsState":
        """Return a copy with one card of this kind taken out of a seat's hand."""
        if (hand := self.hands[seat]) is None:
            return self
        at = hand.index(kind)
        return self._replace(hands=replace_at(self.hands, seat, hand[:at] + hand[at + 1 :]))

    def discarding(self, *kinds: str) -> "SpecialsState":
        """Return a copy with these cards added to the discards.

        If the draw pile is unknown, the discards could be shuffled into it at any time without our
        knowing, so they are not kept.
        """
        return self._replace(discards=() if self.draw_pile is None else self.discards + kinds)

    def drawing(self, seat: int) -> "SpecialsState":
        """Return a copy in which a seat has drawn a card.

        An empty draw pile is first refilled from the discards. If the card drawn is not known, the
        whole hand becomes unknown.
        """
        specials = self if self.draw_pile != () else self._reshuffled()
        hand, pile = specials.hands[seat], specials.draw_pile
        after = None if hand is None or pile is None else hand + pile[:1]
        return specials._replace(
            hands=replace_at(specials.hands, seat, after), draw_pile=pile and pile[1:]
        )

    def _reshuffled(self) -> "SpecialsState":
        if self.seed is None:
            return self._replace(draw_pile=None, discards=())
        pile = _shuffled(self.discards, self.seed, "discards")
        return self._replace(draw_pile=pile, discards=(), seed=(self.seed + 1) % MAX_SEED)


def replace_at(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """Return a copy of the tuple with one seat's value replaced."""
    return (*values[:seat], value, *values[seat + 1 :])


def _shuffled(kinds: Sequence[str], seed: int, occasion: str) -> Kinds:
    return tuple(shuffled(sorted(kinds), seed, occasion))


def row_lengths(setup: Setup, row_count: int, sevens: Sequence[int]) -> tuple[int, ...]:
    """Return how many cards each row holds when full: one more where a "7 nimmt!" lies."""
    rows = range(1, max(row_count, ROW_COUNT) + 1)
    return tuple(setup.rules.row_length + (row in sevens) for row in rows)


class SpecialsExtras(Extras[SpecialsState]):
    """Handles the special cards in states and positions."""

    field = "specials"

    def read(self, state: State) -> SpecialsState:
        given = state.specials or Specials()
        return SpecialsState(
            points=tuple(given.points.get(player, 0) for player in state.scores),
            hands=tuple(tuple(given.hands[p]) if p in given.hands else None for p in state.scores),
            stops=tuple(sorted(given.stops)),
            sevens=tuple(sorted(given.sevens)),
            draw_pile=None if given.draw_pile is None else tuple(given.draw_pile),
            discards=tuple(given.discards),
            seed=given.seed,
        )

    def write(self, players: Sequence[str], value: SpecialsState) -> Specials:
        hands = zip(players, value.hands, strict=True)
        return Specials(
            stops=value.stops,
            sevens=value.sevens,
            points=dict(zip(players, value.points, strict=True)),
            hands={player: hand for player, hand in hands if hand is not None},
            draw_pile=value.draw_pile,
            discards=value.discards,
            seed=value.seed,
        )

    def deal(
        self, seats: int, seed: int, round_number: int, before: SpecialsState | None
    ) -> SpecialsState:
        """Deal each player three more special cards, or fewer if there are not enough.

        Players keep the cards that they hold from the round before.
        """
        before = before or SpecialsState(points=(), hands=((),) * seats, draw_pile=())
        no_points = (0,) * seats
        held = [hand for hand in before.hands if hand is not None]
        if len(held) < seats or before.draw_pile is None:
            return SpecialsState(no_points, hands=(None,) * seats)
        pile = before.draw_pile
        in_play = Counter(kind for kinds in (*held, pile) for kind in kinds)
        discards = tuple((Counter([*NAMES] * COPIES) - in_play).elements())
        if len(pile) < DEALT_PER_ROUND * seats:
            pile = _shuffled(pile + discards, seed, f"specials {round_number}")
            discards = ()
        each = min(DEALT_PER_ROUND, len(pile) // seats)
        hands = tuple(hand + pile[at * each : (at + 1) * each] for at, hand in enumerate(held))
        return SpecialsState(
            no_points, hands, draw_pile=pile[each * seats :], discards=discards, seed=seed
        )

    def is_whole(self, state: State) -> bool:
        return state.specials is not None and state.scores.keys() <= state.specials.points.keys()

    def row_lengths(self, setup: Setup, state: State) -> tuple[int, ...]:
        return row_lengths(setup, len(state.rows), state.specials.sevens if state.specials else ())

    def cards_held(self, seat: int, value: SpecialsState) -> Kinds:
        return value.hands[seat] or ()

    def seen_from(self, seat: int | None, value: SpecialsState) -> SpecialsState:
        hands = tuple(hand if at == seat else None for at, hand in enumerate(value.hands))
        return value._replace(hands=hands, draw_pile=None, seed=None)

    def redealt(
        self, seat: int, value: SpecialsState, choices: Sequence[Sequence[Choice]], seed: int
    ) -> SpecialsState:
        """Shuffle the other hands with the draw pile. A card shown in this turn stays put."""
        others = {at: hand or () for at, hand in enumerate(value.hands) if at != seat}
        shown = {at: _kinds_shown(choices[at]) for at in others}
        hidden = Counter(value.draw_pile)
        for at, hand in others.items():
            hidden.update(hand)
            hidden.subtract(shown[at])
        pile, hands = _shuffled(list(hidden.elements()), seed, "redeal"), list(value.hands)
        for at, hand in others.items():
            missing = len(hand) - len(shown[at])
            hands[at], pile = shown[at] + pile[:missing], pile[missing:]
        return value._replace(hands=tuple(hands), draw_pile=pile, seed=seed)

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
            message = say(
                "Before the first turn, there are no special cards on the table and nobody has "
                "points."
            )
            yield Fault("inconsistent_state", "/specials", message)
        yield from _count_faults(self.read(state).in_sight(len(state.rows)))


def _kinds_shown(choices: Sequence[Choice]) -> Kinds:
    """List the special cards that these choices use or exchange."""
    kinds = [choice.special.kind if choice.special else choice.exchange for choice in choices]
    return tuple(kind for kind in kinds if kind and kind != NONE)


def _count_faults(seen: Counter[str]) -> Iterator[Fault]:
    for kind, times in seen.items():
        if times > COPIES:
            message = say(
                "“{name}” appears {times} times, but the box has only four.",
                name=NAMES[kind],
                times=times,
            )
            yield Fault("duplicate_card", "/specials", message)
