"""Winners and places as they are written, held against the scores."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from referee.engine.result import Standing, game_result
from referee.importers.sheets.cells import shown, unreadable
from referee.importers.sheets.figures import is_blank, is_dash
from referee.importers.sheets.rows import Ranks
from referee.importers.sheets.vocabulary import meaning
from referee.scoring.claims import wrong_winner
from referee.scoring.report import Finding
from referee.scoring.sheet import Cell
from referee.text.phrases import listing, say

_YES = re.compile(
    r"[xwyj1]|yes|ja|oui|true|wahr|vrai|sann|won|wins?|winner|sieg(?:er)?|gewinner|gagnant|vinner"
    r"|[^\w\s?-]{1,3}"
)
_NO = re.compile(
    r"[0nl]|no|nei|nein|non|false|falsch|faux|usann|lost|tie|draw|tbd|unentschieden|gleichstand"
    r"|uavgjort|égalité|ex [aæ]e?quo"
)
_AND = re.compile(r"[,;&/+]| (?:and|og|och|und|et|en) ")
_TROPHY = re.compile("[🏆👑🥇🏅⭐🌟🎉]")
# Far more than any game seats.
_MAX_NAMES = 20

Scores = Mapping[str, int]


def is_mark(text: str) -> bool:
    return bool(_YES.fullmatch(text.casefold().strip("()")))


def is_trophy(text: str) -> bool:
    return bool(_TROPHY.search(text))


def means_winner(text: str) -> bool:
    """Without a heading to say so. A sad face or a cow beside a score does not."""
    is_word = is_mark(text) and text.strip("()").isalpha()
    return is_word or is_trophy(text) or text in ("*", "✓", "✔")


def winners_in(cell: Cell, players: Collection[str], whose: str | None = None) -> dict[str, Cell]:
    """Those named in a cell, or the player `whose` cell it is, if it holds a mark."""
    if cell.text in players:
        return {cell.text: cell}
    text = cell.text.casefold()
    by_text = {player.casefold(): player for player in islice(players, _MAX_NAMES)}
    if text in by_text:
        return {by_text[text]: cell}
    if is_blank(text) or is_dash(text) or _NO.fullmatch(text):
        return {}
    if whose and (is_mark(text) or text.isdigit()):
        return {whose: cell}
    found = {}
    for part in _AND.split(cell.text[:200], len(by_text)):
        if name := re.sub(r"\(.*|[\d\W]+$", "", part).strip():
            words = f" {name.casefold()} "
            meant = [p for t, p in by_text.items() if words == f" {t} "] or [
                p for t, p in by_text.items() if f" {t} " in words or t.startswith(words.strip())
            ]
            found[meant[0] if len(meant) == 1 else name[:40]] = cell
    return found


def place_in(cell: Cell) -> int | None:
    if is_blank(cell.text) or is_dash(cell.text):
        return None
    text = re.sub(r"(?i)^[t=]-?|=$", "", cell.text)
    if (place := meaning(text).number) is None:
        unreadable(cell, say("{text} is not a place, such as 1 or 2.", text=shown(cell.text)))
    return place or None


def rank_findings(
    ranks: Ranks,
    true: Scores,
    excused: Sequence[Scores],
    most_wins: bool,
    number: int | None = None,
) -> Iterator[Finding]:
    """Nothing is wrong that one of the `excused` scores explains. `number` is their round."""
    if not ranks:
        return
    results = [game_result(scores, over=True, most_wins=most_wins) for scores in (true, *excused)]
    named, best = list(ranks.winners), results[0].winners
    if named and number is None:
        cell = ranks.winners[next((name for name in named if name not in best), named[0])]
        for finding in wrong_winner(named, best, [result.winners for result in results]):
            yield replace(finding, pointer=None, line=cell.line, column=cell.column)
    elif named and not any(set(named) <= set(result.winners) for result in results):
        yield _wrong_round_winner(ranks, best, number)
    places = {p: place for p, cell in ranks.places.items() if (place := place_in(cell))}
    if all(misplaced := [_misplaced(places, result.standings) for result in results]):
        for standing in misplaced[0]:
            yield _wrong_place(standing, places[standing.player], ranks, number)


def _misplaced(places: Mapping[str, int], ranking: Sequence[Standing]) -> list[Standing]:
    """After a tie for first, people write 1, 1, 3 or 1, 1, 2 or 1, 2, 3."""
    shared = [standing.place for standing in ranking]
    dense = {place: index for index, place in enumerate(sorted(set(shared)), 1)}
    written = [(s, places[s.player]) for s in ranking if s.player in places]
    return min(
        [s for s, place in written if not s.place <= place < s.place + shared.count(s.place)],
        [s for s, place in written if place != dense[s.place]],
        key=len,
    )


def _wrong_round_winner(ranks: Ranks, best: Sequence[str], number: int | None) -> Finding:
    cell = next(iter(ranks.winners.values()))
    return Finding(
        code="wrong_winner",
        pointer=None,
        round=number,
        expected=best,
        actual=list(ranks.winners),
        message=say(
            "Round {round} is given to {named}, but it goes to {winners}.",
            round=number,
            named=listing(ranks.winners),
            winners=listing(best),
        ),
        line=cell.line,
        column=cell.column,
    )


def _wrong_place(true: Standing, written: int, ranks: Ranks, number: int | None) -> Finding:
    return Finding(
        code="wrong_place",
        pointer=None,
        round=number,
        player=true.player,
        expected=true.place,
        actual=written,
        message=say(
            "{player} is given place {written}, but a score of {score} makes it place {true}.",
            player=true.player,
            written=written,
            score=true.score,
            true=true.place,
        ),
        line=ranks.places[true.player].line,
        column=ranks.places[true.player].column,
    )
