import gzip
import json

import pytest

from referee.wire import examples
from referee.wire.operations.check import AUDIT, SCORE_ROUND, SCORE_SHEET
from referee.wire.operations.junior import AUDIT_JUNIOR
from tests.support.calls import DATA, call
from tests.support.contract import validator
from tests.support.files import ONE_GAME, check, only_game, refusal, workbook, zipped

PATH = "/v1/files/check"
CLASSIC, JUNIOR = (
    json.loads((DATA / "format-1" / name).read_bytes()) for name in ("classic.json", "junior.json")
)
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.mark.parametrize(
    ("document", "kind", "operation"),
    [
        (CLASSIC, "record", AUDIT),
        (examples.RECORDS["disputed_turn"], "record", AUDIT),
        (JUNIOR, "record", AUDIT_JUNIOR),
        (examples.SHEETS["wrong_total"], "sheet", SCORE_SHEET),
        (examples.ROUND_ENDS["two_piles"], "piles", SCORE_ROUND),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_our_json_gets_the_report_of_its_own_operation(document, kind, operation, encoding):
    answer = check(json.dumps(document, ensure_ascii=False).encode(encoding))
    validator("CheckedFile").validate(answer)
    [game], own = answer["games"], call(operation, document)
    assert answer["kind"] == kind
    assert game["title"]
    assert game["reading"]
    for field in "verdict", "findings", "rules", "rounds", "scores", "winners":
        assert game[field] == own[field]
    if kind == "record":
        assert call(operation, game["record"]) == own


def test_a_list_of_records_is_several_games():
    answer = check(json.dumps([CLASSIC, JUNIOR]))
    assert [game["winners"] for game in answer["games"]] == [["Bjørn"], ["Ann"]]
    assert [(player["games"], player["wins"]) for player in answer["players"]] == [(2, 1), (2, 1)]
    assert "at most 100 games" in refusal(json.dumps([JUNIOR] * 101))
    assert "at most 1 MiB" in refusal(json.dumps(JUNIOR) + " " * 2**20)


def record_of(rounds, **recorded):
    rules = {"round_count": 100}
    return {"format": 1, "players": ["Ann", "Bob"], "rules": rules, "rounds": [recorded] * rounds}


def test_the_rounds_of_a_files_games_are_limited_together():
    games = [record_of(100, claimed={"penalties": {"Ann": 5, "Bob": 5}})] * 20
    assert len(check(json.dumps(games))["games"]) == 20
    assert "at most 2000 rounds" in refusal(json.dumps([*games, record_of(1)]))
    assert "at most 2000 rounds" in refusal(("Players: A, B\n" + "Points: 5 5\n" * 100) * 21)


def test_the_findings_of_a_files_games_are_limited_but_those_of_one_game_are_not():
    def game(rounds):
        return record_of(rounds, piles={"Ann": [1] * 101})  # All but the first are one too many.

    assert len(check(json.dumps([game(10)] * 3))["games"]) == 3
    assert "3000 findings" in refusal(json.dumps([game(10), game(10), game(10), game(1)]))
    assert only_game(json.dumps([game(31)]))["findings"][-1]["actual"] == 3_100 - 1_000


def test_a_slip_in_a_record_is_pointed_at(client):
    nameless = {key: value for key, value in CLASSIC.items() if key != "format"}
    for document, pointer in (nameless, "/format"), ([JUNIOR, nameless], "/1/format"):
        answer = client.post(PATH, json=document)
        assert (answer.status_code, answer.json["errors"][0]["pointer"]) == (422, pointer)


def test_the_query_fills_in_a_records_rules_but_does_not_overrule_them():
    record = {
        "format": 1,
        "players": ["A", "B"],
        "rounds": [{"claimed": {"penalties": {"A": 9, "B": 5}}}],
    }
    assert only_game(json.dumps(record), target=9)["winners"] == ["B"]
    clash = refusal(json.dumps({**record, "rules": {"target": 66}}), target=9)
    assert "For the target it says 66, but 9 was chosen." in clash


def test_a_slip_in_a_turn_is_placed_by_round_turn_and_player(client):
    turn = {"plays": [{"player": "Ann", "card": 5}, {"player": "Bob", "card": 137}]}
    record = record_of(1, turns_played=3, turns=[turn])
    [error] = client.post(PATH, json=[JUNIOR, record]).json["errors"]
    assert error["pointer"] == "/1/rounds/0/turns/0/plays/1/card"
    assert error["message"].startswith("In game 2, round 1, turn 4, Bob, card: Must be")


@pytest.mark.parametrize(
    ("data", "what"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(50), "picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (b"RIFF\n\0\0\0WEBPVP8 ", "picture"),
        (b'<?xml version="1.0"?><svg/>', "picture"),
        (b"%PDF-1.7\n1,2,3\n", "PDF"),
        (b"\0\0\0\x18ftypmp42", "video"),
        (zipped({"word/document.xml": "<w/>"}), "Word"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "Word"),
        (OLD_OFFICE + "WordDocument".encode("utf-16-le"), "Word"),
        (b"{\\rtf1 Ann, Bob}", "Word"),
        (OLD_OFFICE + "Workbook".encode("utf-16-le"), "a usual .xlsx"),
        (
            zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}),
            "a usual .xlsx",
        ),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped({"games.csv": "Ann,Bob\n1,2"}), "archive"),
        (gzip.compress(b"Ann,Bob\n1,2"), "archive"),
        (b"<!DOCTYPE html><p>Ann, Bob", "web page"),
        (b"\x7fELF\2\1\1" + bytes(range(200)), "neither text"),
        (b" \n", "empty"),
        (b'{"name": "left-pad", "version": "1.0.0"}', "JSON, but it holds no game"),
        (b'{"format": "png", "players": 2}', "JSON, but it holds no game"),
        (b'{"players": [{"name": "Ann"}], "rounds": []}', "JSON, but it holds no game"),
        (b"[1, 2, 3]", "JSON, but it holds no game"),
        (b"[]", "JSON, but it holds no game"),
        (b'{"format": 1,\n"players": [', "cut short in line 2"),
        (b'{"format": 1,\n"players": [1,]}', "mistake in line 2, column"),
        (b'{"format": 1, "format": 1}', "given twice"),
        (b'```json\n{"format": 1}\n```', "starts like JSON"),
        (b'// Friday\n{"format": 1}', "starts like JSON"),
        (b"1,2\n" * 300_000, "at most 1 MiB of text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_without_a_game_is_told_what_it_is(client, data, what):
    answer = client.post(PATH, data=data)
    assert (answer.status_code, answer.json["errors"][0]["code"]) == (409, "unreadable_file")
    assert what in answer.json["detail"]
    assert client.post(f"{PATH}?lang=nb", data=data).json["detail"] != answer.json["detail"]


@pytest.mark.parametrize("names", ["BM,ID3", "[Ann],Bob", "GIF,PK"])
def test_a_sheet_is_not_taken_for_another_format_by_its_first_letters(names):
    assert only_game(f"{names}\n12,7\n5,18\n")["players"] == names.split(",")


@pytest.mark.parametrize("content_type", [None, "application/json", "text/csv", "image/png"])
def test_the_content_type_makes_no_difference(client, content_type):
    answer = client.post(PATH, data=workbook(A=ONE_GAME), content_type=content_type).json
    validator("CheckedFile").validate(answer)
    assert answer["games"][0]["scores"] == {"Ann": 17, "Bob": 25}


def test_a_million_empty_lines_below_a_sheet_do_not_count():
    assert only_game("Ann,Bob\n12,7\n" + ",\r\n" * 2**20)["scores"] == {"Ann": 12, "Bob": 7}


def test_16_mib_are_taken_and_no_more(client):
    export = (DATA / "files" / "bg-stats.json").read_bytes().ljust(16 * 2**20)
    assert client.post(PATH, data=export).status_code == 200
    assert client.post(PATH, data=export + b" ").status_code == 413
    assert "at most 16 MiB" in refusal(export + b" ")
