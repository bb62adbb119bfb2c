"""The classic game, rule by rule. Variants replace some of these and keep the rest."""

from collections.abc import Iterator, Sequence, Sized
from operator import attrgetter

from referee.engine.cards import ALL_CARDS, Cards
from referee.engine.faults import Fault, Refusal, pointer
from referee.engine.placing import NOWHERE, RIGHT_ENDS, Barred, End, Ends, Reason
from referee.engine.rulebook import DealtRound, Description, Rulebook
from referee.engine.setup import Setup
from referee.engine.shuffle import shuffled
from referee.engine.state import Marker, Play, Rows, State
from referee.engine.table import Table
from referee.text.phrases import Phrase, listing, plural, say, say_in, sentences

ROW_COUNT = 4

by_card = attrgetter("card")

# The answers of `closest`, built once because audits and advice call it for every card.
_BEHIND = tuple((end,) for end in RIGHT_ENDS)


def deal(setup: Setup, round_number: int, seed: int, picks: Cards) -> DealtRound:
    """Shuffle, give each player a hand, and turn up cards until every row is started."""
    if picks:
        message = say("With these rules the cards are dealt, so nobody picks any.")
        raise Refusal(Fault("unneeded_choice", "/picks/0", message))
    deck, size = shuffled(setup.deck, seed, round_number), setup.hand_size
    hands = [deck[start : start + size] for start in range(0, setup.cards_in_hands, size)]
    rows: dict[int, Cards] = {}
    for card in deck[setup.cards_in_hands :]:
        rows[card] = (*rows.get(card, ()), card)  # Equal starters share a row.
        if len(rows) == len(setup.row_lengths):
            break
    return DealtRound(hands, tuple(rows.values()))


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """Return the end of the row whose last card is the highest one below `card`, if any."""
    highest, found = 0, NOWHERE
    index = 0  # Counted by hand, which is quicker than `enumerate` in this innermost loop.
    for row in rows:
        last = row[-1]
        if last < card and last > highest:
            highest, found = last, _BEHIND[index]
        index += 1  # noqa: SIM113
    return found


def explain(rows: Rows, marker: Marker | None, card: int, end: End) -> Reason:
    """Say why a card goes to this end, and name a nearer card that is too high to follow."""
    if end.side is None:
        return Reason("too_low")
    follows = rows[end.row - 1][-1]
    nearest, nearer_row = card + abs(card - follows), None
    for row in rows:
        if card < row[-1] < nearest:
            nearest, nearer_row = row[-1], row
    if nearer_row is None:
        return Reason("closest", follows)
    return Reason("closest", follows, [Barred(rows.index(nearer_row) + 1, nearest, "higher")])


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """Place the cards lowest first, each on the table as the previous one left it."""
    for play in sorted(plays, key=by_card):
        table.lay(play.player, play.card)


def hand_faults(setup: Setup, state: State) -> Iterator[Fault]:
    """Find hands that do not hold as many cards as the turns played would leave."""
    played, sizes = state.turns_played, setup.hand_sizes()
    for player, hand in state.hands.items():
        if played is None:
            due = say(
                "That is not possible after any turn, because a hand starts with {size}.",
                size=setup.hand_size,
            )
        elif played < len(sizes) and len(hand) != sizes[played]:
            due = plural(
                "After {count} turn, a hand holds {size}.",
                "After {count} turns, a hand holds {size}.",
                played,
                size=sizes[played],
            )
        else:
            continue
        message = sentences(holds(player, hand), due)
        yield Fault("inconsistent_state", pointer("hands", player), message)


def holds(player: str, hand: Sized) -> Phrase:
    """Say how many cards a player holds."""
    return plural(
        "{player} holds {count} card.", "{player} holds {count} cards.", len(hand), player=player
    )


def not_held(player: str, card: object, hand: Sequence[object]) -> Phrase:
    """Say that a player does not hold a card, and which cards they do hold."""
    if not hand:
        return say("{player} has no cards left.", player=player)
    return say(
        "{player} does not hold the {card}, only {hand}.",
        player=player,
        card=card,
        hand=listing(hand),
    )


RULEBOOK = Rulebook(
    hand_size=10,
    row_lengths=lambda rules: (rules.row_length,) * ROW_COUNT,
    spare_rows=0,
    extras=None,
    setting_faults=lambda rules: (),
    deck=lambda cards_in_hands: ALL_CARDS,
    deal=deal,
    passes_hands=False,
    closest=closest,
    explain=explain,
    slots=lambda row, marked: len(row),
    marker=None,
    rows_ascend=True,
    table_faults=lambda setup, rows: (),
    hand_faults=hand_faults,
    reveal="together",
    next_seat=None,
    cards_per_turn=(1,),
    play_turn=play_turn,
    parts=lambda plays: [plays],
    hands_grow=False,
    cards_placed=None,
    lowers_points=None,
    round_end=None,
    piles_end_round=False,
    pile_weight=1,
    hand_weight=0,
    points_follow_cards=True,
    spare_cards=False,
    round_count=None,
)

DESCRIPTION = Description(
    id="classic",
    name=say_in("way to play", "Classic"),
    summary=say(
        "Everyone reveals a card, the lowest is placed first, and a sixth card takes its row."
    ),
    rulings=(
        say("Tied players share their place (1, 1, 3). That they share a win is AMIGO's own rule."),
        say("With a fixed number of rounds the target is ignored."),
        say(
            "The number of cards in a hand or a row, and scoring one point per card, are our own "
            "house rules."
        ),
        say(
            "A game can have one variant for how cards are dealt, one for how they are placed and "
            "one for how they are played. Some variants cannot be combined at all."
        ),
    ),
)
