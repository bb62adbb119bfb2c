"""Making the files that people bring, and checking them."""

import zipfile
from io import BytesIO

import openpyxl
import pytest

from referee import Refusal
from referee.wire.operations.files import CHECK_FILE
from referee.wire.operations.operation import File
from tests.support.calls import call

ONE_GAME = [["Round", "Ann", "Bob"], [1, 12, 7], [2, 5, 18], ["Total", 17, 25]]


def check(content, **query):
    return call(
        CHECK_FILE, File(content.encode() if isinstance(content, str) else content), **query
    )


def only_game(content, **query):
    [game] = check(content, **query)["games"]
    return game


def refusal(content, **query):
    """The one reason why the file is not checked."""
    with pytest.raises(Refusal) as caught:
        check(content, **query)
    [fault] = caught.value.faults
    return fault.message


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := BytesIO(), "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
