"""Nifty: two cards a turn, placed one after the other in the order their owner chooses."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.engine.choices import Offer, Question
from referee.engine.classic import by_card
from referee.engine.events import WentFirst
from referee.engine.faults import Fault
from referee.engine.rulebook import Variant
from referee.engine.state import Play, Rules
from referee.engine.table import Table
from referee.text.phrases import Phrase, say, say_in


def pairs(plays: Sequence[Play]) -> list[list[Play]]:
    """Group the plays by player, in the order of each player's lower card."""
    by_player = defaultdict(list)
    for play in sorted(plays, key=by_card):
        by_player[play.player].append(play)
    return list(by_player.values())


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """Let each player in turn place both cards, after choosing which goes first."""
    for low, high in pairs(plays):
        player, pair = low.player, (low.card, high.card)
        offers = [Offer(card) for card in pair]
        first, _ = table.ask(Question(player, pair, "first", offers, _first_objection))
        table.record(WentFirst(player, pair[first]))
        table.lay(player, pair[first])
        table.lay(player, pair[1 - first])


def _first_objection(question: Question, card: int) -> Phrase:
    return say(
        "{player} may place only the {one} or the {other} first.",
        player=question.player,
        one=question.cards[0],
        other=question.cards[1],
    )


def setting_faults(rules: Rules) -> Iterator[Fault]:
    if rules.hand_size and rules.hand_size % 2:
        message = say(
            "Two cards are played in a turn, so a hand cannot hold {size}.", size=rules.hand_size
        )
        yield Fault("incompatible_rules", "/hand_size", message)


NIFTY = Variant(
    id="nifty",
    name=say_in("way to play", "Nifty"),
    group="play",
    players=range(2, 8),
    summary=say(
        "Everyone gets 14 cards, reveals two in each turn, and chooses which to place first."
    ),
    change=lambda rulebook: replace(
        rulebook,
        hand_size=14,
        setting_faults=setting_faults,
        play_turn=play_turn,
        parts=pairs,
        cards_per_turn=(2,),
    ),
)
