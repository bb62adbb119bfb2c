import re
import zipfile
from datetime import date
from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Border, Side
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS

from referee.importers.limits import FileLimits
from tests.support.calls import findings
from tests.support.files import ONE_GAME, check, only_game, refusal, unzipped, workbook, zipped

SHEET = "xl/worksheets/sheet1.xml"
SCORES = {"Ann": 17, "Bob": 25}
SUMMED = [*ONE_GAME[:3], ["Total", "=SUM(B2:B3)", "=SUM(C2:C3)"]]
ANOTHER_SHEET = f'<sheet xmlns:r="{REL_NS}" name="A" sheetId="1" r:id="rId1"/>'.encode()


def changed(data, old, new, part=SHEET):
    parts = unzipped(data)
    parts[part], count = re.subn(old, lambda _: new, parts[part], count=1)
    assert count
    return zipped(parts)


def calculated(data, *values):
    """As a spreadsheet program saves it: each formula with its value."""
    for value in values:
        data = changed(data, rb"<v ?/>|<v></v>", b"<v>%d</v>" % value)
    return data


def test_every_sheet_is_checked_and_one_without_a_game_is_named():
    wrong = [*ONE_GAME[:3], ["Total", 17, 24]]
    answer = check(workbook(Friday=ONE_GAME, Empty=[], Menu=[["Bring soup"]], Saturday=wrong))
    assert answer["kind"] == "workbook"
    assert [(game["title"], game["verdict"]) for game in answer["games"]] == [
        ("Friday", "consistent"),
        ("Saturday", "inconsistent"),
    ]
    assert answer["notes"] == [
        {"code": "passed_over", "message": "The sheet “Menu” holds no game."}
    ]


def test_a_finding_has_the_cells_own_row_and_column():
    rows = [[], [], *([None, *row] for row in [*ONE_GAME[:3], ["Total", 17, 24]])]
    assert findings(only_game(workbook(A=rows)), "line", "column") == [("wrong_score", 6, 4)]


def test_dates_are_dates_and_whole_numbers_whole():
    rows = [["Date", "Ann", "Bob"], [date(2026, 1, 9), 70.0, 28], [date(2026, 1, 16), 31, 66]]
    games = check(changed(workbook(A=rows), rb"<v>28</v>", b"<v>28.000000000000004</v>"))["games"]
    assert [game["scores"] for game in games] == [{"Ann": 70, "Bob": 28}, {"Ann": 31, "Bob": 66}]
    assert [game["title"] for game in games] == ["A, 2026-01-09", "A, 2026-01-16"]


def with_shared(texts):
    """The second of these is the first player's name."""
    data = changed(workbook(A=ONE_GAME), rb'<c r="B1".*?</c>', b'<c t="s"><v>1</v></c>')
    parts = unzipped(data)
    listed = f'<Override PartName="/xl/s.xml" ContentType="{SHARED_STRINGS}"/><Override'.encode()
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"<Override", listed, 1)
    items = "".join(f"<si>{text}</si>" for text in texts)
    parts["xl/s.xml"] = f'<sst xmlns="{SHEET_MAIN_NS}">{items}</sst>'.encode()
    return zipped(parts)


def test_shared_text_is_read_in_all_its_pieces_but_its_pronunciation():
    name = "<r><t>Å</t></r><r><rPr><b/></rPr><t>se</t></r><rPh sb='0' eb='1'><t>oh</t></rPh>"
    assert only_game(with_shared(["<t/>", name]))["scores"] == {"Åse": 17, "Bob": 25}


@pytest.mark.parametrize(
    ("stored", "name"),
    [("Ann_x000D_", "Ann"), ("Ann\nLee\n", "Ann Lee"), ("Ann_x000D_\nLee", "Ann Lee")],
)
def test_line_breaks_in_a_cell_are_spaces(stored, name):
    assert only_game(with_shared(["<t/>", f"<t>{stored}</t>"]))["scores"] == {name: 17, "Bob": 25}


def test_text_that_is_stored_twice_in_a_cell_is_read_once():
    twice = b'<c r="C2" t="inlineStr"><v>7</v><is><t>7</t></is></c>'
    game = only_game(changed(workbook(A=ONE_GAME), rb'<c r="C2".*?</c>', twice))
    assert (game["verdict"], game["scores"]) == ("consistent", SCORES)


