"""Checking written winners and places against the scores."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from referee.engine.result import Standing, game_result
from referee.importers.sheets.cells.figures import is_blank, is_dash
from referee.importers.sheets.cells.lines import quoted, refuse
from referee.importers.sheets.cells.meanings import meaning
from referee.importers.sheets.layouts.rows import Ranks
from referee.importers.sheets.readings.sums import finding_at
from referee.scoring.claims import wrong_winner
from referee.scoring.report import Finding
from referee.scoring.sheet import Cell
from referee.text.phrases import listing, say


def check_ranks(
    ranks: Ranks,
    scores: Sequence[Mapping[str, int]],
    most_wins: bool,
    round_number: int | None = None,
    left: Sequence[str] = (),
) -> Iterator[Finding]:
    """Check the ranks of a game, or of one round, against the first of the `scores`.

    The other scores are what the players may have gone by. Ranks that fit any of them are not
    reported, since the slip is in the scores. Players who have `left` are not ranked.
    """
    if not ranks:
        return
    results = [game_result(each, over=True, most_wins=most_wins, left=left) for each in scores]
    named, best = list(ranks.winners), results[0].winners
    if named:
        cell = ranks.winners[next((name for name in named if name not in best), named[0])]
        if round_number is None:
            for finding in wrong_winner(named, best, [result.winners for result in results]):
                yield replace(finding, pointer=None, line=cell.line, column=cell.column)
        elif not any(set(named) <= set(result.winners) for result in results):
            message = say(
                "The winner of round {round} is written as {named}, but it should be {winners}.",
                round=round_number,
                named=listing(named),
                winners=listing(best),
            )
            facts = {"round": round_number, "expected": best, "actual": named}
            yield finding_at(cell, "wrong_winner", message, **facts)
    places = {player: place for player, cell in ranks.places.items() if (place := _place_in(cell))}
    misplaced = [_misplaced(places, result.standings) for result in results]
    for true in misplaced[0] if all(misplaced) else ():
        player, written = true.player, places[true.player]
        message = say(
            "{player} is given place {written}, but a score of {score} makes it place {true}.",
            player=player,
            written=written,
            score=true.score,
            true=true.place,
        )
        facts = {"round": round_number, "expected": true.place, "actual": written}
        yield finding_at(ranks.places[player], "wrong_place", message, player=player, **facts)


def _place_in(cell: Cell) -> int | None:
    if is_blank(cell.text) or is_dash(cell.text):
        return None
    place = meaning(re.sub(r"(?i)^[t=]-?|=$", "", cell.text)).number  # T2 and 2= are shared.
    if place is None:
        refuse(cell, say("{text} is not a place, such as 1 or 2.", text=quoted(cell.text)))
    return place


def _misplaced(places: Mapping[str, int], standings: Sequence[Standing]) -> list[Standing]:
    """Return whose place is wrong. After a tie, 1, 1, 3 and 1, 2, 3 and 1, 1, 2 are all right."""
    shared = [standing.place for standing in standings]
    dense = {place: index for index, place in enumerate(sorted(set(shared)), 1)}
    written = [(true, places[true.player]) for true in standings if true.player in places]
    return min(
        [true for true, n in written if not 0 <= n - true.place < shared.count(true.place)],
        [true for true, n in written if n != dense[true.place]],
        key=len,
    )
