"""X nimmt!: three short rows, and taken cards go to the hand and to a row of one's own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from referee.engine.card_groups import CardGroup, player_group
from referee.engine.cards import ALL_CARDS, Cards
from referee.engine.choices import Offer, Question
from referee.engine.classic import by_card, holds
from referee.engine.events import Event, TableShown, Took
from referee.engine.extras import Extras
from referee.engine.faults import Fault, pointer
from referee.engine.position import Position
from referee.engine.rulebook import Variant
from referee.engine.seating import stranger_faults
from referee.engine.setup import Setup
from referee.engine.state import Play, Rules, State
from referee.engine.table import Table, Take
from referee.text.phrases import Phrase, either, say, say_in, sentences

DECK = ALL_CARDS[:100]
# The third card of row 1, the fourth of row 2 and the fifth of row 3 take.
ROW_LENGTHS = (2, 3, 4)
PILE_WEIGHT = 2

XRowsBySeat = tuple[Cards, ...]


@dataclass(slots=True, kw_only=True)
class TookToXRow(Took):
    """A take of which one `card` went to the player's X row, and the rest into the hand.

    `broken` is the old X row, if the card was too low for it and sent it to the X pile.
    """

    card: int
    broken: Cards


@dataclass(slots=True)
class HandsCounted(Event):
    """The round is over, with these cards in hand."""

    hands: Mapping[str, Cards]


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """Place the cards lowest first. Whoever takes a row puts one of its cards in their X row."""
    for play in sorted(plays, key=by_card):
        end, taken = table.aim(play.player, play.card, partial(_least_cost, table, play.player))
        x_card = _ask_x_card(table, play, taken) if taken else None
        table.put(play.player, play.card, end, taken)
        if x_card:
            _take_to_x_row(table, play.player, x_card, taken)
        if table.events is not None:
            table.record(TableShown(table.position()))
    if table.events and round_is_over(table.setup, table.position()._replace(turns_played=None)):
        table.record(HandsCounted(table.position().known_hands()))


def _ask_x_card(table: Table, play: Play, taken: Cards) -> int:
    """Ask a player which taken card goes to the X row. Even one that breaks the row is allowed."""
    is_given = table.given and table.given.has(play.player, "x_card")
    if len(taken) == 1 and not is_given:
        return taken[0]
    x_row = table.extras[table.players.index(play.player)]
    costs = sorted([(_cost(table.setup, x_row, card), card) for card in taken])
    offers = [Offer(card, taken, points) for points, card in costs]
    index, _ = table.ask(Question(play.player, (play.card,), "x_card", offers, _x_card_objection))
    return costs[index][1]


def _x_card_objection(question: Question, card: int) -> Phrase:
    return say(
        "The card for {player}'s X row must be one of those taken: {cards}.",
        player=question.player,
        cards=either(question.offers[0].taken),
    )


def _take_to_x_row(table: Table, player: str, card: int, taken: Cards) -> None:
    """Put `card` at the end of the player's X row, and the other taken cards into the hand."""
    seat, x_rows = table.players.index(player), list(table.extras)
    broken, points = _broken_cards(x_rows[seat], card), _cost(table.setup, x_rows[seat], card)
    x_rows[seat] = (card,) if broken else (*x_rows[seat], card)
    table.extras = tuple(x_rows)
    rest = tuple([other for other in taken if other != card])
    table.pick_up(player, rest)
    table.takes.append(Take(player, broken, points))
    if table.events is not None:
        table.record(TookToXRow(player, taken, points, rest, card=card, broken=broken))


def _broken_cards(x_row: Cards, card: int) -> Cards:
    """Return what a card sends to the X pile: the whole X row if the card is lower than its end."""
    return x_row if x_row and card < x_row[-1] else ()


def _cost(setup: Setup, x_row: Cards, card: int) -> int:
    """Return the points for adding this card to an X row."""
    broken = _broken_cards(x_row, card)
    return PILE_WEIGHT * setup.points(broken) if broken else 0


def _least_cost(table: Table, player: str, taken: Cards) -> int:
    """Return the least that taking these cards can cost: the highest goes to the X row."""
    return _cost(table.setup, table.extras[table.players.index(player)], max(taken))


