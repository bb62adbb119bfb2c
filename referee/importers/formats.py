"""A number in a workbook as its reader sees it. A date is a number in a format that shows one."""

import re
from datetime import datetime, time, timedelta

# The numbers of the formats that every workbook has for dates and times.
DATE_FORMATS = frozenset(map(str, [*range(14, 23), *range(45, 48)]))
# Day 0, in most workbooks and in those from old Macs.
USUAL_EPOCH, MAC_EPOCH = datetime(1899, 12, 30), datetime(1904, 1, 1)

# Text, padding, colours and currencies; but "[h]" counts hours.
_ORNAMENT = re.compile(r'"[^"]*"|[\\_].|\[(?![hms]+\])[^]]*\]')


def shows_date(code: str) -> bool:
    for_positives = _ORNAMENT.sub("", code.lower()).partition(";")[0]
    return not set(for_positives).isdisjoint("dmyhs")


def as_number(number: float) -> str:
    return f"{number:.15g}"  # As many digits as a spreadsheet shows.


def as_date(days: float, epoch: datetime) -> str:
    try:
        moment = epoch + timedelta(seconds=round(days * 24 * 60 * 60))
    except (OverflowError, ValueError):
        return "#VALUE!"
    return str(moment.time()) if 0 <= days < 1 else written(moment)


def written(moment: datetime) -> str:
    return str(moment.date()) if moment.time() == time() else f"{moment:%Y-%m-%d %H:%M}"
