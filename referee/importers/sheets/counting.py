"""Small numbers that are not written in digits, as in "Round two", "erste Runde" or "IV"."""

import re

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_SPELT = (
    "one|first|eins|erste[rns]?|en|én|ett|første|une?|premi[eè]re?",
    "two|second|zwei|zweite[rns]?|to|andre|annen|deux|deuxième|seconde",
    "three|third|drei|dritte[rns]?|tre|tredje|trois|troisième",
    "four|fourth|vier|vierte[rns]?|fire|fjerde|quatre|quatrième",
    "five|fifth|fünf|fünfte[rns]?|fem|femte|cinq|cinquième",
    "six|sixth|sechs|sechste[rns]?|seks|sjette|sixième",
    "seven|seventh|sieben|siebte[rns]?|sju|syv|sjuende|syvende|sept|septième",
    "eight|eighth|acht|achte[rns]?|åtte|åttende|huit|huitième",
    "nine|ninth|neun|neunte[rns]?|ni|niende|neuf|neuvième",
    "ten|tenth|zehn|zehnte[rns]?|ti|tiende|dix|dixième",
    "eleven|elf|elleve|onze",
    "twelve|zwölf|tolv|douze",
)
_LARGER = (
    "(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    "|[a-zäöü]+zehn|(?:[a-zü]+und)?(?:(?:zwan|vier|fünf|sech|sieb|acht|neun)zig|dreissig)"
    "|(?:tret|fjor|fem|seks|syt|at|nit)ten|tjue|tretti|førti|femti|seksti|sytti|åtti|nitti"
    "|treize|quatorze|quinze|seize|vingt|trente|quarante|cinquante|soixante"
)
SMALL = "|".join([*_SPELT, *_ROMAN])
_ANY = re.compile(rf"(?:(?:{'|'.join(_SPELT)}|{_LARGER})(?:-(?:et-)?)?){{1,3}}")


def small_number(word: str) -> int:
    """Of digits, or of a word in lower case that `SMALL` matches."""
    if word.isdigit():
        return int(word)
    return roman(word) or next(n for n, own in enumerate(_SPELT, 1) if re.fullmatch(own, word))


def roman(text: str) -> int | None:
    word = text.casefold().rstrip(".:")
    return _ROMAN.index(word) + 1 if word in _ROMAN else None


def is_spelt(text: str) -> bool:
    return bool(_ANY.fullmatch(text.casefold()))
