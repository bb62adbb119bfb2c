"""Removing differences that carry no meaning: a character's variants, and Markdown's emphasis."""

import re
import unicodedata

_EMPHASIS = re.compile(r"~~[^~]{1,40}~~|\*\*|`(?!`)|^\s*#+ |(?<=[^\s_])__\b|\b__(?=[^\s_])")
# A minus sign, and what turns a character into an emoji.
_REPLACEMENTS = {"\u2212": "-", "\ufe0f": "", "\u20e3": "."}


def normalized(text: str) -> str:
    """Return the text with ordinary digits, spaces and dashes, and without invisible characters."""
    if text.isascii():
        return text
    return "".join(map(_ordinary, unicodedata.normalize("NFC", text)))


def _ordinary(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Pd":
        return "-"
    if category == "Cf":
        return ""
    if category == "Nd":
        return str(unicodedata.digit(char))
    # NFKC would turn "19½" into 191 halves. It also makes up to 18 characters out of one.
    compatible = unicodedata.normalize("NFKC", char)
    return _REPLACEMENTS.get(char, char if category == "No" or len(compatible) > 3 else compatible)


def without_emphasis(text: str) -> str:
    """Remove Markdown's emphasis, and any text that it strikes out."""
    return text if text.startswith("```") else _EMPHASIS.sub("", text)
