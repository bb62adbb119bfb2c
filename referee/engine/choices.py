"""The questions that come up in a turn, and matching them with the players' choices."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from referee.engine.cards import Cards
from referee.engine.faults import Fault, Refusal, pointer
from referee.engine.state import Choice
from referee.text.phrases import Phrase, say

# The fields of a `Choice` that can hold an answer.
CHOICE_KINDS = tuple(field.name for field in fields(Choice) if field.name not in ("player", "card"))


class Offer(NamedTuple):
    """One legal answer to a question, with the cards that it takes and what they cost."""

    answer: Any
    taken: Cards = ()
    points: int = 0


class Question(NamedTuple):
    """Something that only a player can decide. The offers are in the order to show them in."""

    player: str
    # The card that the question is about, or the two cards to choose between.
    cards: Cards
    # The field of `Choice` that answers it.
    kind: str
    offers: Sequence[Offer]
    # Says why an answer that is not on offer is illegal.
    objection: Callable[["Question", Any], Phrase] = lambda question, answer: say(
        "That is not one of the possible choices."
    )

    @property
    def named_card(self) -> int | None:
        """The card that the question is about, or None if it is about two."""
        return self.cards[0] if len(self.cards) == 1 else None

    def choice(self, offer: Offer) -> Choice:
        """Return the choice that a caller would send to pick this offer."""
        return Choice(self.player, card=self.named_card, **{self.kind: offer.answer})

    def offer_for(self, answer: object, at: str) -> int:
        """Return the index of the offer that a player's answer picks.

        Raises Refusal if the answer is not on offer. `at` is the answer's pointer.
        """
        in_order = tuple(sorted(answer)) if isinstance(answer, list | tuple) else answer
        for index, offer in enumerate(self.offers):
            if offer.answer == in_order:
                return index
        raise Refusal(Fault("illegal_choice", at, self.objection(self, answer), self.player))


def kinds_of(choice: Choice) -> list[str]:
    """List the fields of a choice that hold an answer. A legal choice has exactly one."""
    return [kind for kind in CHOICE_KINDS if getattr(choice, kind) is not None]


class GivenChoices:
    """The choices that came with a turn. Each answers at most one question."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.unused = dict(enumerate(choices))

    def take(self, player: str, cards: Cards, kind: str) -> tuple[Any, str] | None:
        """Use up the choice that answers a question. Return its answer and pointer, or None.

        A choice that names one of the `cards` is preferred to one that names no card.
        """
        found = None
        for index, choice in self.unused.items():
            if choice.player == player and getattr(choice, kind) is not None:
                if choice.card in cards:
                    found = index
                    break
                if choice.card is None and found is None:
                    found = index
        if found is None:
            return None
        return getattr(self.unused.pop(found), kind), f"/choices/{found}/{kind}"

    def has(self, player: str, kind: str) -> bool:
        """Return whether a player has an unused choice of this kind."""
        return any(
            c.player == player and getattr(c, kind) is not None for c in self.unused.values()
        )

    def unused_choice_faults(self) -> Iterator[Fault]:
        """Yield a fault for each choice that answered no question."""
        for index, choice in self.unused.items():
            player, card = choice.player, choice.card
            message = (
                say("{player} has no such choice to make in this turn.", player=player)
                if card is None
                else say(
                    "{player} has no such choice to make for the {card} in this turn.",
                    player=player,
                    card=card,
                )
            )
            yield Fault("unneeded_choice", pointer("choices", index), message, player)