def round_is_over(setup: Setup, position: Position) -> bool | None:
    """Return whether any hand is empty after the turn, or None if the position does not tell."""
    if position.turns_played is not None and position.turns_played < setup.hand_size:
        return False
    if len(position.players) < 2 or not position.hands or None in position.hands:
        return None
    return () in position.hands


def hand_faults(setup: Setup, state: State) -> Iterator[Fault]:
    """Check the hands' sizes. They can grow, so after the first turn there is only a minimum."""
    played, size = state.turns_played, setup.hand_size
    for player, hand in state.hands.items():
        if played is not None and (len(hand) < size - played or (not played and len(hand) > size)):
            due = say("A hand starts with {size}, and loses at most one card a turn.", size=size)
            message = sentences(holds(player, hand), due)
            yield Fault("inconsistent_state", pointer("hands", player), message)


def setting_faults(rules: Rules) -> Iterator[Fault]:
    if rules.row_length != Rules.row_length:
        yield Fault("incompatible_rules", "/row_length", _FIXED_ROWS)


class XRows(Extras[XRowsBySeat]):
    """Handles each player's X row."""

    field = "x_rows"

    def read(self, state: State) -> XRowsBySeat:
        return tuple(tuple((state.x_rows or {}).get(player, ())) for player in state.scores)

    def write(self, players: Sequence[str], value: XRowsBySeat) -> object:
        return dict(zip(players, value, strict=True))

    def deal(
        self, seats: int, seed: int, round_number: int, before: XRowsBySeat | None
    ) -> XRowsBySeat:
        return ((),) * seats

    def is_whole(self, state: State) -> bool:
        return state.scores.keys() <= (state.x_rows or {}).keys()

    def groups(self, state: State, *path: str | int) -> list[CardGroup]:
        return [player_group(state.x_rows or {}, _x_row_of, *path, "x_rows")]

    def faults(self, setup: Setup, state: State) -> Iterator[Fault]:
        if state.players is not None:
            yield from stranger_faults(state.x_rows or (), state.players, "x_rows")
        for player, x_row in (state.x_rows or {}).items():
            at = pointer("x_rows", player)
            if list(x_row) != sorted(x_row):
                message = say("{player}'s X row must run from low to high.", player=player)
                yield Fault("row_not_ascending", at, message, player)
            if x_row and state.turns_played == 0:
                message = say("Before the first turn, every X row is empty.")
                yield Fault("inconsistent_state", at, message, player)


def _x_row_of(player: str) -> Phrase:
    return say("{player}'s X row", player=player)


_FIXED_ROWS = say("The rows of X nimmt! hold two, three and four cards; no setting changes that.")

X_NIMMT = Variant(
    id="x_nimmt",
    name=say_in("way to play", "X nimmt!"),
    group="alone",
    players=range(2, 5),
    summary=say(
        "There are three short rows. When you take one, one card goes to your own X row and the "
        "rest into your hand. If your X row cannot keep rising, its cards count double."
    ),
    sourcing="reported",
    source=say(
        "AMIGO's summary, 2016. Shops' copies of AMIGO's own text give the number of players, and "
        "say that the X row costs no points. Two rules are known only from reviews: a card that "
        "is too low may take any row, and the last turn is played to its end."
    ),
    rulings=(
        say("The cards have the bullheads of the classic game."),
        say(
            "A player may choose a card that is too low for their X row, even if another would fit."
        ),
        say("Tied players share the win."),
        say("The target and a fixed number of rounds are ignored."),
        _FIXED_ROWS,
    ),
    change=lambda rulebook: replace(
        rulebook,
        hand_size=8,
        row_lengths=lambda rules: ROW_LENGTHS,
        extras=XRows(),
        setting_faults=setting_faults,
        deck=lambda cards_in_hands: DECK,
        hand_faults=hand_faults,
        play_turn=play_turn,
        hands_grow=True,
        round_end=round_is_over,
        pile_weight=PILE_WEIGHT,
        hand_weight=1,
        points_follow_cards=False,
        round_count=lambda player_count: 2,
    ),
)
