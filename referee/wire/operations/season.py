"""The operation that makes the table across games from results that the caller already has."""

from referee.scoring.season import season_table
from referee.wire.operations.operation import Operation
from referee.wire.schemas import season

_TWO_GAMES = {
    "games": [
        {
            "players": ["Ann", "Bob", "Cat"],
            "standings": [
                {"player": "Ann", "score": 21, "place": 1},
                {"player": "Cat", "score": 40, "place": 2},
                {"player": "Bob", "score": 70, "place": 3},
            ],
        },
        {
            "players": ["ann", "Bob"],
            "standings": [
                {"player": "Bob", "score": 35, "place": 1},
                {"player": "ann", "score": 67, "place": 2},
            ],
        },
    ],
    "player": "Ann",
}

TALLY_GAMES = Operation(
    id="tallyGames",
    path="/v1/games/tally",
    tag="check",
    summary="Make a table across games",
    description=(
        "Takes the results of games, as reports give them, and answers with each player's games, "
        "wins, share of opponents beaten and means. With `player`, it adds that player's results "
        "over time and their record against each opponent. The results are not checked again."
    ),
    body=season.SeasonSchema(),
    answer=season.SeasonTableSchema,
    run=season_table,
    examples={"two_games": _TWO_GAMES},
    slow=True,
)
