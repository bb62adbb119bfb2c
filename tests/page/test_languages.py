import json
import re

import pytest
from playwright.sync_api import expect

from referee import page
from tests.page.person import EVENING

SAID = re.compile(r'\b(?:say|plural)\(\s*"((?:[^"\\]|\\.)*)"')


def test_every_word_of_the_page_is_in_every_catalogue():
    files = page.files()
    scripts = [content.decode() for name, content in files.items() if name.endswith(".js")]
    said = {english for script in scripts for english in SAID.findall(script)}
    assert "Keep score" in said
    catalogues = json.loads(files["static/words.json"])["catalogues"]
    assert {language: said - set(one["messages"]) for language, one in catalogues.items()} == {
        language: set() for language in catalogues
    }


def test_plural_forms_follow_each_catalogues_own_rule():
    catalogues = json.loads(page.files()["static/words.json"])["catalogues"]
    assert catalogues["de"]["plurals"][:3] == [1, 0, 1]
    assert catalogues["fr"]["plurals"][:3] == [0, 0, 1]


@pytest.mark.parametrize(
    ("locale", "language", "question"),
    [
        ("de-AT", "de", "Wer spielt mit?"),
        ("nn-NO", "nb", "Hvem spiller?"),
        ("fr-CA", "fr", "Qui joue ?"),
        ("ja-JP", "en", "Who is playing?"),
    ],
)
def test_the_page_follows_the_phones_language(visit, locale, language, question):
    person = visit(locale=locale)
    person.sees(question)
    expect(person.page.locator("html")).to_have_attribute("lang", language)


def test_the_switch_changes_the_referees_sentences_too_and_is_remembered(person):
    person.start()
    person.write_round(*EVENING[0])
    person.write_round(120, 30, 23, 7)
    expect(person.page.locator(".notice.error p")).to_contain_text("ound 2")
    person.page.get_by_label("Language").select_option("Deutsch")
    expect(person.page.locator(".notice.error p")).to_contain_text("Durchgang 2")
    person.page.reload()
    expect(person.page.get_by_role("heading", name="Punktezettel")).to_be_visible()
