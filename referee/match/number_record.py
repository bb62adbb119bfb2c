"""The game record of a match of the number game."""

from dataclasses import replace
from typing import Any

from referee.engine import moves
from referee.match.number_state import NumberMatchState, PlayedRound


def record(match: NumberMatchState) -> dict[str, Any]:
    """Return the record of every finished turn. Only finished rounds have their points claimed."""
    game_over, rules = not match.waiting_for, match.game.rules
    if game_over and not match.game.is_over(match.round, match.scores):
        # It was stopped at the most rounds that a record can hold.
        rules = replace(rules, round_count=match.round)
    rounds = [
        _recorded_round(match, number, played) for number, played in enumerate(match.rounds(), 1)
    ]
    if not game_over:
        unfinished = rounds[-1]
        del unfinished["claimed"]
        if match.pause:
            unfinished["turns"].pop()
        if not unfinished["turns"]:
            rounds.pop()
    return {
        "format": 1,
        "game": "classic",
        "rules": rules,
        "players": match.players,
        "rounds": rounds,
        **match.claimed_result(),
    }


def _recorded_round(match: NumberMatchState, number: int, played: PlayedRound) -> dict[str, Any]:
    stored, turns = played.stored, []
    for index, (cards, choices) in enumerate(zip(stored.cards, stored.choices, strict=False)):
        movers = moves.movers(match.game, match.players, number, index)
        cards_each = len(cards) // len(movers)
        owners = [player for player in movers for _ in range(cards_each)]
        plays = [{"player": name, "card": card} for name, card in zip(owners, cards, strict=False)]
        turns.append({"plays": plays, "choices": choices})
    # Hands are recorded only where they can grow. Otherwise they follow from the cards played.
    needs_hands = match.game.rulebook.hands_grow and played.turns
    return {
        "rows": stored.rows,
        "hands": played.turns[0].position.known_hands() if needs_hands else {},
        "turns": turns,
        "claimed": {"penalties": dict(zip(match.players, stored.points, strict=True))},
    }
