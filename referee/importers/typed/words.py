"""The notation's words, without case or accents.

They are not taken from the catalogues, so that changing a translation cannot break a stored game.
"""

import re
import unicodedata


def _meanings(**words: str) -> dict[str, str]:
    """Map each of the comma-separated words to the keyword that it is given under."""
    return {word: meaning for meaning, listed in words.items() for word in listed.split(", ")}


KEYWORDS = _meanings(
    title="title, tittel, titel, titre",
    players="players, spillere, spillerne, spelarar, spieler, spielerinnen, joueurs, joueuses",
    rules="rules, rule, regler, regeln, regel, regles, regle",
    rows="rows, rader, radene, rekker, reihen, series, rangees",
    table="table, bord, bordet, tisch, auslage",
    points=(
        "points, bullheads, poeng, minuspoeng, hornkyr, punkte, minuspunkte, hornochsen, "
        "points de penalite, tetes de boeuf, tetes de bœuf"
    ),
    total="total, totals, totalt, sum, til sammen, summe, gesamt, endstand, totaux",
    winner=(
        "winner, winners, vinner, vinnere, sieger, siegerin, gewinner, gewinnerin, "
        "gagnant, gagnante, gagnants, gagnantes, vainqueur, vainqueurs"
    ),
)

# The variants whose turns can be typed: everyone plays one card, and the only choice is a row.
VARIANTS = _meanings(
    tactics="tactics, taktikk, taktik, tactique",
    logic="logic, logikk, logik, logique",
    tournament="tournament, turnering, turnier, tournoi",
    professional="professional, proff, profi, profivariante, professionnel, professionnelle",
    even_odd="even odd, even/odd",
    mountain="mountain, mountain climbing",
    jumping_cow="jumping cow",
    open="open",
    double="double",
    doublets="doublets",
)
CLASSIC = {"classic", "klassisk", "klassisch", "classique"}

_ROUND = "rounds?|runder?|runden|durchgang|durchgange|manches?"
_TURN = "turn|trekk|vending|zug|tour"
AND = re.compile(r"(?<=\s)(?:and|og|und|et|&)(?=\s)", re.IGNORECASE)
ROUND_HEADING = re.compile(rf"(?:{_ROUND}) ?[0-9]{{1,3}} ?[.:]?|[0-9]{{1,3}}\.? (?:{_ROUND}) ?:?")
TURN_NUMBER = re.compile(rf"(?:(?:{_TURN}) ?)?[0-9]{{1,4}} ?[.):] ?", re.IGNORECASE)

# Each setting that is a number: how it is written, and the least and the most it can be.
NUMBER_RULES = {
    "target": (
        r"(?:to|target|til|bis|jusqu['\u2019]a|a|en) ([0-9]{1,7})(?: (?:points|poeng|punkten?))?",
        range(1, 1_000_001),
    ),
    "round_count": (rf"([0-9]{{1,7}}) (?:{_ROUND})", range(1, 1_000_001)),
    "hand_size": (r"hand size ([0-9]{1,7})", range(1, 21)),
    "row_length": (r"row length ([0-9]{1,7})", range(2, 10)),
}
WORD_RULES = {"above target": ("end_when", "above_target"), "scoring cards": ("scoring", "cards")}


def plain(text: str) -> str:
    """Return the text in lower case, without accents, and with single spaces between words."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("_", " ").replace("-", " "))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
