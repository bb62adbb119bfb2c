"""Rules made ready to play: the variants composed, the deck built, the defaults filled in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from referee.engine import classic
from referee.engine.cards import ALL_CARDS, ROW_COUNT, bullheads
from referee.engine.faults import Fault, pointer, refuse, within
from referee.engine.rulebook import Description, Rulebook
from referee.engine.state import CardsByPlayer, Rules
from referee.engine.variants import VARIANTS, combination_faults
from referee.engine.words import count


class Game:
    """One set of rules at one size of table. `player_count` is None if it is not known."""

    def __init__(self, rules: Rules, rulebook: Rulebook, player_count: int | None) -> None:
        self.rulebook = rulebook
        self.player_count = player_count
        self.hand_size = rules.hand_size or rulebook.hand_size
        self.rules = replace(rules, hand_size=self.hand_size)
        self.turn_count = self.hand_size // rulebook.cards_per_turn[0]
        self.cards_in_hands = self.hand_size * (player_count or 0)
        self.deck = rulebook.deck(self.cards_in_hands or None)
        self.copies = Counter(self.deck)
        self.has_twins = len(self.copies) < len(self.deck)
        by_bullheads = rules.scoring == "bullheads"
        self.unit = "bullhead" if by_bullheads else "point"
        self._worth = (0, *(bullheads(card) if by_bullheads else 1 for card in ALL_CARDS))

    def points(self, cards: Iterable[int]) -> int:
        total = 0
        for card in cards:
            total += self._worth[card]
        return total

    def closing_points(self, hands: CardsByPlayer) -> dict[str, int]:
        """What the cards still in hand cost when the round ends."""
        weight = self.rulebook.hand_weight
        return {player: weight * self.points(hand) for player, hand in hands.items()}

    def cards_left(self, turns_played: int) -> int:
        return self.hand_size - turns_played * self.rulebook.cards_per_turn[0]

    @property
    def ends_at_target(self) -> bool:
        return self.rulebook.round_count is None and self.rules.round_count is None

    @property
    def last_round(self) -> int | None:
        """None if the target ends the game, or if it takes the unknown number of players."""
        if self.rulebook.round_count is None:
            return self.rules.round_count
        return self.rulebook.round_count(self.player_count) if self.player_count else None

    def is_over(self, rounds_played: int, scores: Mapping[str, int]) -> bool | None:
        """Whether the game ends after that many complete rounds, or None if it cannot be known."""
        if not self.ends_at_target:
            return None if self.last_round is None else rounds_played >= self.last_round
        highest = max(scores.values(), default=0)
        if self.rules.end_when == "above_target":
            return highest > self.rules.target
        return highest >= self.rules.target

    def next_player(
        self, players: Sequence[str] | None, round_number: int, turns_played: int | None
    ) -> str | None:
        next_seat = self.rulebook.next_seat
        if next_seat is None or players is None or turns_played is None:
            return None
        return players[next_seat(self, round_number, turns_played) % len(players)]


@lru_cache(maxsize=256)
def set_up(rules: Rules, player_count: int, *, all_known: bool = True) -> Game:
    """The game for these rules, or a Refusal that points into `/rules` or at `/players`.

    Unless `all_known`, `player_count` is only the least number at the table.
    """
    refuse(within("/rules", combination_faults(rules.variants)))
    variants = [VARIANTS[name] for name in rules.variants]
    rulebook = classic.RULEBOOK
    for variant in variants:
        rulebook = variant.change(rulebook)
    game = Game(rules, rulebook, player_count if all_known else None)
    seated = player_count if all_known else max(player_count, 2)
    table_size = list(player_count_faults([*variants, classic.DESCRIPTION], seated))
    refuse(
        [
            *within("/rules", rulebook.setting_faults(game.rules)),
            *(table_size or _deck_size_faults(game, seated)),
        ]
    )
    return game


def player_count_faults(ways: Iterable[Description], player_count: int) -> Iterator[Fault]:
    strictest = min(ways, key=lambda way: len(way.players))
    if player_count not in strictest.players:
        fewest, most = strictest.players[0], strictest.players[-1]
        message = f"{strictest.name} is for {fewest} to {most} players, not {player_count}."
        yield Fault("player_count", pointer("players"), message)


def _deck_size_faults(game: Game, player_count: int) -> Iterator[Fault]:
    # Three of the four rows may each start with twins.
    starters = 2 * ROW_COUNT - 1 if game.has_twins else ROW_COUNT
    spare = len(game.deck) - starters
    if game.hand_size * player_count > spare:
        message = (
            f"The deck's {len(game.deck)} cards cannot fill {player_count} hands of "
            f"{game.hand_size} and start the rows: play with at most "
            f"{count(spare // game.hand_size, 'player')}, or with hands of at most "
            f"{spare // player_count}."
        )
        yield Fault("player_count", pointer("players"), message)
