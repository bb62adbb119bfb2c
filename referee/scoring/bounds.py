"""Spotting points and totals that no game can give."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from referee.engine.faults import pointer
from referee.engine.game import Game
from referee.junior.game import Game as JuniorGame
from referee.scoring.claims import known
from referee.scoring.report import Finding, Points
from referee.text.phrases import Phrase, say


class _PointsList(dict[str, int]):
    """Points by player that print as "Ann 12, Bob 7"."""

    def __str__(self) -> str:
        return ", ".join(f"{player} {points}" for player, points in self.items())


def impossible_score(game: Game, points: Points, number: int, at: str) -> list[Finding]:
    """Return a finding if a round's points are negative, or their sum is out of bounds."""
    written = known(points)
    impossible = partial(Finding, code="impossible_score", pointer=at, round=number)
    for player, value in written.items():
        if value < 0:
            message = say(
                "{player} has {points} in round {round}, but nobody can score fewer than 0 points.",
                round=number,
                player=player,
                points=value,
            )
            return [impossible(player=player, actual=value, message=message)]
    if not (bounds := round_bounds(game)):
        return []
    least, most = bounds
    total = sum(written.values())
    if total > most or (total < least and len(written) == len(points)):
        message = say(
            "Round {round} adds up to {total} ({sheet}), but with {players} players a round must "
            "add up to between {least} and {most} points.",
            round=number,
            total=total,
            sheet=_PointsList(written),
            players=len(points),
            least=least,
            most=most,
        )
        return [impossible(actual=total, message=message)]
    return []


@lru_cache(maxsize=16)  # The sheet reader asks for every round of every possible reading.
def round_bounds(game: Game) -> tuple[int, int] | None:
    """Return the least and the most that all players together can take in one round.

    At the least, the rows end up as long as they can be and only the cheapest cards are taken.
    Return None for variants in which points are not just the worth of the cards taken.
    """
    if not game.rulebook.points_follow_cards:
        return None
    worth = sorted(game.points([card]) for card in game.deck)
    left_on_table = sum(length - 1 for length in game.row_lengths)
    least = sum(worth[: max(0, game.cards_in_hands - left_on_table)])
    return least, sum(worth[-game.cards_in_hands :])


def impossible_totals(
    game: Game, totals: Mapping[str, int], before: Mapping[str, int], at: str
) -> Iterator[Finding]:
    """Report final totals that are below their start, or too low or too high for any game."""

    def finding(player: str | None, actual: int, message: Phrase) -> Finding:
        place = at + (pointer(player) if player else "")
        return Finding(
            code="impossible_score", pointer=place, player=player, actual=actual, message=message
        )

    if below_start := [player for player, total in totals.items() if total < before.get(player, 0)]:
        for player in below_start:
            message = say(
                "{player} ends on {total}, but started on {start}, and a total cannot go down.",
                player=player,
                total=totals[player],
                start=before.get(player, 0),
            )
            yield finding(player, totals[player], message)
    elif totals and (bounds := round_bounds(game)):
        least, most = bounds
        taken = sum(total - before.get(player, 0) for player, total in totals.items())
        if taken < least and len(totals) == game.player_count:
            message = say(
                "The totals add up to {sum}, but even a single round adds up to at least {least} "
                "points.",
                sum=taken,
                least=least,
            )
            yield finding(None, taken, message)
        elif _points_in_last_rounds(game, totals, before) > most * (game.last_round or 1):
            highest = max(totals, key=totals.__getitem__)
            yield finding(highest, totals[highest], _too_high(game, highest, totals[highest], most))


def _points_in_last_rounds(game: Game, totals: Mapping[str, int], before: Mapping[str, int]) -> int:
    """Return the least that the last round must have given out for these to be the final totals.

    In a game of a fixed number of rounds, return what all the rounds gave out.
    """
    # The highest total with which a player can go into another round.
    still_playing = 0
    if game.ends_at_target:
        target = game.rules.target
        still_playing = target - 1 if game.rules.end_when == "at_target" else target
    return sum(max(0, n - max(still_playing, before.get(name, 0))) for name, n in totals.items())


def _too_high(game: Game, player: str, total: int, most: int) -> Phrase:
    if game.ends_at_target:
        return say(
            "The totals, such as {total} for {player}, are too high for a game to {target}: its "
            "last round can add at most {most} points.",
            player=player,
            total=total,
            target=game.rules.target,
            most=most,
        )
    return say(
        "The totals, such as {total} for {player}, are too high for a game that ends with round "
        "{last}: a round can add at most {most} points.",
        player=player,
        total=total,
        last=game.last_round,
        most=most,
    )


def impossible_cards(game: JuniorGame, cards: Points, number: int, at: str) -> list[Finding]:
    """Return a finding if one deal of Junior cannot give the players these numbers of cards."""
    written = known(cards)
    finding = Finding(code="impossible_score", pointer=at, round=number, message="")
    for player, count in written.items():
        if count < 0:
            message = say(
                "{player} has {cards}, but nobody can take fewer than 0 cards.",
                player=player,
                cards=count,
            )
            return [replace(finding, player=player, actual=count, message=message)]
    if (total := sum(written.values())) > game.deck_size:
        message = say(
            "The cards taken add up to {sum}, but the deck has only {size}.",
            sum=total,
            size=game.deck_size,
        )
        return [replace(finding, actual=total, message=message)]
    return []
