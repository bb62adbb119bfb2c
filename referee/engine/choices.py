"""Matching the choices that players gave to the questions that a turn asks."""

from collections.abc import Iterator, Sequence
from typing import get_args

from referee.engine.faults import Fault, Refusal, pointer
from referee.engine.state import Choice
from referee.engine.table import Kind, Offer, Question
from referee.engine.words import count, listing

KINDS: tuple[Kind, ...] = get_args(Kind)


def kinds_of(choice: Choice) -> list[Kind]:
    return [kind for kind in KINDS if getattr(choice, kind) is not None]


def as_choice(question: Question, offer: Offer) -> Choice:
    """The choice that would pick this offer."""
    if isinstance(offer.answer, tuple):
        return Choice(question.player, card=question.card, keep=offer.answer)
    if question.kind == "first":
        return Choice(question.player, first=offer.answer)
    return Choice(question.player, card=question.card, row=offer.answer)


class GivenChoices:
    """One turn's choices, each used once."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._unused = dict(enumerate(choices))

    def answer(self, question: Question) -> int | None:
        """The index of the offer chosen, or None if no choice is for this question."""
        position = self._find(question) if self._unused else None
        if position is None:
            return None
        given = getattr(self._unused.pop(position), question.kind)
        answer = tuple(sorted(given)) if question.kind == "keep" else given
        for index, offer in enumerate(question.offers):
            if offer.answer == answer:
                return index
        at = pointer("choices", position, question.kind)
        raise Refusal(Fault("illegal_choice", at, _what_is_legal(question), question.player))

    def leftover_faults(self) -> Iterator[Fault]:
        for position, choice in self._unused.items():
            about = "" if choice.card is None else f" for the {choice.card}"
            message = (
                f"The rules ask {choice.player} for no such `{kinds_of(choice)[0]}` choice{about} "
                "in this turn; leave it out."
            )
            yield Fault("unneeded_choice", pointer("choices", position), message, choice.player)

    def _find(self, question: Question) -> int | None:
        """A choice that names the card goes before the first one that names none."""
        cards = [o.answer for o in question.offers] if question.kind == "first" else [question.card]
        unnamed = None
        for position, choice in self._unused.items():
            if choice.player == question.player and getattr(choice, question.kind) is not None:
                if choice.card in cards:
                    return position
                if choice.card is None and unnamed is None:
                    unnamed = position
        return unnamed


def _what_is_legal(question: Question) -> str:
    player, card, kind, offers = question
    if kind == "keep":
        most = offers[-1]
        limit = count(len(most.answer), "card") if isinstance(most.answer, tuple) else ""
        return f"{player} may keep up to {limit} of {listing(most.taken)}, each once."
    answers = listing(sorted(offer.answer for offer in offers), "or")
    if kind == "first":
        return f"{player} may place only the {answers} first."
    return f"{player}'s {card} may go only to row {answers}."
