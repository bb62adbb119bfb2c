"""BoardGameGeek's plays, as XML and as CSV."""

import csv
import json
from io import StringIO
from xml.sax.saxutils import quoteattr

import pytest

from referee.importers import bgg_csv
from tests.support.calls import findings
from tests.support.contract import validator
from tests.support.files import check, only_game, refusal, workbook

TAKEN = {"Åse": 70, "Bob": 28, "Cat": 45}


def play(*scores, winner=None, names=tuple(TAKEN), game=432, date="2026-01-09", **flags):
    seats = [
        {"username": f"Secret{name}{seat}", "name": name, "score": score, "win": seat == winner}
        for seat, (name, score) in enumerate(zip(names, scores, strict=False))
    ]
    return {"game": game, "date": date, "seats": seats, "flags": flags}


def as_xml(*plays):
    def attributes(values):
        texts = {key: str(int(v) if type(v) is bool else v) for key, v in values.items()}
        return " ".join(f"{key}={quoteattr(text)}" for key, text in texts.items())

    lines = ['<?xml version="1.0" encoding="utf-8"?>', '<plays username="Secret" total="250">']
    for number, one in enumerate(plays):
        own = {"id": number, "date": one["date"], "location": "Secret", **one["flags"]}
        seats = "".join(f"<player {attributes(seat)}/>" for seat in one["seats"])
        lines.append(f'<play {attributes(own)}><item name="Take 5" objectid="{one["game"]}"/>')
        lines.append(f"<comments>Secret</comments>{seats and f'<players>{seats}</players>'}</play>")
    return "\n".join([*lines, "</plays>"])


def as_rows(*plays):
    header = ["play ID", "game ID", "game name", "date", "incomplete", "comments"]
    header += [
        f"player {n} {key}" for n in (1, 2, 3) for key in ("username", "name", "score", "win")
    ]
    rows = [[*header, "player 4 name"]]
    for number, one in enumerate(plays):
        flags = {"id": number, "incomplete": 0, **one["flags"]}
        row = [flags["id"], one["game"], "Take 5", one["date"], flags["incomplete"], "Secret,\n1"]
        for seat in one["seats"]:
            row += [seat["username"], seat["name"], seat["score"], 1 if seat["win"] else ""]
        rows.append(row)
    return rows


def as_csv(*plays, separator=","):
    csv.writer(text := StringIO(), delimiter=separator).writerows(as_rows(*plays))
    return text.getvalue()


both_forms = pytest.mark.parametrize("written", [as_xml, as_csv])


@both_forms
@pytest.mark.parametrize("scores", [(70, 28, 45), (-4, 38, 21), (-70, -28, -45)])
def test_the_marked_winner_tells_which_way_the_scores_count(written, scores):
    answer = check(written(play(*scores, winner=1), play(95, 80, game=822)))
    validator("CheckedFile").validate(answer)
    [game] = answer["games"]
    assert (answer["kind"], game["findings"], game["scores"]) == ("bgg_plays", [], TAKEN)
    assert (game["title"], game["date"]) == ("Take 5, 2026-01-09", "2026-01-09")
    assert "Secret" not in json.dumps(answer)


@both_forms
def test_points_left_in_a_stopped_game_are_told_by_the_winner_alone(written):
    assert only_game(written(play(50, 20, winner=0)))["scores"] == {"Åse": 16, "Bob": 46}
    assert only_game(written(play(50, 20, winner=1)))["scores"] == {"Åse": 50, "Bob": 20}


@both_forms
def test_a_winner_in_the_middle_is_wrong_either_way(written):
    assert findings(only_game(written(play(70, 28, 45, winner=2)))) == [("wrong_winner",)]


@both_forms
def test_namesakes_and_players_without_a_name_stay_apart(written):
    plays = play(70, 28, names=["O.", "O."]), play(70, 28, names=["", ""])
    answer = check(written(*plays))
    assert [game["players"] for game in answer["games"]] == [["O.", "O. (2)"], ["?1", "?2"]]


@both_forms
def test_free_text_and_empty_fields_accuse_nobody(written):
    game = only_game(written(play("lots", "", "3rd", winner=1, date="0000-00-00")))
    assert (game["verdict"], game["winners"], game["date"]) == ("undetermined", ["Bob"], None)


@both_forms
def test_plays_that_do_not_count_are_named(written):
    plays = play(70, 28, id=7), play(70, 28, id=7), play(5, 9, incomplete=1), play()
    answer = check(written(*plays))
    assert len(answer["games"]) == 1
    assert [note["message"].split(",")[0] for note in answer["notes"]] == [
        "1 play repeats an earlier one",
        "1 play is marked as incomplete",
        "1 play has no usable list of players",
    ]
    assert "no play of 6 nimmt!" in refusal(written(play(95, 80, game=822)))


@both_forms
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_was_saved_again_reads_the_same(written, encoding):
    assert only_game(f"\n{written(play(70, 28, 45))}".encode(encoding))["scores"] == TAKEN


@both_forms
def test_a_log_may_be_larger_than_a_sheet(written):
    data = written(*[play(95, 80, 3, game=822)] * 12_000, play(70, 28, 45))
    assert len(data) > 2**20
    assert only_game(data)["scores"] == TAKEN


def test_one_page_of_a_longer_list_says_so():
    [note] = check(as_xml(*[play(95, 80, game=822)] * 99, play(70, 28)))["notes"]
    assert "250 plays" in note["message"]


def test_xml_with_a_doctype_or_without_its_end_is_refused():
    text = as_xml(play(70, 28))
    assert "DOCTYPE" in refusal(text.replace("<plays", '<!DOCTYPE p [<!ENTITY a "b">]><plays'))
    assert "cut short in line 4" in refusal(text.removesuffix("\n</plays>"))
    assert "too much" in refusal("<plays>" + "<a/>" * 600_000)


def test_csv_may_have_been_through_a_spreadsheet():
    ours = play(70, 28, 45, winner=1)
    for data in f"My plays\n\n{as_csv(ours, separator=';')}", workbook(A=as_rows(ours)):
        assert only_game(data)["scores"] == TAKEN


@pytest.mark.parametrize(
    ("other", "day"),
    [("21/03/2026", "2026-03-07"), ("03/21/2026", "2026-07-03"), ("01/02/2026", None)],
)
def test_the_order_of_day_and_month_is_never_guessed(other, day):
    game = only_game(as_csv(play(70, 28, date="07/03/2026"), play(9, 8, game=822, date=other)))
    assert (game["date"], game["title"]) == (day, f"Take 5, {day or '07/03/2026'}")


def test_a_table_with_ids_but_without_seats_is_not_taken_for_plays():
    assert bgg_csv.separator_of("play ID,game ID,Player,Score") is None
    assert bgg_csv.separator_of('"Play ID";"Game ID";"Player 1 name"') == ";"


def test_csv_whose_cells_have_slipped_is_refused():
    text = as_csv(play(70, 28, 45))
    assert "more cells than the header" in refusal(text.rstrip() + ",Dan,12")
    assert "quotation mark" in refusal(text.replace('1"', "1"))
