"""Every catalogue has every message of the source, translated and with its placeholders."""

import re
import subprocess
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from referee.text.languages import CATALOGUES
from tests.support.servers import BIN, ROOT


def entries(path):
    with path.open("rb") as file:
        return {(entry.context, entry.id): entry for entry in read_po(file) if entry.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    template = tmp_path_factory.mktemp("words") / "words.pot"
    command = [BIN / "pybabel", "extract", "-F", "pyproject.toml", "-o", template, "referee"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return entries(template)


@pytest.mark.parametrize("language", CATALOGUES)
def test_no_entry_is_missing_stale_or_fuzzy(source, language):
    catalogue = entries(CATALOGUES[language])
    assert catalogue.keys() == source.keys(), "run `make words`"
    assert [
        key for key, entry in catalogue.items() if entry.fuzzy or not all(forms(entry.string))
    ] == []


@pytest.mark.parametrize("language", CATALOGUES)
def test_no_placeholder_is_lost_or_invented(language):
    wrong = []
    for entry in entries(CATALOGUES[language]).values():
        english, translations = forms(entry.id), forms(entry.string)
        known = set().union(*map(placeholders, english))
        known |= {"count"} if entry.pluralizable else set()
        for index, text in enumerate(translations):
            # The form for one may spell its number out.
            spelled = {"count"} if entry.pluralizable and index == 0 else set()
            needed = placeholders(english[min(index, len(english) - 1)]) - spelled
            if not needed <= placeholders(text) <= known:
                wrong.append(text)
    assert wrong == []


def test_no_message_is_used_both_with_and_without_a_plural():
    """gettext would keep only one of the two."""
    methods = [("**.py", "python"), ("**.js", "javascript")]
    keywords = {"say": None, "plural": (1, 2)}
    found = [
        message
        for _, _, message, *_ in extract_from_dir(ROOT / "referee", methods, keywords=keywords)
    ]
    singular = {message for message in found if isinstance(message, str)}
    assert len(singular) > 300
    assert singular & {message[0] for message in found if isinstance(message, tuple)} == set()


def test_no_message_names_a_field_or_a_pointer(source):
    texts = [text for _, english in source for text in forms(english)]
    assert [
        text for text in texts if re.search(r"`|leave it out|(?<![{\w])[a-z]+_[a-z]+", text)
    ] == []
