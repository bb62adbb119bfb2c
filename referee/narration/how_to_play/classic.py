"""The classic game's rules, tips and common mistakes."""

from referee.text.phrases import say

CLASSIC = (
    say(
        "Try not to take cards. Every card shows one to seven bullheads, and each bullhead that "
        "you take is a point against you. Shuffle the cards 1 to 104 and deal ten to each player. "
        "Then turn up four more cards, one below the other, to start four rows."
    ),
    say(
        "In each turn, everyone chooses one card in secret, and all reveal them together. The "
        "cards are then placed one at a time, from the lowest to the highest, each on the rows as "
        "the card before has left them."
    ),
    say(
        "You do not choose where your card goes. Look only at the last card of each row: yours "
        "goes at the end of the row whose last card is lower than yours and closest to it."
    ),
    say(
        "A row holds five cards. If yours would be the sixth, you take those five, and your card "
        "starts the row again. If your card is lower than the last card of every row, you take a "
        "whole row of your choice, and your card starts that row again. Cards that you take go on "
        "a pile in front of you, never into your hand."
    ),
    say(
        "After ten turns the round is over. Everyone adds the bullheads in their pile to their "
        "total, and all the cards are shuffled and dealt again. The game ends after the round in "
        "which someone reaches 66 or more. The lowest total wins, and tied players share the win. "
        "In the German and French rulebooks, a total of exactly 66 does not yet end the game."
    ),
)

TIPS = (
    say(
        "Get rid of your very low and very high cards early, while the rows are still short and "
        "cheap."
    ),
    say(
        "Watch the rows that are nearly full. If someone else lays the fifth card just before "
        "yours, yours is the sixth."
    ),
    say(
        "Take a row while it is cheap. A low card that costs one bullhead now may cost many more "
        "later."
    ),
    say(
        "Think of the lower cards that others may play. They are placed before yours, and can fill "
        "or take the row that you were counting on."
    ),
    say(
        "Beware of rows with expensive cards, such as the 55. Count a row's bullheads, not its "
        "cards."
    ),
)

COMMON_MISTAKES = (
    say(
        "Putting a card between two others. A card only ever goes at the end of a row, even if it "
        "would fit a gap."
    ),
    say(
        "Returning taken cards to your hand. They stay on your pile until the round is counted, "
        "and are not played again."
    ),
    say(
        "Thinking that a low card is safe. A card that is too low for every row always takes one, "
        "however short the rows are."
    ),
)
