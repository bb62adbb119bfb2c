"""Everything that can be wrong with a turn's plays and choices before a card is laid."""

from collections.abc import Iterator, Sequence

from referee.engine.choices import kinds_of
from referee.engine.classic import not_held
from referee.engine.faults import Fault, pointer
from referee.engine.game import Game
from referee.engine.seating import unknown_player
from referee.engine.state import CardsByPlayer, Choice, Play
from referee.text.phrases import Phrase, either, plural, say, sentences


def play_faults(
    game: Game, players: Sequence[str] | None, due: Sequence[str], plays: Sequence[Play]
) -> Iterator[Fault]:
    """Check that those who are `due` to play, and nobody else, played the right number of cards."""
    allowed = game.rulebook.cards_per_turn
    played = dict.fromkeys(due, 0)
    misnamed = False
    for index, play in enumerate(plays):
        name = play.player
        if players is not None and name not in players:
            yield unknown_player(name, players, "plays", index, "player")
        elif due and name not in due:
            misnamed = True
            yield out_of_turn(name, due[0], pointer("plays", index, "player"))
        else:
            played[name] = played.get(name, 0) + 1
            if played[name] > allowed[-1]:
                message = sentences(
                    say("{player} plays too many cards.", player=name), cards_due(allowed)
                )
                yield Fault("too_many_plays", pointer("plays", index), message, name)
    for name, number in played.items():
        if number < allowed[0] and not misnamed:
            message = sentences(
                say("A card is missing for {player}.", player=name), cards_due(allowed)
            )
            yield Fault("missing_play", "/plays", message, name)
    if not plays and not played:
        yield Fault("missing_play", "/plays", say("No card is played; reveal at least one."))


def cards_due(allowed: Sequence[int]) -> Phrase:
    """Say how many cards a player plays in a turn."""
    return plural(
        "A player plays {number} card in a turn.",
        "A player plays {number} cards in a turn.",
        allowed[-1],
        number=either(allowed),
    )


def out_of_turn(player: str, mover: str, at: str) -> Fault:
    message = say("It is {mover}'s turn, not {player}'s.", mover=mover, player=player)
    return Fault("out_of_turn", at, message, player)


def choice_faults(
    players: Sequence[str] | None, plays: Sequence[Play], choices: Sequence[Choice]
) -> Iterator[Fault]:
    """Check that each choice is a player's, and decides exactly one thing."""
    for index, choice in enumerate(choices):
        if players is not None and choice.player not in players:
            yield unknown_player(choice.player, players, "choices", index, "player")
        elif players is None and all(play.player != choice.player for play in plays):
            # The name is probably misspelt. Say so now, or the turn would just ask again.
            message = say(
                "{player} plays no card in this turn, and so has no choice to make.",
                player=choice.player,
            )
            yield Fault("unneeded_choice", pointer("choices", index), message, choice.player)
        if len(kinds_of(choice)) != 1:
            message = say("Each choice must name exactly one thing, such as a row.")
            yield Fault("illegal_choice", pointer("choices", index), message, choice.player)


def hand_play_faults(hands: CardsByPlayer, plays: Sequence[Play]) -> Iterator[Fault]:
    """Check that each card played is in its player's hand, where that hand is known."""
    for index, play in enumerate(plays):
        hand = hands.get(play.player)
        if hand is not None and play.card not in hand:
            message = not_held(play.player, play.card, hand)
            yield Fault("card_not_in_hand", pointer("plays", index, "card"), message, play.player)
