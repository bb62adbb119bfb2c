"""The variants that need only number cards, each told as its changes to the classic game."""

from referee.text.phrases import say

TACTICS = (
    say(
        "Play the classic game with a smaller deck. Use only the lowest cards: ten for each "
        "player, and four more to start the rows. Two players use the cards 1 to 24, three use 1 "
        "to 34, four use 1 to 44, and so on."
    ),
    say(
        "Every card is in play, so a card that you have not yet seen is in someone's hand. "
        "Everything else is as in the classic game."
    ),
)

LOGIC = (
    say(
        "Play the classic game, but choose your own hand. Use only the lowest cards, ten for each "
        "player and four more (1 to 34 for three players), and spread them out face up."
    ),
    say(
        "Going clockwise, pick one card at a time until everyone has ten. The four cards left over "
        "start the rows. Then play the round as usual. Before each new round, spread the cards out "
        "and pick again."
    ),
    say(
        "Our own ruling, where the rulebook is silent: the lowest of the four cards starts the top "
        "row, and the highest the bottom row. The first player listed picks first in round 1, the "
        "second in round 2, and so on."
    ),
)

TOURNAMENT = (
    say(
        "Everyone gets to play every hand once. Use only the lowest cards, ten for each player and "
        "four more, and spread them out face up. Going clockwise, pick one card at a time until "
        "everyone has ten, and write down each hand. The four cards left over start the rows."
    ),
    say(
        "Play a round of the classic game. Then put the same hands together again, and pass each "
        "one to the next player clockwise. There are as many rounds as players, and the lowest "
        "total after the last one wins."
    ),
    say(
        "Our own ruling, where the rulebook is silent: the same four cards start the rows in every "
        "round, with the lowest at the top, and reaching 66 does not end the game. The first "
        "player listed picks first."
    ),
)

PROFESSIONAL = (
    say(
        "Play the classic game, but let the rows grow at both ends. A card fits behind a row if it "
        "is higher than the row's last card, and in front of a row if it is lower than the row's "
        "first card."
    ),
    say(
        "Of all the ends where your card fits, it must go to the one with the smallest difference. "
        "If one row ends in 40 and another begins with 50, a 43 goes behind the 40, and a 48 in "
        "front of the 50. If two ends are equally close, you choose; we know that rule only at "
        "second hand."
    ),
    say(
        "A sixth card takes the row's five cards at either end, and starts the row again. So a "
        "very low card no longer lets you choose a row. You take a row of your choice only if your "
        "card fits nowhere, because it lies between the first and the last card of every row."
    ),
)

EVEN_ODD = (
    say(
        "Play the classic game with a marker. At the start of each round, put it beside the row "
        "with the lowest card. It does not count as a card of that row."
    ),
    say(
        "In the marked row, only an even card may follow an even last card, and only an odd card "
        "an odd one. It must still be higher, and closest, as usual. A card of the wrong kind is "
        "placed as if the marked row were not there. If no other row ends lower than that card, "
        "you take a row of your choice."
    ),
    say(
        "Whenever anyone takes any row, the marker moves at once, before the next card is placed. "
        "It leaves its row, and goes to whichever of the other three has the lowest last card."
    ),
    say(
        "These rules come from the Japanese distributor. The marker moves only after the played "
        "card has started its row again; we know that only at second hand. It is our own ruling "
        "that a player who chooses a row may also choose the marked one."
    ),
)

_FROM_A_FAN = say(
    "We know these rules only at second hand, from one fan's summary of the 30th anniversary box. "
    "The rulebook in your box may differ."
)

MOUNTAIN = (
    say(
        "Play the classic game with a marker. At the start of each round, put it beside row 4, the "
        "bottom row, heading up. It does not count as a card of that row."
    ),
    say(
        "The marked row runs downhill: it accepts only a card that is lower than its last card. "
        "The other rows accept only higher cards, as usual. Of the rows that accept your card, it "
        "goes to the end of the one with the smallest difference, and the marked row wins a tie. "
        "If the marked row ends in 50 and another in 40, a 44 follows the 40, but a 45 follows the "
        "50."
    ),
    say(
        "A sixth card takes its row as usual. If no row accepts your card, you take a row of your "
        "choice."
    ),
    say(
        "Whenever anyone takes any row, the marker moves one row at once, before the next card is "
        "placed. It climbs from row 4 to row 1, turns round, walks back down to row 4, and so on. "
        "The cards stay as they lie, so a row can rise and fall: only its last card matters."
    ),
    _FROM_A_FAN,
)

