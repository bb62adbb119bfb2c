"""What the words in a cell can mean, in English, German, French, Dutch and Scandinavian."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from referee.importers.sheets.cells import MAX_CELLS
from referee.importers.sheets.counting import SMALL, small_number
from referee.importers.sheets.figures import figure, is_blank


class Kind(Enum):
    BLANK = auto()
    FIGURE = auto()
    # Text that means nothing else on a sheet.
    NAME = auto()
    PLAYER = auto()
    ROUND = auto()
    # Some people call a round a game, so the numbers decide what these are.
    GAME = auto()
    DATE = auto()
    TABLE = auto()
    # A bare ordinal, such as 2. or #2.
    NUMBER = auto()
    START = auto()
    POINTS = auto()
    # Points that can only have been taken, such as bullheads.
    TAKEN = auto()
    LEFT = auto()
    TOTAL = auto()
    SUBTOTAL = auto()
    WINNER = auto()
    PLACE = auto()
    REMARK = auto()


# What tells one line of points from another, the finest first.
KEYS = (Kind.ROUND, Kind.GAME, Kind.NUMBER, Kind.DATE, Kind.TABLE)
SCORES = (Kind.TOTAL, Kind.TAKEN, Kind.POINTS, Kind.LEFT, Kind.SUBTOTAL)
RANKS = (Kind.WINNER, Kind.PLACE)


class Meaning(NamedTuple):
    """`Round` is a heading, and `Round 3` a label with the `number` 3."""

    kind: Kind
    number: int | None = None
    is_heading: bool = False


ROUND = (
    "r|rd|rde|rnd|rounds?|(?:spiel)?runden?|runder|rundor|runda|ronden?|rondes|m|manches?|tours?"
    "|omg|omgang|omganger|omgång|durchgang|durchgänge|dg|deal|donne|giv|hand|turns?|zug|vending|leg"
)
AFTER = "(?:after|nach(?: de[mr])?|etter|efter|après(?: l[ae])?) "
GAME_NAME = r"(?:6 ?)?nimmt|(?:6|six) qui prend|take [56]\b"
GAME = "g|games?|spiel|spel|spil|spill|parti|parties?|partien|partij|match|jeu|kamp"
TABLE = "table|tisch|bord|tafel|group|gruppe|groupe|pulje|poule|week|woche|semaine|uke|session"
PLAYER = (
    "players?|spieler(?:[*:/]?in(?:nen)?)?|joueurs?|joueuses?|spelers?|spillere?|spelare|delta[gk]ere?|deltagare"
    "|teilnehmer|mitspieler|participants?|team|lag|équipe|member|mitglied|medlem|membre"
)
_NAME = "names?|namen|naam|navn|namn|noms?|prénom|vorname|fornavn|who|wer|qui|hvem|person|pseudo"
_POINTS = (
    "scores?|points?|pts|pkt|punkte?|punktzahl|punktestand|punten|poäng|poeng|poengsum|stand"
    "|ergebnis|r[eé]sultats?|results?|cards|karten|cartes|kort"
)
_TAKEN = (
    "bull ?heads?|bulls|cattle ?heads|heads|cows|horns|(?:horn)?ochsen|hornkyr|hornkuer|kuer|kyr"
    "|okser|oksehoder|koeien|têtes(?: de (?:bœufs?|boeufs?))?|bœufs|boeufs|taureaux"
    "|penalty|penalties"
    "|(?:penalty|minus|straf+e?) ?(?:points|punkte|poeng|punten|poäng)|(?:points de )?pénalités?"
    "|points taken"
)
_SUM = "totals?|totaal|totaux|totalt|tot|sum|summe|summa|somme|som|gesamt"
_LEFT = (
    "left|remaining|remainder|rest|(?:noch )?übrig|verbleibend|igjen|gjenstår|kvar|restante?s?"
    "|reste"
)
_COUNT_OF = "(?:(?:number of|anzahl|antall|nombre de) )?"
_MONTH = (
    "jan(?:uary?|vier)?|feb(?:ruary?)?|f[eé]v(?:r|rier)?|mar(?:ch|s)?|märz?|apr(?:il)?|avr(?:il)?"
    "|ma[iy]|jun[ei]?|juin|jul[iy]?|juil(?:let)?|aug(?:ust)?|août|sept?(?:ember|embre)?"
    "|o[ck]t(?:ober|obre)?|nov(?:ember|embre)?|d[eé][csz](?:ember|embre)?"
)
_WEEKDAY = (
    "(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
    "|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|(?:man|tirs|ons|tors|fre|lør|søn)dag"
)
YEAR = "(?:19|20)[0-9]{2}"
_TIME = "[0-9]{1,2}[:h][0-9]{2}(?::[0-9]{2})?(?: ?[ap]m)?"
DAY = (
    r"[0-9]{4}[./-][0-9]{1,2}[./-][0-9]{1,2}|[0-9]{1,2}[./][0-9]{1,2}[./](?:[0-9]{4}|[0-9]{2})"
    rf"|[0-9]{{1,2}}-[0-9]{{1,2}}-{YEAR}|[0-9]{{1,2}}\.[0-9]{{1,2}}\."
    rf"|[0-9]{{1,2}}(?:\.|st|nd|rd|th|er)?[ -]?(?:{_MONTH})\b\.?(?:,? {YEAR}|-[0-9]{{2,4}})?"
    rf"|(?:{_MONTH})\.? (?:[0-9]{{1,2}},? )?{YEAR}"
)
_DATE = re.compile(
    rf"(?:(?:{_WEEKDAY}|[a-z]{{2,3}})\.?,? )?(?:{DAY})(?:[ t]{_TIME}z?)?"
    rf"|{_WEEKDAY}|{YEAR}-[0-9]{{2}}|0[0-9][/.-][0-9]{{1,2}}|[0-9]{{1,2}}[/-]0[0-9]"
)
_NUMERO = "#|nr|no|n°|nº|number|nummer|numéro"
_ORDINAL = r"[.,]0{1,2}|\.|\)|st|nd|rd|th|e|er|re|ère|ème|ste|de|:a|:e"

_HEADINGS = {
    # A lone letter heads no column: it is somebody's initial.
    Kind.ROUND: rf"(?![a-z]$)(?:{ROUND})(?:[ -]?(?:{_NUMERO}))?",
    Kind.NUMBER: f"{_NUMERO}|id",
    Kind.GAME: rf"(?![a-z]$)(?:{GAME})(?:[ -]?(?:{_NUMERO}))?",
    Kind.TABLE: rf"(?:{TABLE})(?:[ -]?(?:{_NUMERO}))?",
    Kind.DATE: "date|datum|dato|day|when|(?:spiel)?tag|jour|evening|abend|soirée|kveld|event"
    "|played(?: on)?|play ?date|timestamp|year|jahr|année|år|month|monat|mois|måned",
    Kind.PLAYER: rf"(?:(?:{PLAYER}) ?)?(?:{_NAME})|{PLAYER}|nom du joueur",
    Kind.START: "start|starts?(?:wert|stand|punkte)|begin|beginn|anfang|départ|début|target|ziel",
    Kind.LEFT: rf"(?:(?:{_POINTS}|{_SUM}) ?)?(?:{_LEFT})(?: ?(?:{_POINTS}))?"
    r"(?: (?:of|von|av|sur) [0-9]+)?",
    Kind.SUBTOTAL: rf"(?:sub|running|cumulative|zwischen|sous|del|mellom|løpende|laufende)[ -]?"
    rf"(?:{_SUM}|{_POINTS})|running|cumulative|cumul|cum|kumuliert|so far|hittil|bisher",
    Kind.TAKEN: rf"(?:(?:{_SUM}) ?(?:des? )?)?{_COUNT_OF}(?:{_TAKEN})(?: (?:{_SUM}|taken))?",
    Kind.TOTAL: rf"(?:grand |final |end|eind|slutt?|gesamt)?(?:{_SUM})"
    rf"(?: ?(?:des? )?(?:{_POINTS}|{_SUM}|général|final))?"
    rf"|(?:final |end|eind|slutt?)(?:{_POINTS})|(?:{_POINTS}) (?:final|{_SUM})|overall|final"
    r"|insgesamt|zusammen|samen|til ?sammen|tillsammans|sammenlagt|sammanlagt|samlet|i ?alt"
    r"|all|alle|tous|everyone|together|ensemble|check ?sum|kontrollsum(?:me)?|[\u03c3\u2211=]",
    Kind.POINTS: f"{_COUNT_OF}(?:{_POINTS})",
    Kind.WINNER: r"winners?|(?:runden)?sieger(?:in)?|gewinner(?:in)?|gagnante?s?|vainqueurs?"
    r"|winnaar|vinnere?|vinder|vinnare|won|gewonnen|vant|round winner",
    Kind.PLACE: "places?|platz|platzierung|plaats|plass|plassering|plads|plats|placering|rank"
    "|ranking|rang|pos|position|placing|classement",
    Kind.REMARK: r"notes?|notat(?:er)?|notiz(?:en)?|comments?|kommentar(?:er?)?|commentaires?"
    r"|remarks?|remarques?|(?:be|an)merkung(?:en)?|opmerking|merknad(?:er)?|dealer|geber|donneur"
    r"|giver|time|zeit|uhrzeit|heure|tid|duration|dauer|durée|varighet|minutes|location|venue"
    r"|ort|lieu|sted|host|club|verein|klubb|variant|variante|phase|seat|age|average|avg|mean|ø"
    r"|(?:durch)?schnitt|mittelwert|moyenne|(?:gjennom)?snitt|diff|difference|differenz|écart"
    r"|differanse|wins|siege|victoires|seire|loser|verlierer|perdant|taper|highest|lowest|best"
    r"|worst|minimum|maximum|check|kontrolle?|contrôle|.*nimmt.*|6 qui prend.*|take [56]!?"
    "|(?:number of|anzahl|antall|nombre de) .*|games played",
}
_HEADING = re.compile("|".join(f"(?P<{kind.name}>{words})" for kind, words in _HEADINGS.items()))
_LABELS = {
    kind: re.compile(
        rf"(?:{AFTER})?(?:(?:{words})[ ._-]*(?:(?:{_NUMERO})\.? ?)?([0-9]{{1,4}})"
        rf"|([0-9]{{1,4}})(?:{_ORDINAL})? (?:{words}))"
    )
    for kind, words in ((Kind.ROUND, ROUND), (Kind.GAME, GAME), (Kind.TABLE, TABLE))
}
_LABELS[Kind.NUMBER] = re.compile(rf"(?:(?:{_NUMERO})\.? ?)?([0-9]{{1,4}})(?:{_ORDINAL})?()")
_SPELT_ROUND = re.compile(
    rf"(?:{AFTER})?(?:(?:{ROUND})(?<=\w\w\w) ({SMALL})|({SMALL}) (?=\w{{3}})(?:{ROUND}))"
)
_PLACE = "place|platz|plass|rang"
MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
# A place that is no mere numbering: "2nd", "2. Platz", "Platz 2", "1er ex æquo".
PLACE = (
    rf"[0-9]{{1,2}}(?:(?:{_ORDINAL}) ?(?:{_PLACE})|st|nd|rd|th|er?|re|ère|ème)"
    rf"(?: ex[ -][aæ]e?quo)?|(?:{_PLACE}) [0-9]{{1,2}}|{'|'.join(MEDALS)}"
)
_IS_PLACE = re.compile(PLACE, re.IGNORECASE)
_MAX_LABEL_LENGTH = 60


def meaning(text: str) -> Meaning:
    if len(text) > _MAX_LABEL_LENGTH:
        return Meaning(Kind.FIGURE if figure(text) else Kind.NAME)
    return _meaning(text)


@lru_cache(maxsize=MAX_CELLS)
def _meaning(text: str) -> Meaning:
    if is_blank(text):
        return Meaning(Kind.BLANK)
    if found := figure(text):
        is_year = re.fullmatch(YEAR, text)
        return Meaning(Kind.DATE) if is_year else Meaning(Kind.FIGURE, found.value)
    if re.fullmatch(r"-?[0-9]+[.,][0-9]+", text):  # Meant as points, and refused as such.
        return Meaning(Kind.FIGURE)
    if text.startswith("'"):
        return Meaning(Kind.NAME)
    words = " ".join(normalize("NFC", text).casefold().replace("_", " ").split()).strip("*: ")
    if _DATE.fullmatch(words):
        return Meaning(Kind.DATE)
    words = re.sub(r" ?\([^()]*\)$", "", words).rstrip(".? ") or words
    for kind, pattern in _LABELS.items() if re.search("[0-9]", words) else ():
        if match := pattern.fullmatch(words):
            return Meaning(kind, int(match[1] or match[2]))
    if match := _SPELT_ROUND.fullmatch(words):
        return Meaning(Kind.ROUND, small_number(match[1] or match[2]))
    if is_place(words):
        return Meaning(Kind.NUMBER, MEDALS.get(words) or int(re.sub("[^0-9]", "", words)))
    if (kind := _heading(words)) is not Kind.NAME:
        return Meaning(kind, is_heading=True)
    kinds = [_heading(part.strip()) for part in re.split(r"[/\\]", words, maxsplit=2)]
    if Kind.NAME not in kinds:
        return Meaning(Kind.PLAYER if Kind.PLAYER in kinds else kinds[0], is_heading=True)
    return Meaning(Kind.NAME if re.search(r"[^0-9.,:+\- ]", words) else Kind.REMARK)


def _heading(words: str) -> Kind:
    match = _HEADING.fullmatch(words)
    return Kind[match.lastgroup] if match and match.lastgroup else Kind.NAME


def kind_of(text: str) -> Kind:
    return meaning(text).kind


def is_name(text: str) -> bool:
    return kind_of(text) is Kind.NAME


def is_place(text: str) -> bool:
    return bool(_IS_PLACE.fullmatch(text.rstrip(": ")))


def is_figure(text: str) -> bool:
    return kind_of(text) is Kind.FIGURE


def qualified(text: str) -> tuple[str, Kind] | None:
    """The two parts of a heading such as `Ann total`, `Points: Ann` or `Ann (score)`."""
    words = re.findall(r"[^\s_():]+", text) if not text.startswith("'") else []
    for size in range(min(len(words) - 1, 2), 0, -1):
        for name, word in (words[:-size], words[-size:]), (words[size:], words[:size]):
            if (kind := kind_of(" ".join(word))) in (*SCORES, *RANKS):
                return " ".join(name).strip(" -").removesuffix("'s"), kind
    return None
