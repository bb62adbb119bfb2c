"""Hand: players take turns, and may pick up the cards they take."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from referee.engine.cards import Cards
from referee.engine.choices import Offer, Question
from referee.engine.classic import holds
from referee.engine.faults import Fault, pointer
from referee.engine.position import Position
from referee.engine.rulebook import Variant
from referee.engine.setup import Setup
from referee.engine.state import Play, Rules, State
from referee.engine.table import Table
from referee.text.phrases import Phrase, listing, plural, say, say_in, sentences

MAX_HAND_SIZE = 16
MAX_PILE_SIZE = 20
# Every split of a row between hand and pile is offered, and each further card doubles them.
MAX_ROW_LENGTH = 5

_ROW_LIMIT = say("With these rules, a row holds at most {most} cards.", most=MAX_ROW_LENGTH)


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """Place the cards in the order played. Whoever takes a row splits it between hand and pile."""
    for play in plays:
        end, taken = table.aim(play.player, play.card)
        split = _ask_what_to_keep(table, play, taken) if taken else None
        table.put(play.player, play.card, end, taken)
        if split:
            table.charge(play.player, taken, split.points, kept=split.answer)
            table.pick_up(play.player, split.answer)


def _ask_what_to_keep(table: Table, play: Play, taken: Cards) -> Offer:
    """Ask a player which of the taken cards go into the hand, and return the offer picked."""
    room = MAX_HAND_SIZE - len(table.hand_of(play.player) or ())
    offers = _keep_offers(table.setup, taken, min(len(taken), room))
    index, _ = table.ask(Question(play.player, (play.card,), "keep", offers, _keep_objection))
    return offers[index]


@lru_cache(maxsize=64)  # An audit replays the same take once for each possible answer.
def _keep_offers(setup: Setup, taken: Cards, most: int) -> Sequence[Offer]:
    """Offer every selection of up to `most` taken cards to keep, with what the rest costs."""
    splits = [kept for size in range(most + 1) for kept in combinations(taken, size)]
    return [Offer(kept, taken, setup.points(taken) - setup.points(kept)) for kept in splits]


def _keep_objection(question: Question, kept: Cards) -> Phrase:
    most = question.offers[-1]
    return plural(
        "{player} may keep up to {count} card out of {cards}.",
        "{player} may keep up to {count} cards out of {cards}, each once.",
        len(most.answer),
        player=question.player,
        cards=listing(most.taken),
    )


def round_is_over(setup: Setup, position: Position) -> bool | None:
    """Return whether a hand is empty or a pile too large, once all have had equally many turns."""
    if position.turns_played is None:
        return None
    if not position.players or position.turns_played % len(position.players):
        return False
    return () in position.hands or any(size > MAX_PILE_SIZE for size in position.pile_sizes)


def hand_faults(setup: Setup, state: State) -> Iterator[Fault]:
    """Check that the players, the turns played and every hand are given, and the hands' sizes."""
    if state.players is None:
        yield Fault(
            "inconsistent_state",
            "/players",
            say("With these rules, the referee needs to know who is playing."),
        )
    if state.turns_played is None:
        message = say("With these rules, the referee needs to know how many turns were played.")
        yield Fault("inconsistent_state", "/turns_played", message)
    for player in state.players or ():
        hand = state.hands.get(player)
        if hand is None:
            message = say(
                "With these rules, the referee needs to know every hand, and {player}'s is "
                "missing.",
                player=player,
            )
            yield Fault("inconsistent_state", "/hands", message)
        elif len(hand) > MAX_HAND_SIZE or (
            state.turns_played == 0 and len(hand) != setup.hand_size
        ):
            due = say(
                "A hand starts with {size} and never holds more than {most}.",
                size=setup.hand_size,
                most=MAX_HAND_SIZE,
            )
            message = sentences(holds(player, hand), due)
            yield Fault("inconsistent_state", pointer("hands", player), message)


def setting_faults(rules: Rules) -> Iterator[Fault]:
    if (rules.hand_size or 0) > MAX_HAND_SIZE:
        message = say("With these rules, a hand holds at most {most} cards.", most=MAX_HAND_SIZE)
        yield Fault("incompatible_rules", "/hand_size", message)
    if rules.row_length > MAX_ROW_LENGTH:
        yield Fault("incompatible_rules", "/row_length", _ROW_LIMIT)


HAND = Variant(
    id="hand",
    name=say_in("way to play", "Hand"),
    group="alone",
    players=range(2, 8),
    summary=say(
        "The cards are dealt once, and you play one after the other. Cards that you take may go "
        "into your hand, where they count double."
    ),
    rulings=(
        say("The game can end only when everyone has had the same number of turns."),
        say(
            "Both cards are chosen at the start of the turn, so a card that was just picked up "
            "cannot be the second."
        ),
        say("The target and a fixed number of rounds are ignored."),
        _ROW_LIMIT,
    ),
    change=lambda rulebook: replace(
        rulebook,
        hand_size=14,
        setting_faults=setting_faults,
        play_turn=play_turn,
        cards_per_turn=(1, 2),
        reveal="one_player",
        next_seat=lambda setup, round_number, turns_played: turns_played,
        hand_faults=hand_faults,
        hands_grow=True,
        round_end=round_is_over,
        piles_end_round=True,
        hand_weight=2,
        points_follow_cards=False,
        round_count=lambda player_count: 1,
    ),
)
