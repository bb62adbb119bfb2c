"""Junior's rules made ready to play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.engine.faults import Fault, pointer, refuse, within
from referee.engine.game import player_count_faults
from referee.engine.seating import duplicate_player_faults
from referee.junior.cards import DECK_SIZE, Card, name_of
from referee.junior.modes import MODES
from referee.junior.state import Rules
from referee.text.phrases import listing, say


class Game:
    """Junior's rules with every default filled in. `players` is None if not all are known."""

    def __init__(self, rules: Rules, players: Sequence[str] | None) -> None:
        self.mode = MODES[rules.mode]
        self.players = players
        self.deck_size = rules.deck_size or DECK_SIZE
        self.rules = replace(
            rules, winner=rules.winner or self.mode.winner, deck_size=self.deck_size
        )
        self.most_wins = self.rules.winner == "most"
        self.turn_count = self.deck_size - self.mode.starters

    def mover(self, turns_played: int | None, counted_from: str | None = None) -> str | None:
        """Return whose move it is after that many turns, or None if that is not known.

        The turns are counted from the first player, or from `counted_from`.
        """
        if self.players is None or turns_played is None:
            return None
        seat = self.players.index(counted_from) if counted_from else 0
        return self.players[(seat + turns_played) % len(self.players)]

    def most_to_draw(self, turns_played: int | None) -> int:
        """Return the size of the draw pile, or its maximum if the players or turns are unknown."""
        in_hands = self.mode.hand_size * (len(self.players) if self.players else 2)
        return max(0, self.turn_count - in_hands - (turns_played or 0))

    def is_over(self, turns_played: int | None, draw_pile: Sequence[Card] | None) -> bool | None:
        """Return whether the last card has been played, or None if that is not known.

        In the mode without hands, an empty draw pile tells that too.
        """
        if turns_played is not None:
            return turns_played >= self.turn_count
        return None if draw_pile is None or self.mode.hand_size else not draw_pile

    def cards_held(self, player: str, turns_played: int | None) -> int | None:
        """Return how many cards a player holds, or None if that is not known.

        A hand stays full until the draw pile runs out.
        """
        if self.players is None or turns_played is None:
            return None
        turns_left = sum(
            self.mover(turn) == player for turn in range(turns_played, self.turn_count)
        )
        return min(self.mode.hand_size, turns_left)

    def animal_faults(self, card: Card, *path: str | int) -> Iterator[Fault]:
        """Yield a fault for each animal on a card that this deck does not have."""
        for index, animal in enumerate(card):
            if animal not in self.rules.animals:
                message = say(
                    "“{animal}” is not among this deck's animals: {animals}.",
                    animal=name_of(animal),
                    animals=listing(map(name_of, self.rules.animals)),
                )
                yield Fault("card_not_in_deck", pointer(*path, index), message)


def seat(rules: Rules, names: Sequence[str], *, all_known: bool = True, at: str = "") -> Game:
    """Set up the game for these players. Raises Refusal if they cannot play by these rules.

    `at` points to the object that holds both `rules` and `players`. If not `all_known`, there may
    be more players than `names`.
    """
    game = Game(rules, names if all_known else None)
    seated = len(names) if all_known else max(len(names), 2)
    faults = [*duplicate_player_faults(names), *player_count_faults([game.mode], seated)]
    needed = game.mode.hand_size * seated + game.mode.starters
    if not faults and needed > game.deck_size:
        message = say(
            "{players} players need at least {needed} cards; the deck has {size}.",
            players=seated,
            needed=needed,
            size=game.deck_size,
        )
        faults.append(Fault("player_count", "/players", message))
    refuse(within(at, faults))
    return game
