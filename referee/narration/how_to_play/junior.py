"""The three ways to play Junior."""

from referee.text.phrases import say

_COLLECTING = (
    say(
        "Your card must go to a row that still lacks at least one of the card's animals. If "
        "several rows do, you choose; an empty row always does. Only if every row already has all "
        "of the card's animals may you put it in any row."
    ),
    say(
        "If the row now shows all six animals, you take the whole row, with your own card, and put "
        "it on your pile. That row is then empty again."
    ),
)

_ENDING = say(
    "The game ends when the last card has been placed. Tied players share the win. It is our own "
    "ruling that cards left in the rows count for nobody."
)

BASIC = (
    say(
        "Whoever collects the most cards wins. There are six kinds of animal, and each of the 52 "
        "cards shows one, two or three of them. Shuffle the cards into a face-down pile, and "
        "leave room for four rows, which start empty. Play goes clockwise. On your turn, turn up "
        "the top card of the pile."
    ),
    *_COLLECTING,
    _ENDING,
)

_HAND_OF_THREE = say(
    "Deal three cards to each player, and put the rest in a face-down pile. Play goes clockwise. "
    "On your turn, play one card from your hand, and then draw a new one as long as the pile "
    "lasts."
)

ADVANCED = (
    say(
        "Whoever collects the most cards wins, unless you agree beforehand that the fewest win. "
        "There are six kinds of animal, and each of the 52 cards shows one, two or three of them. "
        "Leave room for four rows, which start empty."
    ),
    _HAND_OF_THREE,
    *_COLLECTING,
    _ENDING,
)

_MATCHING = (
    say(
        "Your card must go at the end of a row whose last card shows at least one of the same "
        "animals. If several rows match, you choose. If that row already has five cards, you take "
        "them, and your card starts the row again."
    ),
    say(
        "If your card matches no row, you take a row of your choice, and your card starts it "
        "again. Cards that you take go on your pile. It is our own ruling that you may play such a "
        "card even if another in your hand would match."
    ),
)

PRO = (
    say(
        "Whoever takes the fewest cards wins. There are six kinds of animal, and each of the 52 "
        "cards shows one, two or three of them. Turn up four cards to start four rows."
    ),
    _HAND_OF_THREE,
    *_MATCHING,
    _ENDING,
)
