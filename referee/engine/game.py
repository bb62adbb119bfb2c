"""Rules made ready to play: the variants composed, the deck built, the defaults filled in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from referee.engine import classic
from referee.engine.faults import Fault, pointer, refuse, within
from referee.engine.position import Hands, Position
from referee.engine.rulebook import Description, Rulebook
from referee.engine.setup import Setup
from referee.engine.state import Rules, State
from referee.engine.variants import VARIANTS, combination_faults
from referee.text.phrases import say


@dataclass(eq=False, kw_only=True)
class Game(Setup):
    """One set of rules at one size of table, ready to play. `set_up` makes it.

    It holds nothing that changes during play, so many games can share one.
    """

    rulebook: Rulebook

    def position(self, state: State) -> Position:
        """Convert a caller's state to a position. The state must come from `completed_state`."""
        players, extras = tuple(state.scores), self.rulebook.extras
        hands: Hands = ()
        if state.hands:
            hands = tuple([tuple(state.hands[p]) if p in state.hands else None for p in players])
        pile_sizes: tuple[int, ...] = ()
        if self.rulebook.piles_end_round:
            pile_sizes = tuple(len(state.taken.get(player, ())) for player in players)
        rows = tuple(map(tuple, state.rows))
        value = extras.read(state) if extras else None
        return Position(players, rows, state.marker, state.turns_played, hands, pile_sizes, value)

    def extra_field(self, players: Sequence[str], value: object) -> dict[str, Any]:
        """Convert a position's `extras` to the keyword argument that a `State` takes for them."""
        extras = self.rulebook.extras
        return {extras.field: extras.write(players, value)} if extras else {}

    def seen_from(self, seat: int | None, position: Position) -> Position:
        """Return the position without what this seat cannot know, such as the other hands.

        A seat of None is an onlooker, who sees no hand.
        """
        extras = self.rulebook.extras
        hands = tuple([hand if at == seat else None for at, hand in enumerate(position.hands)])
        return position._replace(
            hands=() if seat is None else hands,
            extras=extras and extras.seen_from(seat, position.extras),
        )

    def round_is_over(self, position: Position) -> bool | None:
        """Return whether the round is over, or None if the position does not tell."""
        if self.rulebook.round_end:
            return self.rulebook.round_end(self, position)
        played = position.turns_played
        return None if played is None else self.is_played_out(played)

    def is_played_out(self, turns_played: int) -> bool:
        """Return whether a round of fixed length is over after that many turns.

        It is always False where a round has no fixed length.
        """
        return self.turn_count is not None and turns_played >= self.turn_count

    def hand_points(self, hand: Iterable[int]) -> int:
        """Return what the cards still in a hand cost when the round ends."""
        return self.rulebook.hand_weight * self.points(hand)

    @property
    def ends_at_target(self) -> bool:
        """Whether a total ends the game, rather than a fixed number of rounds."""
        return self.rulebook.round_count is None and self.rules.round_count is None

    @property
    def last_round(self) -> int | None:
        """The number of the round that ends the game.

        None if a total ends it, or if the number of players is not known.
        """
        if self.rulebook.round_count is None:
            return self.rules.round_count
        return self.rulebook.round_count(self.player_count) if self.player_count else None

    def is_over(self, rounds_played: int, scores: Mapping[str, int]) -> bool | None:
        """Return whether the game ends after that many complete rounds, or None if unknown."""
        if not self.ends_at_target:
            return None if self.last_round is None else rounds_played >= self.last_round
        highest = max(scores.values(), default=0)
        if self.rules.end_when == "above_target":
            return highest > self.rules.target
        return highest >= self.rules.target


@lru_cache(maxsize=256)
def set_up(rules: Rules, player_count: int, *, all_known: bool = True) -> Game:
    """Combine the variants and settings into a game for this many players.

    If not `all_known`, `player_count` is only how many are known to play, and there may be more.
    Raises Refusal, pointing into `/rules` or at `/players`, if the game cannot be played.
    """
    refuse(within("/rules", combination_faults(rules.variants)))
    variants = [VARIANTS[name] for name in rules.variants]
    rulebook = classic.RULEBOOK
    for variant in variants:
        rulebook = variant.change(rulebook)
    game = _build_game(rules, rulebook, player_count if all_known else None)
    seated = player_count if all_known else max(player_count, 2)
    table_size = list(player_count_faults([*variants, classic.DESCRIPTION], seated))
    refuse(
        [
            *within("/rules", rulebook.setting_faults(game.rules)),
            *(table_size or _deck_size_faults(game, seated)),
        ]
    )
    return game


def _build_game(rules: Rules, rulebook: Rulebook, player_count: int | None) -> Game:
    hand_size = rules.hand_size or rulebook.hand_size
    return Game(
        rules=replace(rules, hand_size=hand_size),
        rulebook=rulebook,
        placing=rulebook,
        player_count=player_count,
        hand_size=hand_size,
        turn_count=None if rulebook.round_end else hand_size // rulebook.cards_per_turn[0],
        deck=rulebook.deck(hand_size * player_count if player_count else None),
        row_lengths=rulebook.row_lengths(rules),
    )


def player_count_faults(descriptions: Iterable[Description], player_count: int) -> Iterator[Fault]:
    """Yield a fault if the strictest of these variants is not for this many players."""
    strictest = min(descriptions, key=lambda description: len(description.players))
    if player_count not in strictest.players:
        message = say(
            "“{name}” is for {fewest} to {most} players, not {given}.",
            name=strictest.name,
            fewest=strictest.players[0],
            most=strictest.players[-1],
            given=player_count,
        )
        yield Fault("player_count", pointer("players"), message)


def _deck_size_faults(game: Game, player_count: int) -> Iterator[Fault]:
    """Yield a fault if the deck is too small to deal every hand and start the rows."""
    # Equal starters share a row, so at worst every row but the last starts with all the copies of
    # a card.
    starters = (len(game.row_lengths) - 1) * max(game.copies.values()) + 1
    spare = len(game.deck) - starters
    if game.hand_size * player_count > spare:
        message = say(
            "The deck's {cards} cards cannot fill {players} hands of {size} and start the rows. "
            "Play with at most {most} players, or with hands of at most {largest}.",
            cards=len(game.deck),
            players=player_count,
            size=game.hand_size,
            most=spare // game.hand_size,
            largest=spare // player_count,
        )
        yield Fault("player_count", pointer("players"), message)