JUMPING_COW = (
    say(
        "Play the classic game with a cow. At the start of each round, put it in the row with the "
        "lowest card. The cow has no number, so it does not change which row a card goes to, and "
        "nobody ever takes it."
    ),
    say(
        "The cow fills one of the five places in its row. Four cards and the cow make a full row, "
        "so the next card to go there takes those four and starts the row again."
    ),
    say(
        "Whenever a card goes to the cow's row, whether it joins the row or takes it, the cow "
        "jumps at once. It lands in whichever of the other three rows has the lowest last card. "
        "Cards that go to other rows do not move it."
    ),
    say(
        "If the cow lands in a row that already has five cards, the player who made it jump takes "
        "the first four of them, and only the highest stays. The cow then jumps again by the same "
        "rule, which can cost that player more cards."
    ),
    _FROM_A_FAN,
)

NIFTY = (
    say(
        "Play the classic game with hands of 14 cards. In each turn, everyone chooses two cards in "
        "secret and reveals both, so a round has seven turns."
    ),
    say(
        "Whoever revealed the lowest card places both of their cards, one after the other, and "
        "chooses which goes first. Next comes whoever has the lowest card still waiting, and so "
        "on. If Ann reveals 5 and 90, and Bob 20 and 30, even Ann's 90 is placed before Bob's "
        "cards. Each card joins or takes a row by the usual rules."
    ),
)

OPEN = (
    say(
        "Play the classic game, but show your cards one after the other. The card 1 is not dealt; "
        "use it to mark who leads. The first player listed leads the first turn."
    ),
    say(
        "The leader lays a card face up, and the others follow clockwise, each seeing the cards "
        "before theirs. When everyone has shown a card, the cards are placed as usual, from the "
        "lowest to the highest."
    ),
    say(
        "After every turn, the lead passes to the next player clockwise. It is our own ruling that "
        "it simply carries on from one round to the next."
    ),
)

HAND = (
    say(
        "The whole game is one deal. Give everyone 14 cards, and start four rows. Cards are not "
        "revealed together: the first player listed begins, and play goes clockwise. On your "
        "turn, play one or two cards face up, and place them at once, in the order you like, by "
        "the rules of the classic game."
    ),
    say(
        "When you take a row, you decide for each of its cards whether it goes on your pile or "
        "into your hand, to be played again. Your hand may never hold more than 16 cards."
    ),
    say(
        "The game ends when someone has no cards in hand, or more than 20 cards in their pile. "
        "Each bullhead in your pile then costs one point, and each bullhead still in your hand "
        "costs two. The lowest total wins."
    ),
    say(
        "Our own ruling, where the rulebook is unclear: the game ends only once everyone has had "
        "the same number of turns. You choose both of your cards before placing either, so a card "
        "that you have just picked up cannot be the second."
    ),
)

_TWINS = (
    say(
        "Twins lie on top of each other and fill one place in a row, but both count when the row "
        "is taken. Twins that are revealed in the same turn are placed together. A card whose twin "
        "is the last card of a row goes on top of it. If its twin lies further inside a row, the "
        "card is placed as usual. Twins among the starting cards share a row, and another card is "
        "turned up."
    ),
    say(
        "If two players reveal twins that must take a row, each of them scores half of its "
        "bullheads, rounded up: a row with seven bullheads costs each of them four points. The "
        "twins start the row again."
    ),
    say(
        "Our own ruling, where the rulebook is silent: a card that goes on top of its twin never "
        "takes the row, even a full one. When twins must choose a row, the player listed first "
        "chooses."
    ),
)

DOUBLE = (
    say(
        "Play the classic game with two whole decks shuffled together, so that every card comes "
        "twice. Two cards with the same number are twins."
    ),
    *_TWINS,
)

DOUBLETS = (
    say(
        "Play the classic game with nine more cards from a second deck: 11, 22, 33 and so on up to "
        "99. Two cards with the same number are twins."
    ),
    *_TWINS,
)
