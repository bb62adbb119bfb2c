"""Reads the plays that BoardGameGeek gives as XML."""

import re
from collections.abc import Iterator
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from referee.importers import plays
from referee.importers.checked import CheckedFile
from referee.importers.plays import LoggedPlay, UnnamedPlayers
from referee.importers.refusals import unreadable
from referee.importers.sheets import Entry, Settings
from referee.narration.answers import Note
from referee.text.phrases import say

# Real plays of 16 MiB have about half as many.
MAX_TAGS = 600_000
_PLAYS_PER_PAGE = 100


def is_plays(start: str) -> bool:
    """Return whether a file that starts with this text is a list of plays."""
    return start.startswith("<") and bool(re.search(r"<plays[\s/>]", start))


def check_plays(text: str, settings: Settings) -> CheckedFile:
    root = _parsed(text)
    return plays.check_plays("bgg_plays", _logged(root), settings, list(_other_pages(root)))


def _parsed(text: str) -> Element:
    """Build the elements and their attributes. Text, which is only comments, is not kept."""
    if text.count("<") > MAX_TAGS:
        unreadable(say("This XML file holds too much. Export fewer plays."))
    tree, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.StartDoctypeDeclHandler = _refuse_doctype
    xml = text.lstrip()
    try:
        parser.Parse(xml, True)
    except expat.ExpatError as error:
        skipped_lines = text.count("\n", 0, len(text) - len(xml))
        cause = say(
            "This XML file is damaged or cut short in line {line}, column {column}.",
            line=error.lineno + skipped_lines,
            column=error.offset + 1,
        )
        unreadable(cause)
    return tree.close()


def _refuse_doctype(*declaration: object) -> NoReturn:
    """Without a DOCTYPE, no entity can swell or point at another file."""
    unreadable(say("This XML file has a DOCTYPE, which BoardGameGeek's plays never have."))


def _logged(root: Element) -> Iterator[LoggedPlay]:
    unnamed = UnnamedPlayers()
    for play in root.iter("play"):
        item = play.find("item")
        name = "" if item is None else item.get("name", "")
        if item is None or not (box := plays.box_of(item.get("objectid", "").strip(), name)):
            continue
        day = plays.iso_date(play.get("date"))
        entries = [
            Entry(
                plays.label(player.get("name", "")) or unnamed.name(player.get("username", "")),
                player.get("score", ""),
                player.get("win") == "1",
            )
            for player in play.iterfind("players/player")
        ]
        yield LoggedPlay(
            id=play.get("id"),
            box=box,
            title=", ".join(filter(None, [plays.label(name), day])),
            date=day,
            entries=entries,
            is_ignored=play.get("nowinstats") == "1",
            is_incomplete=play.get("incomplete") == "1",
        )


def _other_pages(root: Element) -> Iterator[Note]:
    """Yield a note if the file is one full page of a longer list."""
    total = root.get("total", "")
    is_full_page = len(root.findall("play")) == _PLAYS_PER_PAGE
    if is_full_page and re.fullmatch("[0-9]{1,9}", total) and int(total) > _PLAYS_PER_PAGE:
        message = say(
            "This file is one page of a list of {total} plays. Check the other pages with it.",
            total=int(total),
        )
        yield Note("passed_over", message)
