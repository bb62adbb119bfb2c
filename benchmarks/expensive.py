"""The most expensive requests that we know, each as its body, path and headers.

`benchmarks.search` looks for costly rules and table sizes, `benchmarks.swelling` for costly shapes.
"""

import json
from itertools import count, islice
from string import ascii_lowercase

import referee
from benchmarks.workloads import (
    LONG_NAMES,
    SHORT_NAMES,
    compact,
    long_record,
    most_advice,
    record,
    renamed,
    sheet,
    unrecorded,
)
from referee.scoring.report import MAX_ROUNDS
from referee.wire.codec import MAX_BODY_BYTES, MAX_NESTING
from referee.wire.operations.files import CHECK_FILE
from referee.wire.operations.match import PLAY_MOVE, START_MATCH
from referee.wire.schemas.pieces import MAX_DECK_SIZE
from tests.support.calls import call
from tests.support.files import workbook
from tests.support.games import NAMES
from tests.support.load import JSON

AUDIT, ADVICE, SHEET = "/v1/games/audit", "/v1/advice", "/v1/sheets/score"
CSV = {"Content-Type": "text/csv"}


def audit():
    rules = {"variants": ["logic", "mountain", "nifty"], "row_length": 2, "hand_size": 8}
    return compact(unrecorded(7, 4, **rules)), AUDIT, JSON


def roomy_audit():
    return compact(unrecorded(10)), AUDIT, JSON


def advice():
    request = most_advice(3, variants=["jumping_cow"], hand_size=20, row_length=9)
    return compact(request), ADVICE, JSON


def long_answer(rounds=MAX_ROUNDS):
    """Build an audit with a take at nearly every card and a finding for each, in German."""
    rules = {"variants": ["double"], "round_count": rounds, "hand_size": 20, "row_length": 2}
    whole = record(10, rules)
    for recorded in whole["rounds"]:
        del recorded["hands"]
        for turn in recorded["turns"]:
            turn["claimed"] = {"penalties": dict.fromkeys(whole["players"], 99)}
    return renamed(compact(whole), SHORT_NAMES), f"{AUDIT}?lang=de", JSON


def _repeated(recorded, rounds):
    rules = {"round_count": rounds}
    return {"format": 1, "players": LONG_NAMES, "rules": rules, "rounds": [recorded] * rounds}


def longest_answer(rounds=MAX_ROUNDS):
    """Build an audit whose piles are all full of one card, so that every card is a finding."""
    piles = {name: [1] * MAX_DECK_SIZE for name in LONG_NAMES}
    return compact(_repeated({"piles": piles}, rounds)), f"{AUDIT}?lang=de", JSON


def strangers(rounds=MAX_ROUNDS):
    """Build an audit of cards played by unknown names. Each finding lists all the players."""
    plays = [{"player": name, "card": 1} for name in ascii_lowercase]
    recorded = {"rows": [[1], [2], [3], [4]], "turns": [{"plays": plays}]}
    return compact(_repeated(recorded, rounds)), f"{AUDIT}?lang=de", JSON


def _all_limits_at_once():
    """Build a full-size record that uses up the budgets of both the search and the diagnosis."""
    whole = long_record()
    whole["rounds"][0] = unrecorded(10)["rounds"][0]
    for recorded in whole["rounds"][1:]:
        recorded["turns"][-1]["claimed"]["rows"][0].append(1)
    return compact(whole), AUDIT, JSON


def _special_cards(empty_rounds=0):
    """Build a record with impossible totals, which makes the audit search again without them."""
    whole = unrecorded(8, rounds=2, hand_size=12, row_length=2)
    whole["rules"] = {**whole["rules"], "variants": ["special_cards"], "target": 1_000_000}
    whole["claimed"] = {"scores": dict.fromkeys(whole["players"], 32)}
    for recorded in whole["rounds"]:
        del recorded["hands"]
    empty = {"rows": [[1], [2], [3], [4]], "turns": [{"plays": []}] * 800}
    whole["rounds"] += [empty] * empty_rounds
    return compact(whole), AUDIT, JSON


def wide_and_tall():
    return ("Ann," * 4_990 + "\nBob" * 4_990).encode(), SHEET, CSV


