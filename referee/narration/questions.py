"""Wording the question that a paused turn asks, and the answers on offer."""

from collections.abc import Iterator

from referee.engine.choices import Offer, Question
from referee.engine.game import Game
from referee.engine.state import Choice
from referee.engine.step import Pause
from referee.narration import special_cards
from referee.narration.answers import Note, Option, Pending
from referee.narration.events import cost
from referee.narration.steps import whole_table
from referee.text.phrases import Phrase, listing, plural, say


def pending(game: Game, pause: Pause) -> Pending[int, Choice]:
    """Describe the choice that a paused turn waits for."""
    table, question = pause.table, pause.question
    return Pending(
        player=question.player,
        card=question.cards[0],
        kind=question.kind,
        rows=table.rows,
        marker=table.marker,
        options=[
            Option(
                question.choice(offer), offer.taken, offer.points, offered(game, question, offer)
            )
            for offer in question.offers
        ],
        text=asked(question),
        table=whole_table(game, table.position()),
    )


def asked(question: Question) -> Phrase:
    """Say who must decide what."""
    facts = {"player": question.player, "card": question.cards[0]}
    match question.kind:
        case "row":
            return say("{player} must choose a row for the {card}.", **facts)
        case "first":
            return say("{player} must choose the card to place first.", **facts)
        case "keep":
            return say("{player} must choose which taken cards go into the hand.", **facts)
        case "special":
            return say("{player} may use a special card with the {card}.", **facts)
        case "exchange":
            return say("{player} may exchange a special card.", **facts)
        case "x_card":
            return say("{player} must choose the card for the X row.", **facts)
    raise NotImplementedError(question.kind)


def offered(game: Game, question: Question, offer: Offer) -> Phrase:
    """Return the label of one offer, such as "Row 2: take 37 (1 bullhead)"."""
    answer, price = offer.answer, cost(game, offer.points)
    match question.kind:
        case "row" if offer.taken:
            return plural(
                "Row {row}: take {cards} ({cost})",
                "Row {row}: take {cards} ({cost})",
                len(offer.taken),
                row=answer,
                cards=listing(offer.taken),
                cost=price,
            )
        case "row":
            return say("Row {row}: take nothing", row=answer)
        case "first":
            return say("Place the {card} first", card=answer)
        case "keep" if answer:
            return plural(
                "Keep {cards} in hand ({cost})",
                "Keep {cards} in hand ({cost})",
                len(answer),
                cards=listing(answer),
                cost=price,
            )
        case "keep":
            return say("Keep nothing ({cost})", cost=price)
        case "special":
            return special_cards.offered(answer, price)
        case "exchange":
            return special_cards.exchange_offered(answer)
        case "x_card":
            return say("Put the {card} in the X row ({cost})", card=answer, cost=price)
    raise NotImplementedError(question.kind)


def further_takes(game: Game, pause: Pause) -> Iterator[Note]:
    """Warn of a row that costs more than its own cards, because of where the cow lands."""
    question = pause.question
    for index, offer in enumerate(question.offers):
        if extra := pause.table.full_cost(question, index) - offer.points:
            message = say(
                "Choosing row {row} sends the cow to a full row, which {player} takes too "
                "({cost}).",
                row=offer.answer,
                player=question.player,
                cost=cost(game, extra),
            )
            yield Note("further_take", message)
