"""What a sheet says in a line of words: who won, how far the game goes, or nothing to check."""

import re

from referee.importers.sheets.figures import UNIT
from referee.importers.sheets.vocabulary import (
    DAY,
    GAME,
    GAME_NAME,
    PLAYER,
    TABLE,
    YEAR,
    Kind,
    is_name,
    kind_of,
)

WITH = "with|on|mit|med|avec"
_MAX_LENGTH = 200

_SCORE = rf"(?:,? (?:(?:{WITH}) )?\(?-?[0-9]+(?: ?(?:{UNIT}))?\)?)?"
_WINS = re.compile(
    r"(\D{1,80}?) (?:wins?|won|gewinnt|gewinnen|(?:hat|haben) gewonnen|siegt|vant|vinner|gagnent?"
    rf"|gagne|(?:a|ont) gagné|wint|l['\u2019]emporte){_SCORE}[\W]*"
)
_HAS_WON = re.compile(
    r"(?:gewonnen (?:hat|haben)|(?:the )?winner is|(?:der )?(?:sieger|gewinner)(?:in)? ist"
    rf"|vinner(?:en)? (?:er|ble)|victoire de) (\D{{1,80}}?){_SCORE}[\W]*",
    re.IGNORECASE,
)
_WINNER = re.compile(rf"(.{{1,80}}?){_SCORE}[.!]*")

_TARGET = re.compile(
    r"(?:\b(?:target(?: score)?|limite?|ziel(?:punkte|punktzahl)?|(?:punkte)?grenze|mål"
    r"|(?:poeng)?grense|objectif|(?:spiel)?ende bei|spielende|ends at|slutt ved"
    r"|fin (?:de partie )?à|bis(?: zu)?|jusqu['\u2019]à|up to|(?-i:^\(?to)"
    # Til is a name too, so these words need another before them.
    rf"|(?:play|playing|played|first|spiller|spilte|først|førstemann|{GAME}|{GAME_NAME})"
    r"(?: [0-9]+)?[ ,:(!-]+(?-i:to|til|en|à)))"
    rf"[ :=]+([2-9][0-9]|[1-9][0-9]{{2}})(?: ?(?:{UNIT}))?[ .!)]*$",
    re.IGNORECASE,
)
# A number that counts something else, or tells the time.
_NO_SCORE = re.compile(
    r"(?:(?<=\S) (?-i:at|of|after|um|ab|bis|vom|am|nach|kl\.?|klokka|etter|à|de|du|le|après|vers) "
    r"|\w (?:nr\.?|no\.|n°|#) ?|(?:night|evening|abend|kveld|soirée) )"
    rf"(?:{DAY}|[0-9]+(?:[:h][0-9]*)?)|\w (?-i:[a-zà-ÿ]+) (?:{DAY})"
    rf"|\b[0-9]+ (?:(?:{PLAYER})n?|rounds|runden|runder|manches|games|spiele|parties|uhr)\b",
    re.IGNORECASE,
)
_NO_POINTS = re.compile(rf"{GAME_NAME}|{DAY}|{YEAR}|(?:{GAME}|{TABLE}) [0-9]+", re.IGNORECASE)


def winner_in(text: str) -> str | None:
    """The names in "Winner: Bob", "Bob wins with 12" or "Gewonnen hat Bob"."""
    if len(text) > _MAX_LENGTH:
        return None
    label, _, rest = text.partition(":")
    if rest.strip() and kind_of(label) is Kind.WINNER:
        match = _WINNER.fullmatch(rest.strip())
    else:
        match = _HAS_WON.fullmatch(text) or _WINS.fullmatch(text)
    return match[1] if match else None


def is_chatter(text: str) -> bool:
    """Such as "Game night no. 5" or "See you at 7", whose numbers are nobody's scores."""
    if len(text) > _MAX_LENGTH or "  " in text:
        return False
    rest, found = _NO_SCORE.subn(" ", text)
    return bool(found) and not re.search("[0-9]", _NO_POINTS.sub("", rest)) and is_name(text)


def target_in(text: str) -> int | None:
    """The number in "Target: 100" or "We play to 100", if the line holds nobody's points."""
    match = _TARGET.search(text) if len(text) <= _MAX_LENGTH else None
    if not match or re.search("[0-9]", _NO_POINTS.sub("", text[: match.start(1)])):
        return None
    return int(match[1])
