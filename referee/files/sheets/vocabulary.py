"""What the text of one cell can mean."""

import re

_NUMBER = r"[0-9]{1,6}(?:[.,]0{1,2})?"
_POINTS = re.compile(rf"([+-]?{_NUMBER})((?: ?\+ ?{_NUMBER}){{0,40}})")
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")

_ROUND = (
    "r|rd|rnd|rounds?|(?:spiel)?runden?|rundor|runda|ronden?|rondes|m|manches?|tours?|omg|omgang"
    "|omgång|durchgang|game|spiel|spel|spil|spill|partie|deal|donne|giv|hand"
)
# A lone letter heads no column of rounds: it is somebody's initial.
_ROUND_HEADING = re.compile(
    rf"(?:(?:{_ROUND}) ?)?(?:#|nr|no|n°|nº|number|nummer)|(?![a-z]$)(?:{_ROUND})"
)
_ROUND_LABEL = re.compile(
    rf"(?:(?:{_ROUND})[ ._-]*)?(?:#|nr\.? ?|no\.? ?)?([0-9]{{1,4}})"
    rf"(?:[.,]0{{1,2}}|\.|\)|st|nd|rd|th|e|er|re|ère|ème|ste|de|:a|:e)?(?: (?:{_ROUND}))?"
)
_PLAYER_HEADING = re.compile(
    r"(?:player ?|spieler|spelers?|spiller|spelar)?(?:names?|namen|naam|navn|namn)|players?"
    r"|spieler(?:in)?|joueurs?|noms?|prénom|spelers?|spillere?|spelare|delta[gk]ere?|deltagare"
)
_POINT_WORD = "score|points?|punkte|punten|poäng|poeng|stand|ergebnis|r[eé]sultat|result"
_SUM_WORD = "totals?|totaal|totaux|totalt|tot|sum|summe|summa|somme|som|gesamt"
_TOTAL = re.compile(
    rf"(?:grand |final |end|eind|slutt?|gesamt|total ?|totaal)?(?:{_SUM_WORD}|{_POINT_WORD})"
    rf"(?: (?:{_POINT_WORD}|final|total|général))?"
    r"|insgesamt|zusammen|samen|til ?sammen|tillsammans|sammenlagt|sammanlagt|samlet|i ?alt"
    r"|\u03c3|\u2211"
)
_START = re.compile(r"start|starts?(?:wert|stand)|begin|beginn|anfang|départ|début|target|ziel")
_PLACE = re.compile(r"place|platz|plaats|plass|plads|plats|placering|rank|rang")
_REMARK = re.compile(
    r"notes?|notiz(?:en)?|comments?|kommentar|commentaires?|remarks?|bemerkung|opmerking|merknad"
    r"|date|datum|dato|winners?|sieger|gewinner|gagnant|winnaar|vinner|vinder|vinnare|dealer|geber"
)
_DATE_OR_FRACTION = re.compile(r"[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4}|[+-]?[0-9][0-9.,]*$")


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(":. ")


def points(text: str) -> int | None:
    """The value of `14`, `14,00`, `5+7` or a dash; None for anything else."""
    text = text.translate(_DASHES)
    if text in ("-", "--"):
        return 0
    if not (match := _POINTS.fullmatch(text)) or (match[2] and match[1].startswith("-")):
        return None
    return sum(int(re.split("[.,]", term)[0]) for term in [match[1], *match[2].split("+")[1:]])


def round_number(text: str) -> int | None:
    """The round that a label such as `3`, `R3` or `3. Runde` names; the start is round 0."""
    if _START.fullmatch(_plain(text)):
        return 0
    match = _ROUND_LABEL.fullmatch(_plain(text))
    return int(match[1]) if match else None


def is_heading(text: str) -> bool:
    """A word for the corner of the table, such as `Round`, `Player` or `Player/Round`."""
    words = [word.strip() for word in re.split(r"[/\\]", _plain(text))]
    return all(_ROUND_HEADING.fullmatch(w) or _PLAYER_HEADING.fullmatch(w) for w in words)


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(_plain(text)))


def is_remark(text: str) -> bool:
    """The heading of a line or column that holds no points."""
    return bool(_REMARK.fullmatch(_plain(text))) or is_place(text)


def is_place(text: str) -> bool:
    return bool(_PLACE.fullmatch(_plain(text)))


def is_name(text: str) -> bool:
    """Text that means nothing else on a sheet."""
    return bool(text) and not (
        points(text) is not None
        or round_number(text) is not None
        or is_heading(text)
        or is_total(text)
        or is_remark(text)
        or _DATE_OR_FRACTION.match(text)
    )


def needs_guard(name: str) -> bool:
    """Whether a name must be written behind an apostrophe to be read back as text."""
    bare = name.lstrip("'")
    return bool(bare) and (bare[0] in "=+-@" or bare[0].isspace() or not is_name(bare))


def guarded(name: str) -> str:
    return f"'{name}" if needs_guard(name) else name


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and needs_guard(text[1:]) else text
