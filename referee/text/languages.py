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
    """Return our language for a tag such as `de-AT`, or None if we do not speak it."""
    language = tag.replace("_", "-").partition("-")[0].lower()
    language = ALIASES.get(language, language)
    return language if language in LANGUAGES else None


@cache
def catalogue(language: str) -> NullTranslations:
    """Load a language's translations.

    The `.po` file is compiled here, at first use, so that there is no build step to forget.
    """
    if language == ENGLISH:
        return NullTranslations()
    import polib  # Imported late, since most processes only ever need English.

    return GNUTranslations(BytesIO(polib.pofile(str(CATALOGUES[language])).to_binary()))


def translated(answer: T, language: str) -> T:
    """Return a deep copy of an answer, with every phrase as plain text in that language."""
    copied: T = _translate_value(answer, catalogue(language))
    return copied


def _translate_value(value: Any, translations: NullTranslations) -> Any:
    """Copy a value, going into lists, mappings and dataclasses to translate their phrases."""
    if value is None or type(value) in (int, str, bool):
        return value
    if isinstance(value, Phrase):
        return (
            _translate_phrase(value, translations)
            if isinstance(translations, GNUTranslations)
            else str(value)
        )
    if type(value) in (list, tuple):
        return type(value)([_translate_value(item, translations) for item in value])
    if isinstance(value, Mapping):
        return {key: _translate_value(item, translations) for key, item in value.items()}
    if is_dataclass(value):
        fields, value = vars(value), copy(value)
        vars(value).update(_translate_value(fields, translations))
    return value


def _translate_phrase(phrase: Phrase, translations: NullTranslations) -> str:
    """Look a phrase up in the catalogue, and fill in its facts, translating those too."""
    if isinstance(phrase, Joined):
        parts = [
            _translate_phrase(p, translations) if isinstance(p, Phrase) else str(p)
            for p in phrase.parts
        ]
        return phrase.separator.join(parts)
    assert isinstance(phrase, Message)
    facts: dict[str, Any] = dict(phrase.facts)
    for name, fact in facts.items():
        if isinstance(fact, Phrase):
            facts[name] = _translate_phrase(fact, translations)
    if isinstance(phrase.entry, str):
        return translations.gettext(phrase.entry).format_map(facts)
    context, one, many = phrase.entry
    if many is not None:
        return translations.ngettext(one, many, facts["count"]).format_map(facts)
    return translations.pgettext(context or "", one).format_map(facts)
