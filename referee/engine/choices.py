"""The questions that a turn asks, and matching them with the choices that players gave."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from referee.engine.cards import Cards
from referee.engine.faults import Fault, Refusal, pointer
from referee.engine.state import Choice
from referee.text.phrases import Phrase, say

KINDS = tuple(field.name for field in fields(Choice) if field.name not in ("player", "card"))


class Offer(NamedTuple):
    """One legal answer to a question, the cards it takes, and their cost."""

    answer: Any
    taken: Cards = ()
    points: int = 0


class Question(NamedTuple):
    """Something only a player can decide. The offers are in the order to show them."""

    player: str
    # The card that it is about, or the cards between which it is.
    cards: Cards
    # The field of `Choice` that answers it.
    kind: str
    offers: Sequence[Offer]
    # Why an answer that is not on offer is illegal.
    objection: Callable[["Question", Any], Phrase] = lambda question, answer: say(
        "That is not among the choices on offer."
    )

    @property
    def named_card(self) -> int | None:
        return self.cards[0] if len(self.cards) == 1 else None

    def choice(self, offer: Offer) -> Choice:
        """The choice that would pick this offer."""
        return Choice(self.player, card=self.named_card, **{self.kind: offer.answer})

    def offer_for(self, answer: object, at: str) -> int:
        """Which offer that is. Raises Refusal, pointing `at` the answer, if it is none."""
        in_order = tuple(sorted(answer)) if isinstance(answer, list | tuple) else answer
        for index, offer in enumerate(self.offers):
            if offer.answer == in_order:
                return index
        raise Refusal(Fault("illegal_choice", at, self.objection(self, answer), self.player))


def kinds_of(choice: Choice) -> list[str]:
    return [kind for kind in KINDS if getattr(choice, kind) is not None]


class GivenChoices:
    """One turn's choices, each used once."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.unused = dict(enumerate(choices))

    def take(self, player: str, cards: Cards, kind: str) -> tuple[Any, str] | None:
        """The answer and its pointer. One that names the card goes before one that names none."""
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
        return any(
            c.player == player and getattr(c, kind) is not None for c in self.unused.values()
        )

    def leftover_faults(self) -> Iterator[Fault]:
        for position, choice in self.unused.items():
            player, card = choice.player, choice.card
            message = (
                say("The rules give {player} no such choice in this turn.", player=player)
                if card is None
                else say(
                    "The rules give {player} no such choice for the {card} in this turn.",
                    player=player,
                    card=card,
                )
            )
            yield Fault("unneeded_choice", pointer("choices", position), message, player)
