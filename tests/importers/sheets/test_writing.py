import csv
import io

import pytest

from referee.importers.csv_export import write_csv
from referee.importers.sheets import Settings, decode
from referee.text.languages import LANGUAGES
from referee.wire.operations.check import SCORE_SHEET
from tests.importers.sheets.support import games_in

FORMULAS = ["=1+1", "+x", "-y", "@z", "x;=1+1;", "x,=1", 'x;"=1', "x; @a", "x;'=1", '"=1', "x|-1"]
LABELS = ["007", "Total", "'=q", "'t Hart", 'A, "B"', "Ann", "Ann total", "Dato", "Ann:", "R1"]


def cleaned(names, language):
    sheet = {"players": names, "rounds": [dict.fromkeys(names, 12)], "totals": {names[0]: 0}}
    return write_csv(SCORE_SHEET(sheet), language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", FORMULAS)
def test_a_name_is_text_under_every_separator(name, language):
    text = decode(cleaned([name, "Bob"], language))
    for separator in ",;\t|":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("names", [FORMULAS[:6], FORMULAS[6:], LABELS])
def test_the_cleaned_sheet_reads_back(names, language):
    [report] = games_in(decode(cleaned(names, language)), Settings())
    assert (report.scores, report.findings) == (dict.fromkeys(names, 12), [])


@pytest.mark.parametrize(
    ("language", "first", "last"),
    [
        ("en", "Round,Ann,Bob,Notes", "Total,12,12,\"Referee: Ann's total is written as 0"),
        ("nb", "Runde;Ann;Bob;Merknader", "Sum;12;12;Referee: "),
        ("de", "Durchgang;Ann;Bob;Anmerkungen", "Summe;12;12;Referee: "),
        ("fr", "Manche;Ann;Bob;Remarques", "Total;12;12;Referee: "),
    ],
)
def test_it_opens_in_columns_in_that_languages_spreadsheet(language, first, last):
    data = cleaned(["Ann", "Bob"], language)
    lines = decode(data).splitlines()
    assert data.startswith(b"\xef\xbb\xbf")
    assert (lines[0], lines[-1][: len(last)]) == (first, last)
    assert ("written" in lines[-1]) == (language == "en")
