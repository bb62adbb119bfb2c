"""The languages that the referee speaks: English, and one for each file in `catalogues/`."""

from collections.abc import Mapping
from copy import copy
from dataclasses import is_dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from referee.text.phrases import Joined, Message, Phrase

T = TypeVar("T")

ENGLISH = "en"
CATALOGUES = {
    path.stem: path for path in sorted(Path(__file__).with_name("catalogues").glob("*.po"))
}
LANGUAGES = (ENGLISH, *CATALOGUES)
# Whoever asks for Norwegian or nynorsk reads bokmål more easily than English.
ALIASES = {"no": "nb", "nn": "nb"}


def language_for(tag: str) -> str | None:
    """Ours for a tag such as `de-AT`, if we have one."""
    language = tag.replace("_", "-").partition("-")[0].lower()
    language = ALIASES.get(language, language)
    return language if language in LANGUAGES else None


@cache
def catalogue(language: str) -> NullTranslations:
    """Compiled at its first use, so that neither a translator nor an install has a step to run."""
    if language == ENGLISH:
        return NullTranslations()
    import polib  # Most processes only ever speak English.

    return GNUTranslations(BytesIO(polib.pofile(str(CATALOGUES[language])).to_binary()))


def translated(answer: T, language: str) -> T:
    """A copy of an answer, with every phrase in it as plain text in that language."""
    copied: T = _translated(answer, catalogue(language))
    return copied


def _translated(value: Any, words: NullTranslations) -> Any:
    if value is None or type(value) in (int, str, bool):
        return value
    if isinstance(value, Phrase):
        return _text(value, words) if isinstance(words, GNUTranslations) else str(value)
    if type(value) in (list, tuple):
        return type(value)([_translated(item, words) for item in value])
    if isinstance(value, Mapping):
        return {key: _translated(item, words) for key, item in value.items()}
    if is_dataclass(value):
        fields, value = vars(value), copy(value)
        vars(value).update(_translated(fields, words))
    return value


def _text(phrase: Phrase, words: NullTranslations) -> str:
    if isinstance(phrase, Joined):
        parts = [_text(p, words) if isinstance(p, Phrase) else str(p) for p in phrase.parts]
        return phrase.separator.join(parts)
    assert isinstance(phrase, Message)
    facts: dict[str, Any] = dict(phrase.facts)
    for name, fact in facts.items():
        if isinstance(fact, Phrase):
            facts[name] = _text(fact, words)
    context, one, many = (
        (None, phrase.entry, None) if isinstance(phrase.entry, str) else phrase.entry
    )
    if many is not None:
        return words.ngettext(one, many, facts["count"]).format_map(facts)
    return (words.pgettext(context, one) if context else words.gettext(one)).format_map(facts)
