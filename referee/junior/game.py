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
        """Whose move it is, so many turns after the first player's or the one named."""
        if self.players is None or turns_played is None:
            return None
        seat = self.players.index(counted_from) if counted_from else 0
        return self.players[(seat + turns_played) % len(self.players)]

    def most_to_draw(self, turns_played: int | None) -> int:
        """The size of the draw pile; for what is not known, the largest it can be."""
        in_hands = self.mode.hand_size * (len(self.players) if self.players else 2)
        return max(0, self.turn_count - in_hands - (turns_played or 0))

    def is_over(self, turns_played: int | None, draw_pile: Sequence[Card] | None) -> bool | None:
        """The last card ends the game. Without hands, that is the last of the pile."""
        if turns_played is not None:
            return turns_played >= self.turn_count
        return None if draw_pile is None or self.mode.hand_size else not draw_pile

    def cards_held(self, player: str, turns_played: int | None) -> int | None:
        """The size of a hand, if it follows: full, until its last turns use it up."""
        if self.players is None or turns_played is None:
            return None
        turns_left = sum(
            self.mover(turn) == player for turn in range(turns_played, self.turn_count)
        )
        return min(self.mode.hand_size, turns_left)

    def animal_faults(self, card: Card, *path: str | int) -> Iterator[Fault]:
        for index, animal in enumerate(card):
            if animal not in self.rules.animals:
                message = say(
                    "“{animal}” is not among this deck's animals: {animals}.",
                    animal=name_of(animal),
                    animals=listing(map(name_of, self.rules.animals)),
                )
                yield Fault("card_not_in_deck", pointer(*path, index), message)


def seat(rules: Rules, names: Sequence[str], *, all_known: bool = True, at: str = "") -> Game:
    """The game for these players, or a Refusal. `at` points to where both were given."""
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