def test_empty_cells_with_borders_are_not_filled_cells(monkeypatch):
    monkeypatch.setattr("referee.importers.worksheets.MAX_FILLED_CELLS", 12)
    book = Workbook()
    for row in ONE_GAME:
        book.active.append(row)
    for row in book.active["A1:Z30"]:
        for cell in row:
            cell.border = Border(left=Side("thin"))
    book.save(file := BytesIO())
    assert only_game(file.getvalue())["scores"] == SCORES


def test_an_old_mac_counts_its_days_from_1904():
    rows = [["Date", "Ann", "Bob"], [date(2022, 1, 8), 70, 28], [date(2022, 1, 15), 31, 66]]
    data = changed(workbook(A=rows), b"<workbookPr", b'<workbookPr date1904="1"', "xl/workbook.xml")
    assert check(data)["games"][0]["title"] == "A, 2026-01-09"


def test_a_formula_counts_with_its_stored_value():
    answer = check(calculated(workbook(A=SUMMED), 17, 24))
    assert (findings(answer["games"][0], "player"), answer["notes"]) == (
        [("wrong_score", "Bob")],
        [],
    )


def with_array_formula():
    data = workbook(A=[*ONE_GAME[:3], ["Total", "=B2", 0]])
    return calculated(changed(data, b"<f>B2", b'<f t="array" ref="B4:C4">B2:C2+B3:C3'), 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (workbook(A=SUMMED), "save it again"),
        (calculated(workbook(A=SUMMED), 0, 0), "stored as text"),
        (with_array_formula(), "stored as text"),
    ],
    ids=["no values", "zeros", "array"],
)
def test_a_formula_that_was_never_calculated_accuses_nobody_and_is_named(data, cause):
    answer = check(data)
    assert (answer["games"][0]["verdict"], answer["games"][0]["scores"]) == ("consistent", SCORES)
    [note] = answer["notes"]
    assert note["code"] == "not_calculated"
    assert "B4 and C4" in note["message"]
    assert cause in note["message"]


def test_next_weeks_empty_form_is_no_game_and_draws_no_advice():
    form = [ONE_GAME[0], [1], [2], SUMMED[-1]]
    answer = check(calculated(workbook(A=form, B=ONE_GAME), 0, 0))
    assert [game["title"] for game in answer["games"]] == ["B"]
    assert [note["code"] for note in answer["notes"]] == ["passed_over"]


def test_a_sum_typed_as_a_formula_needs_no_stored_value():
    answer = check(workbook(A=[ONE_GAME[0], [1, "=5+7", 7], *ONE_GAME[2:]]))
    assert (answer["games"][0]["scores"], answer["notes"]) == (SCORES, [])


def test_a_wrong_dimension_hides_nothing():
    assert only_game(changed(workbook(A=ONE_GAME), rb"A1:C4", b"A1:A1"))["scores"] == SCORES


def test_a_workbook_without_a_game_says_why():
    assert refusal(workbook(A=[], B=[["Bring soup"]])) == "No sheet of this workbook holds a game."
    unreadable = [["Round", "Ann", "Bob"], [1, 12, 7], [2, "1x", 18], [3, 4, 9]]
    assert refusal(workbook(A=unreadable)).startswith("Sheet “A”: ")


def test_a_strict_workbook_is_read_too():
    strict = b"http://purl.oclc.org/ooxml/officeDocument/relationships"
    main = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
    data = changed(workbook(A=ONE_GAME), SHEET_MAIN_NS.encode(), main)
    assert only_game(changed(data, REL_NS.encode(), strict, "xl/workbook.xml"))["scores"] == SCORES


def test_a_large_picture_in_it_is_never_unpacked():
    parts = {**unzipped(workbook(A=ONE_GAME)), "xl/media/image1.bmp": bytes(30_000_000)}
    assert only_game(zipped(parts))["scores"] == SCORES