def _filled(start, item, end, size=MAX_BODY_BYTES):
    return start + item * ((size - len(start) - len(end)) // len(item)) + end


def _in_meta(item):
    # One character beyond Latin-1 makes Python hold all of the text at four bytes each.
    start = '{"format":1,"players":["A","B"],"rounds":[],"meta":{"🐂":['.encode()
    return _filled(start, item, b"0]}}"), AUDIT, JSON


def nested_lists():
    depth = MAX_NESTING - 3
    return _in_meta(b"[" * depth + b"]" * depth + b",")


def strong_bots(player_count, **rules):
    players = NAMES[:player_count]
    start = {
        "players": players,
        "rules": rules,
        "seed": 6,
        "bots": dict.fromkeys(players[1:], "strong"),
    }
    return compact(start), "/v1/matches", JSON


def _ten_moves():
    """Build a request with ten timeouts, each of which sets a table of strong bots thinking."""
    match = call(START_MATCH, json.loads(strong_bots(10)[0]))["match"]
    moves = [{"player": NAMES[0], "bot": "strong"}] * 10
    return compact({"match": match, "moves": moves}), PLAY_MOVE.path, JSON


def _whole_history():
    """Build a request for every step of a ten-player match of 100 rounds, translated."""
    match = referee.Match(LONG_NAMES, referee.Rules(round_count=MAX_ROUNDS), seed=6)
    while not match.game_over:
        match.play(match.options(match.waiting_for[0])[0])
    return compact({"match": match.save(), "since": 0}), f"{PLAY_MOVE.path}?lang=de", JSON


def misranked_export(plays=900):
    """Build a BG Stats export with 11 findings a play. The default is just within the limit."""
    seats = [{"score": 70 + seat, "rank": 10 - seat, "winner": True} for seat in range(10)]
    export = {
        "players": [{"name": LONG_NAMES[0]}],
        "games": [{"id": 1, "bggId": 432}],
        "plays": [{"gameRefId": 1, "playerScores": seats}] * plays,
    }
    return compact(export), f"{CHECK_FILE.path}?lang=de", {}


def _export(player, score):
    def seats(play):
        return [{"playerRefId": player(play, seat), "score": score} for seat in range(10)]

    plays = [{"gameRefId": 1, "playerScores": seats(play)} for play in range(2_000)]
    return compact({"players": [], "games": [{"id": 1, "bggId": 432}], "plays": plays})


def _chains():
    lines = [
        ["Game", *LONG_NAMES[:9]],
        *([n, *["66" + "-1" * 3 + "-15" * 2] * 9] for n in range(1, 1000)),
    ]
    return "\n".join(",".join(map(str, line)) for line in lines).encode()


def _many_keys():
    """Build JSON with as many objects and fields as a file may have, and no two keys alike."""
    names = (chr(256 + number % 1100) + chr(256 + number // 1100) for number in count())
    nests = ("".join(f'{{"{name}":' for name in islice(names, 29)) for _ in range(10_300))
    nested = "".join(f'{nest}"🐂"{"}" * 29},' for nest in nests)
    fields = ",".join(f'"{name}":"Ā"' for name in islice(names, 1_150_000))
    return f"[{nested}{{{fields}}}]".encode()


def _impossible_workbook():
    game = [["Round", *LONG_NAMES], *([number, *[999] * 10] for number in range(1, 94)), []]
    return workbook(**dict.fromkeys("ABCD", game * 8))


def _files():
    largest = CHECK_FILE.max_body_bytes
    yield "file of 100 records without choices", compact([unrecorded(10)] * 100)
    yield "BG Stats export of 2,000 plays", _export(lambda play, seat: seat, "1+2+3+4+5")
    yield "BG Stats export of 20,000 players", _export(lambda play, seat: 10 * play + seat, "9")
    yield "sheet of 999 games in impossible chains", _chains()
    yield "workbook of 3,000 impossible rounds", _impossible_workbook()
    yield "file of separators", _filled(b"", b",;\t", b"", largest)
    yield "file of 1.5 million JSON fields", _many_keys()


def requests():
    yield "audit, nifty with the mountain", audit()
    yield "audit, classic", roomy_audit()
    yield "audit, hand", (compact(unrecorded(7, variants=["hand"])), AUDIT, JSON)
    yield "audit, X nimmt!", (compact(unrecorded(4, variants=["x_nimmt"])), AUDIT, JSON)
    yield "audit, special cards", _special_cards()
    yield "audit, special cards and 79,000 empty turns", _special_cards(empty_rounds=98)
    yield "audit at every limit at once", _all_limits_at_once()
    yield "audit with 20,000 findings, in German", long_answer()
    yield "audit with 208,000 findings, in German", longest_answer()
    yield "audit full of strangers, in German", strangers()
    yield "advice, hands of 20 with the cow", advice()
    yield "advice, ten players", (compact(most_advice(10)), ADVICE, JSON)
    yield "match, nine strong bots", strong_bots(10)
    yield (
        "match, four strong bots with hands of 20 and the cow",
        strong_bots(5, variants=["jumping_cow"], hand_size=20),
    )
    yield "match, ten moves among strong bots", _ten_moves()
    yield "match, every step of 100 rounds, in German", _whole_history()
    yield "sheet of 100 rounds", (sheet(), f"{SHEET}?target=100000", CSV)
    yield "sheet of separators", (_filled(b"", b",;\t", b""), SHEET, CSV)
    yield "sheet of 5,000 names across and down", wide_and_tall()
    yield "fractions in meta", _in_meta(b"0.1,")
    yield "nested lists in meta", nested_lists()
    body, _, _ = nested_lists()
    yield "nested lists in an unknown field", (body.replace(b"meta", b"mega"), AUDIT, JSON)
    yield "nested objects in meta", _in_meta(b'{"":' * 14 + b"{}" + b"}" * 14 + b",")
    yield "BG Stats export of 900 misranked plays, in German", misranked_export()
    for name, data in _files():
        yield name, (data, CHECK_FILE.path, {})
