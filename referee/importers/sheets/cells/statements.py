"""What a sheet says in words: who won, what the target is, or that somebody has no score."""

import re
from collections.abc import Collection
from itertools import islice

from referee.importers.sheets.cells.figures import is_blank, is_dash
from referee.importers.sheets.cells.meanings import means
from referee.importers.sheets.cells.tokenizer import possible_points
from referee.importers.sheets.words import NUMBER_WORDS, words
from referee.scoring.sheet import Cell

BETWEEN_NAMES = re.compile(rf"[,;&/+]| {words('and')} ")
_MAX_NAMES = 20
_MAX_LENGTH = 200

_ENDING = rf"(?:,? (?:{words('with')} )?\(?-?[0-9]+(?: ?{words('unit')})?\)?)?[^\w?]*"
_NAMED_WINNER = re.compile(
    rf"(?:{words('winner')} ?:? |{words('winner')}:)(\D{{1,80}}?){_ENDING}", re.IGNORECASE
)
_WINNER_FIRST = re.compile(rf"([^\d.!:]{{1,80}}?) {words('wins')}{_ENDING}")
_WINNER_LAST = re.compile(rf"{words('winner is')} (\D{{1,80}}?){_ENDING}", re.IGNORECASE)
_TARGET = re.compile(
    rf"\b(?:{words('target')}|(?-i:^\(?to)"
    # Til is also a name, so a word for "to" needs another word before it.
    rf"|{words('play', 'game', 'title')}(?: [0-9]+)?[ ,:(!-]+(?-i:{words('to')}))"
    rf"[ :=]+([2-9][0-9]|[1-9][0-9]{{2}})(?: ?{words('unit')})?\W*$",
    re.IGNORECASE,
)
_SPELT_NUMBER = re.compile(
    rf"(?:(?:{'|'.join(NUMBER_WORDS)}|{words('large number')})(?:-(?:et-)?)?){{1,3}}"
    "|[0-9][0-9oil]{1,2}|[oil][0-9]"  # A letter was typed for a digit.
)
_TROPHY = re.compile("[🏆👑🥇🏅]")


def winner_in(text: str) -> str | None:
    """Return the names in "Winner: Bob", "Bob wins with 12" or "Gewonnen hat Bob"."""
    if len(text) > _MAX_LENGTH:
        return None
    matches = (pattern.fullmatch(text) for pattern in (_WINNER_LAST, _NAMED_WINNER, _WINNER_FIRST))
    return next((match[1] for match in matches if match), None)


def target_in(text: str) -> int | None:
    """Return the number in "Target: 100" or "We play to 100", unless the text has other points."""
    match = _TARGET.search(text) if len(text) <= _MAX_LENGTH else None
    return int(match[1]) if match and not possible_points(text[: match.start(1)]) else None


def stands_for_score(word: str) -> bool:
    """Return whether a word such as "out" or "twelve" is written in place of points."""
    if len(word) > 30 or word.isdigit() or (word.istitle() and word.isalpha()):
        return False
    is_number = _SPELT_NUMBER.fullmatch(word.casefold())
    return bool(is_number) or means("no score", word) or means("absent", word)


def is_trophy(text: str) -> bool:
    return bool(_TROPHY.search(text))


def is_yes(text: str) -> bool:
    """Return whether a cell under the heading Winner is ticked, with a word or with any sign."""
    return means("yes", text.strip("()")) or bool(re.fullmatch(r"[^\w\s?-]{1,3}", text))


def marks_winner(text: str) -> bool:
    """Return whether text beside a score marks the winner, where no heading says so."""
    is_word = text.strip("()").isalpha() and is_yes(text)
    return is_word or is_trophy(text) or text in ("*", "✓", "✔", "⭐")


def winners_in(cell: Cell, players: Collection[str], whose: str | None = None) -> dict[str, Cell]:
    """Return the winners that a cell names, or the player `whose` cell it is if it is ticked."""
    by_text = {player.casefold(): player for player in islice(players, _MAX_NAMES)}
    text = cell.text.casefold()
    if cell.text in players or text in by_text:
        return {cell.text if cell.text in players else by_text[text]: cell}
    if is_blank(text) or is_dash(text) or means("no", text):
        return {}
    if whose and (is_yes(text) or text.isdigit()):
        return {whose: cell}
    found = {}
    for part in BETWEEN_NAMES.split(cell.text[:200], len(by_text)):
        if name := re.sub(r"\(.*|[\d\W]+$", "", part).strip():
            # A name may be shortened, or stand among other words.
            text = name.casefold()
            meant = [by_text[text]] if text in by_text else []
            meant = meant or [
                player
                for full, player in by_text.items()
                if f" {full} " in f" {text} " or full.startswith(text)
            ]
            found[meant[0] if len(meant) == 1 else name[:40]] = cell
    return found
