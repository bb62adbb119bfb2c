"""The games that come in a box of their own: the special cards, and X nimmt!"""

from referee.text.phrases import say

SPECIAL_CARDS = (
    say(
        "Play two rounds of the classic game with hands of twelve cards; the lowest total then "
        "wins. There are also 28 special cards, four each of seven kinds. Everyone gets three at "
        "the start of each round, and keeps any left from the first. When your revealed card is "
        "due to be placed, you may use one of them."
    ),
    say(
        "“5th Row”: your card starts a fifth row, unless there already is one. The next player to "
        "take any row takes their own card too, so that row is gone and four remain."
    ),
    say(
        "“7 nimmt!”: lay it beside a row, and then place your card as usual. Until that row is "
        "taken, it has room for six cards, and only the seventh takes it."
    ),
    say(
        "“Insert”: put your card in front of a row or between two of its cards, so that the row "
        "still rises. If the row was full, you take everything but its last card, your own card "
        "included."
    ),
    say(
        "“Replace”: return your revealed card to your hand, and place another card from your hand "
        "at once, however high it is."
    ),
    say(
        "“Shift”: move one card on the table to another row, to the place where that row still "
        "rises. Then place your card as usual."
    ),
    say(
        "“Stop”: block a row, and then place your card. All cards are placed as if a blocked row "
        "were not there, and nothing leaves it, until anyone takes another row. At most two rows "
        "are blocked at a time."
    ),
    say(
        "“Negative = Positive”: when your card takes a row, name one of the cards that you take. "
        "Its bullheads are subtracted from your points instead of added. Your points for the round "
        "never fall below 0."
    ),
    say(
        "After you have taken cards, you may discard one special card and draw a new one. When "
        "there are none left to draw, the discarded ones are shuffled."
    ),
    say(
        "Our own rulings, where the rulebook is silent: a row can have only one “7 nimmt!”, and a "
        "blocked row cannot be given one. “Shift” cannot move a row's only card, or move a card "
        "into a full row. With five rows, a player who takes cards after “Insert” also takes the "
        "whole row. If there are too few special cards for the second round, everyone gets the "
        "same number, which may be none."
    ),
)

X_NIMMT = (
    say(
        "X nimmt! has the cards 1 to 100, hands of eight, and only three rows, each started with "
        "one card. Cards are revealed and placed as in the classic game, but the rows are shorter: "
        "the third card takes row 1, the fourth takes row 2, and the fifth takes row 3. A card "
        "that is too low for every row takes a row of your choice. Either way, your card starts "
        "that row again."
    ),
    say(
        "When you take a row, choose one of its cards and lay it at the end of your own X row, in "
        "front of you. The other cards go into your hand, to be played again."
    ),
    say(
        "Your X row can be any length, but it must rise. If the new card is lower than its last "
        "card, the whole old X row goes on your X pile, and the new card starts a new X row."
    ),
    say(
        "The round ends after a turn that leaves someone with no cards in hand. Each bullhead in "
        "your hand then costs one point, each in your X pile costs two, and your X row costs "
        "nothing. After two rounds, the lowest total wins."
    ),
    say(
        "We know two of these rules only at second hand, from reviews: that a low card may take "
        "any row, and that the last turn is played to its end. It is our own ruling that the cards "
        "have the classic bullheads, that you may choose a lower card for your X row even if a "
        "higher one would fit, and that tied players share the win."
    ),
)
