"""The classic game, rule by rule. Variants replace some of these and keep the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from referee.engine.cards import ALL_CARDS, ROW_COUNT, Cards
from referee.engine.faults import Fault, Refusal, pointer
from referee.engine.rulebook import RIGHT_ENDS, Description, End, Ends, Layout, Rulebook
from referee.engine.shuffle import shuffled
from referee.engine.state import CardsByPlayer, Marker, Play, Rows, State
from referee.engine.words import count

if TYPE_CHECKING:
    from referee.engine.game import Game
    from referee.engine.table import Table

by_card = attrgetter("card")

# Built once, because `closest` is the inner loop of audits and advice.
_BEHIND = tuple((index, (end,)) for index, end in enumerate(RIGHT_ENDS))
_NOWHERE: Ends = ()


def deal(game: Game, round_number: int, seed: int, picks: Cards) -> Layout:
    """Shuffle, give each player a hand, and turn up cards until four rows are started."""
    if picks:
        message = "This deal has no draft, so it takes no picks."
        raise Refusal(Fault("unneeded_choice", "/picks/0", message))
    deck, size = shuffled(game.deck, seed, round_number), game.hand_size
    hands = [deck[start : start + size] for start in range(0, game.cards_in_hands, size)]
    rows: dict[int, Cards] = {}
    for card in deck[game.cards_in_hands :]:
        rows[card] = (*rows.get(card, ()), card)  # Equal starters share a row.
        if len(rows) == ROW_COUNT:
            break
    return Layout(hands, tuple(rows.values()))


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """A card goes behind the highest last card that is lower than it."""
    highest, found = 0, _NOWHERE
    for index, ends in _BEHIND:
        if highest < (last := rows[index][-1]) < card:
            highest, found = last, ends
    return found


def why(rows: Rows, marker: Marker | None, card: int, end: End) -> str:
    if end.side is None:
        return "is lower than the last card of every row"
    last = rows[end.row - 1][-1]
    nearer = [row[-1] for row in rows if 0 < row[-1] - card < abs(card - last)]
    aside = f" (it cannot follow the higher {min(nearer)})" if nearer else ""
    return f"is closest to the {last} in row {end.row}{aside}"


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """Cards are placed lowest first, each on the table as the previous one left it."""
    for play in sorted(plays, key=by_card):
        table.lay(play.player, play.card)


def hand_faults(game: Game, state: State) -> Iterator[Fault]:
    """Every turn costs every hand the same number of cards."""
    played = state.turns_played
    for player, hand in state.hands.items():
        if played is None:
            hint = f"no number of turns leaves that many of {game.hand_size}"
        elif played <= game.turn_count and len(hand) != game.cards_left(played):
            hint = f"after {count(played, 'turn')} a hand holds {game.cards_left(played)}"
        else:
            continue
        message = f"{player} holds {count(len(hand), 'card')}, but {hint}."
        yield Fault("inconsistent_state", pointer("hands", player), message)


def round_is_over(
    game: Game, turns_played: int, hands: CardsByPlayer, pile_sizes: Iterable[int]
) -> bool:
    return turns_played >= game.turn_count


RULEBOOK = Rulebook(
    hand_size=10,
    setting_faults=lambda rules: (),
    deck=lambda cards_in_hands: ALL_CARDS,
    deal=deal,
    passes_hands=False,
    closest=closest,
    why=why,
    slots=lambda row, marked: len(row),
    rows_ascend=True,
    marker=None,
    play_turn=play_turn,
    cards_per_turn=(1,),
    reveal="together",
    next_seat=None,
    hand_faults=hand_faults,
    round_is_over=round_is_over,
    hand_weight=0,
    round_count=None,
)

DESCRIPTION = Description(
    id="classic",
    name="Classic",
    summary="Everyone reveals a card, the lowest is placed first, and a sixth card takes its row.",
    rulings=(
        "Tied players share the place and the win.",
        "With a fixed number of rounds the target is ignored.",
        "Cards per hand, cards per row and one point a card are our own house settings.",
        "A game has at most one variant each for the deal, the placement and the play; open takes "
        "no deal variant, and hand, double and doublets take no other at all.",
    ),
)
