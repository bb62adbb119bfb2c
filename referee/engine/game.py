"""Rules made ready to play: the variants composed, the deck built, the defaults filled in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from referee.engine import classic
from referee.engine.faults import Fault, pointer, refuse, within
from referee.engine.position import Position
from referee.engine.rulebook import Description, Rulebook
from referee.engine.setup import Setup
from referee.engine.state import Rules, State
from referee.engine.variants import VARIANTS, combination_faults
from referee.text.phrases import say


@dataclass(eq=False, kw_only=True)
class Game(Setup):
    """One set of rules at one size of table."""

    rulebook: Rulebook

    def position(self, state: State) -> Position:
        """Of a completed state, which has a score for every player."""
        players, hands, extras = tuple(state.scores), state.hands, self.rulebook.extras
        return Position(
            players,
            tuple(map(tuple, state.rows)),
            state.marker,
            state.turns_played,
            tuple([tuple(hands[p]) if p in hands else None for p in players]) if hands else (),
            tuple(len(state.taken.get(p, ())) for p in players if self.rulebook.piles_end_round),
            extras and extras.read(state),
        )

    def extra_field(self, players: Sequence[str], kept: object) -> dict[str, Any]:
        """What a position keeps for its variant, as the field of a state."""
        extras = self.rulebook.extras
        return {extras.field: extras.write(players, kept)} if extras else {}

    def seen_from(self, seat: int | None, position: Position) -> Position:
        """Without what that seat cannot know; None is an onlooker."""
        extras = self.rulebook.extras
        hands = tuple([hand if at == seat else None for at, hand in enumerate(position.hands)])
        return position._replace(
            hands=() if seat is None else hands,
            extras=extras and extras.seen_from(seat, position.extras),
        )

    def round_is_over(self, position: Position) -> bool | None:
        """None if the position does not tell."""
        if self.rulebook.open_end:
            return self.rulebook.open_end(self, position)
        played = position.turns_played
        return None if played is None else self.is_played_out(played)

    def is_played_out(self, turns_played: int) -> bool:
        """Whether that many turns end a round, whatever happened in them."""
        return self.turn_count is not None and turns_played >= self.turn_count

    def closing_points(self, hand: Iterable[int]) -> int:
        """What the cards still in a hand cost when the round ends."""
        return self.rulebook.hand_weight * self.points(hand)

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
    game = _game(rules, rulebook, player_count if all_known else None)
    seated = player_count if all_known else max(player_count, 2)
    table_size = list(player_count_faults([*variants, classic.DESCRIPTION], seated))
    refuse(
        [
            *within("/rules", rulebook.setting_faults(game.rules)),
            *(table_size or _deck_size_faults(game, seated)),
        ]
    )
    return game


def _game(rules: Rules, rulebook: Rulebook, player_count: int | None) -> Game:
    hand_size = rules.hand_size or rulebook.hand_size
    return Game(
        rules=replace(rules, hand_size=hand_size),
        rulebook=rulebook,
        placing=rulebook,
        player_count=player_count,
        hand_size=hand_size,
        turn_count=None if rulebook.open_end else hand_size // rulebook.cards_per_turn[0],
        deck=rulebook.deck(hand_size * player_count if player_count else None),
        row_lengths=rulebook.row_lengths(rules),
    )


def player_count_faults(ways: Iterable[Description], player_count: int) -> Iterator[Fault]:
    strictest = min(ways, key=lambda way: len(way.players))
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
    # Every row but the last may start with all the copies of a card.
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
