"""A file that is sent in a form, as `curl -F` and browsers send it."""

import gzip
import json
from io import BytesIO

import pytest

from referee.wire import examples
from tests.support.files import ONE_GAME, workbook

ANY_FILE, SHEET = "/v1/files/check", "/v1/sheets/score"
CSV = "Round,Åse,Bob\r\n1,12,7\r\n2,5,18\r\nTotal,17,25\r\n".encode("cp1252")

both_routes = pytest.mark.parametrize("path", [ANY_FILE, SHEET])


def file(content, name="scores.csv", *content_type):
    return BytesIO(content), name, *content_type


def upload(client, path, **form):
    return client.post(path, data=form, content_type="multipart/form-data")


@both_routes
@pytest.mark.parametrize(
    ("content", "content_type"),
    [
        (CSV, "text/csv"),
        (workbook(A=ONE_GAME), "text/csv"),
        (json.dumps(examples.SHEETS["wrong_total"]).encode(), "application/json"),
    ],
    ids=["text", "workbook", "JSON"],
)
def test_an_upload_gets_the_answer_of_its_file_alone(client, path, content, content_type):
    alone = client.post(f"{path}?lang=de", data=content, content_type=content_type)
    sent = upload(client, f"{path}?lang=de", sheet=file(content), submit="Send 2")
    assert (sent.status_code, sent.data) == (200, alone.data)


def test_the_files_own_charset_counts(client):
    greek = file("Άννα,Bob\n12,7\n".encode("cp1253"), "a.csv", "text/csv; charset=windows-1253")
    assert upload(client, SHEET, file=greek).json["players"] == ["Άννα", "Bob"]


@both_routes
def test_a_form_needs_exactly_one_file_and_its_settings_in_the_query(client, path):
    for form, cause in [
        ({"file": "Ann,Bob"}, "no file"),
        ({"file": file(b"", "")}, "no file"),
        ({"file": [file(CSV), file(CSV)]}, "2 files"),
        ({"one": file(CSV), "other": file(CSV)}, "2 files"),
        ({"file": file(CSV), "target": "100"}, "put it in the query"),
    ]:
        answer = upload(client, path, **form)
        assert answer.status_code == 422
        assert cause in answer.json["detail"]
    without_boundary = client.post(path, data=CSV, content_type="multipart/form-data")
    assert "boundary" in without_boundary.json["detail"]


def test_the_size_limit_is_that_of_the_file_itself(client):
    largest = json.dumps(examples.SHEETS["wrong_total"]).encode().ljust(2**20)
    assert upload(client, SHEET, file=file(largest)).status_code == 200
    for extra in 1, 2**20:
        assert upload(client, SHEET, file=file(largest + b" " * extra)).status_code == 413


@both_routes
def test_a_packed_file_is_called_that(client, path):
    answer = upload(client, path, file=file(gzip.compress(CSV)))
    assert (answer.status_code, "archive" in answer.json["detail"]) == (409, True)


def test_other_routes_take_no_form(client):
    assert upload(client, "/v1/games/audit", file=file(b"{}")).status_code == 415