SHARED_FORMULA = b'<c><f t="shared" si="0">%b</f></c>' % (b"A1+" * 30_000)
LONG_TEXT = b'<c t="str"><v>%b</v></c>' % (b"x" * 100_000)
TOO_MUCH = {
    "bytes": (b"<sheetData>", b"<sheetData>" + (b" " * 100_000 + b"<a/>") * 260, SHEET),
    "a long tag": (b"</row>", b"<c%b/></row>" % (b" " * 300_000), SHEET),
    "ranges": (b"</row>", b"</row>" + b'<a sqref="%b"/>' % (b"A1 " * 50_000) * 7, SHEET),
    "a long row": (b"</row>", b"<c/>" * 200_000 + b"</row>", SHEET),
    "rows in a row": (b"</row>", (b"<c/>" * 90_000 + b"<row/>") * 2 + b"</row>", SHEET),
    "styles": (b"</cellXfs>", b"<xf/>" * 200_000 + b"</cellXfs>", "xl/styles.xml"),
    "namespace": (b"</row>", b'<c xmlns="%b"/></row>' % (b"x" * 300), SHEET),
    "formulas": (b"</row>", SHARED_FORMULA + b'<c><f si="0"/></c>' * 60 + b"</row>", SHEET),
    "array": (b"</row>", b'<c><f t="array" ref="A1:ZZ999999">1</f></c></row>', SHEET),
    "area": (b'<row r="4"', b'<row r="1000000"', SHEET),
    "characters": (b"</row>", LONG_TEXT * 21 + b"</row>", SHEET),
    "tabs that share a part": (b"<sheets>", b"<sheets>" + ANOTHER_SHEET * 200, "xl/workbook.xml"),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_a_small_file_that_unpacks_to_much_is_refused(kind):
    assert "too large" in refusal(changed(workbook(A=ONE_GAME), *TOO_MUCH[kind]))


@pytest.mark.parametrize(
    "limit", ["unpacking.MAX_ELEMENTS", "worksheets.MAX_FILLED_CELLS", "worksheets.MAX_WORKSHEETS"]
)
def test_all_worksheets_count_towards_the_limits(limit, monkeypatch):
    monkeypatch.setattr(f"referee.importers.{limit}", 1)
    assert "too large" in refusal(workbook(A=[[1]], B=[[2]]))


def test_the_empty_rows_of_many_worksheets_do_not_add_up(monkeypatch):
    monkeypatch.setattr("referee.importers.unpacking.MAX_HELD_BYTES", 1_000_000)
    padding = b'<row ht="15" customHeight="1"/>' * 1_000 + b"</sheetData>"
    data = workbook(A=ONE_GAME, B=[["Ann", "Bob"], [70, 28]])
    for part in SHEET, SHEET.replace("1", "2"):
        data = changed(data, b"</sheetData>", padding, part)
    assert len(check(data)["games"]) == 2


def test_charts_comments_and_print_areas_make_no_difference():
    book = Workbook()
    for row in ONE_GAME:
        book.active.append(row)
    book.active["B2"].comment = Comment("Was it 13?", "Bob")
    book.active.print_area = "A1:C4"
    chart = BarChart()
    chart.add_data(Reference(book.active, 2, 1, 3, 3))
    book.create_chartsheet("Chart", 0).add_chart(chart)
    book.save(file := BytesIO())
    answer = check(file.getvalue())
    assert ([game["scores"] for game in answer["games"]], answer["notes"]) == ([SCORES], [])


def test_too_many_parts_are_refused():
    assert "too large" in refusal(zipped({f"xl/{number}": b"" for number in range(5_001)}))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-100],
        lambda data: changed(data, b"</sheetData>", b""),
        lambda data: changed(data, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
        lambda data: zipped(unzipped(data), zipfile.ZIP_BZIP2),
    ],
    ids=["cut short", "broken XML", "entities", "unbounded packing"],
)
def test_a_damaged_workbook_is_called_that(damage):
    assert "damaged" in refusal(damage(workbook(A=ONE_GAME)))


def test_a_workbook_with_too_many_findings_is_refused(monkeypatch):
    monkeypatch.setattr("referee.importers.workbooks.OF_SHEETS", FileLimits(100, findings=1))
    wrong = [*ONE_GAME[:3], ["Total", 17, 24]]
    assert len(only_game(workbook(A=wrong))["findings"]) == 1
    assert "1 findings in all" in refusal(workbook(A=wrong, B=wrong))


def test_the_rounds_of_all_worksheets_are_limited_together(monkeypatch):
    monkeypatch.setattr("referee.importers.workbooks.OF_SHEETS", FileLimits(4, findings=100))
    assert len(check(workbook(A=ONE_GAME, B=ONE_GAME))["games"]) == 2
    assert "at most 4 rounds" in refusal(workbook(A=ONE_GAME, B=ONE_GAME, C=ONE_GAME))
