import re
import zipfile
from datetime import date

import pytest
from openpyxl.xml.constants import REL_NS

from referee.importers import formats
from referee.importers.limits import FileLimits
from tests.support.calls import findings
from tests.support.files import ONE_GAME, check, only_game, refusal, unzipped, workbook, zipped
from tests.support.memory import traced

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
    parts = unzipped(changed(workbook(A=ONE_GAME), rb'<c r="B1".*?</c>', b'<c t="s"><v>1</v></c>'))
    link = f'<Relationship Id="s" Type="{REL_NS}/sharedStrings" Target="s.xml"/></Relationships>'
    links = "xl/_rels/workbook.xml.rels"
    parts[links] = parts[links].replace(b"</Relationships>", link.encode())
    parts["xl/s.xml"] = f"<sst>{''.join(f'<si>{text}</si>' for text in texts)}</sst>".encode()
    return zipped(parts)


def test_shared_text_is_read_in_all_its_pieces_but_its_pronunciation():
    name = "<r><t>Å</t></r><r><rPr><b/></rPr><t>se</t></r><rPh><t>oh</t></rPh>"
    assert only_game(with_shared(["<t/>", name]))["scores"] == {"Åse": 17, "Bob": 25}


@pytest.mark.parametrize(
    "unused",
    [[f"<t>{'x' * 60_000}</t>" * 2], [f"<t>🐂</t><t>{'x' * 90_000}</t>"] * 12],
    ids=["one long text", "wide letters"],
)
def test_shared_text_that_takes_much_memory_is_refused(unused):
    assert "too large" in refusal(with_shared(["<t/>", "<t>Ann</t>", *unused]))


@pytest.mark.parametrize(
    ("code", "is_date"),
    [("DD.MM.YYYY", True), ("[$-414]d/m", True), ("[h]", True), ("General", False)]
    + [(code, False) for code in ('0 "heads"', "[Red]0", r"0\ \h", "0.00E+00", "0_m")],
)
def test_a_format_shows_a_date_only_by_its_own_letters(code, is_date):
    assert formats.shows_date(code) == is_date


def test_an_old_mac_counts_its_days_from_1904():
    rows = [["Date", "Ann", "Bob"], [date(2022, 1, 8), 70, 28], [date(2022, 1, 15), 31, 66]]
    data = changed(workbook(A=rows), b"<workbookPr", b'<workbookPr date1904="1"', "xl/workbook.xml")
    assert check(data)["games"][0]["title"] == "A, 2026-01-09"


LINKS = b"".join(b'<Relationship Id="a" Type="t%d" Target="b"/>' % n for n in range(20_000))


@pytest.mark.parametrize(
    ("end", "filling", "part"),
    [
        (b"</row>", b'<c s="0"/>' * 20_000, SHEET),
        (b"</Relationships>", LINKS, "_rels/.rels"),
        (b"</cellXfs>", b'<xf numFmtId="14"/>' * 40_000, "xl/styles.xml"),
    ],
    ids=["row", "links", "styles"],
)
def test_a_long_list_is_never_held_whole(end, filling, part):
    data = changed(workbook(A=ONE_GAME), end, filling + end, part)
    scores, _, peak = traced(lambda: only_game(data)["scores"])
    assert scores == SCORES
    assert peak < 2_000_000


def test_a_formula_counts_with_its_stored_value():
    answer = check(calculated(workbook(A=SUMMED), 17, 24))
    assert (findings(answer["games"][0], "player"), answer["notes"]) == (
        [("wrong_score", "Bob")],
        [],
    )


@pytest.mark.parametrize("stored", [(), (0, 0)])
def test_a_formula_that_was_never_calculated_accuses_nobody_and_is_named(stored):
    answer = check(calculated(workbook(A=SUMMED), *stored))
    assert (answer["games"][0]["verdict"], answer["games"][0]["scores"]) == ("consistent", SCORES)
    [note] = answer["notes"]
    assert note["code"] == "not_calculated"
    assert "B4 and C4" in note["message"]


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
    data = workbook(A=ONE_GAME)
    assert only_game(changed(data, REL_NS.encode(), strict, "xl/workbook.xml"))["scores"] == SCORES


def test_a_large_picture_in_it_is_never_unpacked():
    parts = {**unzipped(workbook(A=ONE_GAME)), "xl/media/image1.bmp": bytes(20_000_000)}
    assert only_game(zipped(parts))["scores"] == SCORES


@pytest.mark.parametrize(
    ("old", "new", "part"),
    [
        (b"<sheetData>", b"<sheetData>" + (b" " * 100_000 + b"<a/>") * 170, SHEET),
        (b"<sheetData>", b"<sheetData>" + b"<!--%b--><a/>" % (b"<" * 100_000) * 5, SHEET),
        (b"<fonts", b"<a>" * 30 + b"</a>" * 30 + b"<fonts", "xl/styles.xml"),
        (b"</row>", b"".join(b"<a%d/>" % number for number in range(3_000)) + b"</row>", SHEET),
        (b"</row>", b'<c a="' + b"x" * 300_000 + b'"/></row>', SHEET),
        (b"</row>", b"<c><f>%b</f><v>1</v></c>" % (b"1" * 200_000) * 21 + b"</row>", SHEET),
        (b'r="C4"', b'r="C1000000"', SHEET),
        (b"</row>", b"<c><v>1</v></c>" * 40_001 + b"</row>", SHEET),
        (b"</row>", b'<c t="str"><v>%b</v></c>' % (b"x" * 100_000) * 10 + b"</row>", SHEET),
        (b"<sheets>", b"<sheets>" + ANOTHER_SHEET * 200, "xl/workbook.xml"),
    ],
    ids=[
        "bytes",
        "tags",
        "depth",
        "names",
        "tag",
        "formulas",
        "area",
        "cells",
        "characters",
        "sheets",
    ],
)
def test_a_small_file_that_unpacks_to_much_is_refused(old, new, part):
    assert "too large" in refusal(changed(workbook(A=ONE_GAME), old, new, part))


def test_too_many_parts_are_refused():
    assert "too large" in refusal(zipped({f"xl/{number}": b"" for number in range(2_001)}))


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
    assert "1 findings together" in refusal(workbook(A=wrong, B=wrong))


def test_the_rounds_of_all_worksheets_are_limited_together(monkeypatch):
    monkeypatch.setattr("referee.importers.workbooks.OF_SHEETS", FileLimits(4, findings=100))
    assert len(check(workbook(A=ONE_GAME, B=ONE_GAME))["games"]) == 2
    assert "at most 4 rounds" in refusal(workbook(A=ONE_GAME, B=ONE_GAME, C=ONE_GAME))
