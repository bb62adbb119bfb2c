"""The words that the reader knows, with one list for each language.

A list maps a meaning to its words in lower case, written as a regular expression. A sheet may mix
languages, so all lists are always in use.
"""

from functools import cache

from referee.importers.sheets.words import dutch, english, french, german, scandinavian

_LANGUAGES = (english, german, french, scandinavian, dutch)
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii"
ROMAN_NUMERALS = {numeral: number for number, numeral in enumerate(_ROMAN.split(), 1)}
# Each word for a number from 1 to 12, such as "two" or "zweite", with that number.
NUMBER_WORDS = {
    word: number
    for language in _LANGUAGES
    for number, spellings in enumerate(language.WORDS.get("numbers", "").split(), 1)
    for word in spellings.split("|")
}


@cache
def words(*meanings: str) -> str:
    """Return a pattern that matches any word with one of these meanings, in any language."""
    found = (language.WORDS.get(meaning) for language in _LANGUAGES for meaning in meanings)
    return f"(?:{'|'.join(filter(None, found))})"
