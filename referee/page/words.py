"""Exports the translations that the page uses, as the JSON that `static/js/ui/words.js` reads."""

import json
from gettext import c2py
from pathlib import Path

import polib

from referee.text.languages import ALIASES, CATALOGUES


def words_as_json() -> bytes:
    catalogues = {language: _catalogue(path) for language, path in CATALOGUES.items()}
    return json.dumps({"aliases": ALIASES, "catalogues": catalogues}, ensure_ascii=False).encode()


def _catalogue(path: Path) -> dict[str, object]:
    entries = polib.pofile(str(path))
    form_for = c2py(entries.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; "))
    return {
        # Which plural form each count needs. From 100 on, only the last two digits matter.
        "plurals": [form_for(count) for count in range(200)],
        "messages": {
            entry.msgid_with_context: _forms(entry)
            for entry in entries.translated_entries()
            if any(source.endswith(".js") for source, _ in entry.occurrences)
        },
    }


def _forms(entry: polib.POEntry) -> list[str]:
    return [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
