"""The dearest requests that we know, each as its body, path and headers.

The rules and table sizes are what `python -m benchmarks.search` found.
"""

from benchmarks.workloads import compact, long_record, most_advice, record, sheet, unrecorded
from referee.wire.codec import DEEPEST_NESTING, LARGEST_BODY
from referee.wire.operations.files import CHECK_FILE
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


def long_answer():
    """A take at nearly every card and a finding for every one, translated."""
    rules = {"variants": ["double"], "round_count": 100, "hand_size": 20, "row_length": 2}
    whole = record(10, rules)
    for recorded in whole["rounds"]:
        del recorded["hands"]
        for turn in recorded["turns"]:
            turn["claimed"] = {"penalties": dict.fromkeys(whole["players"], 99)}
    return compact(whole), f"{AUDIT}?lang=de", JSON


def _all_limits_at_once():
    """A full-size record that uses up the search, and then the diagnosis on wrong tables."""
    whole = long_record()
    whole["rounds"][0] = unrecorded(10)["rounds"][0]
    for recorded in whole["rounds"][1:]:
        recorded["turns"][-1]["claimed"]["rows"][0].append(1)
    return compact(whole), AUDIT, JSON


def _filled(start, item, end, size=LARGEST_BODY):
    return start + item * ((size - len(start) - len(end)) // len(item)) + end


def _in_meta(item):
    # One character beyond Latin-1 makes Python hold all of the text at four bytes each.
    start = '{"format":1,"players":["A","B"],"rounds":[],"meta":{"🐂":['.encode()
    return _filled(start, item, b"0]}}"), AUDIT, JSON


def nested_lists():
    depth = DEEPEST_NESTING - 3
    return _in_meta(b"[" * depth + b"]" * depth + b",")


def _strong_bots(player_count, **rules):
    players = NAMES[:player_count]
    start = {
        "players": players,
        "rules": rules,
        "seed": 6,
        "bots": dict.fromkeys(players[1:], "strong"),
    }
    return compact(start), "/v1/matches", JSON


def _export():
    seats = [{"playerRefId": number, "score": "1+2+3+4+5"} for number in range(10)]
    return {
        "players": [{"id": number, "name": name} for number, name in enumerate(NAMES)],
        "games": [{"id": 1, "bggId": 432}],
        "plays": [{"gameRefId": 1, "playerScores": seats}] * 2000,
    }


def _files():
    largest = CHECK_FILE.largest_body
    yield "file of 100 records without choices", compact([unrecorded(10)] * 100)
    yield "BG Stats export of 2,000 plays", compact(_export())
    yield "file of separators", _filled(b"", b",;\t", b"", largest)
    small_object = b'{"a":"bc","d":"ef","g":"hi","j":1000},'.ljust(56)
    yield "file of small JSON objects", _filled('["🐂",'.encode(), small_object, b"0]", largest)


def requests():
    yield "audit, nifty with the mountain", audit()
    yield "audit, classic", roomy_audit()
    yield "audit, hand", (compact(unrecorded(7, variants=["hand"])), AUDIT, JSON)
    yield "audit, X nimmt!", (compact(unrecorded(4, variants=["x_nimmt"])), AUDIT, JSON)
    yield "audit at every limit at once", _all_limits_at_once()
    yield "audit with 20,000 findings, in German", long_answer()
    yield "advice, hands of 20 with the cow", advice()
    yield "advice, ten players", (compact(most_advice(10)), ADVICE, JSON)
    yield "match, nine strong bots", _strong_bots(10)
    yield (
        "match, four strong bots with hands of 20 and the cow",
        _strong_bots(5, variants=["jumping_cow"], hand_size=20),
    )
    yield "sheet of 100 rounds", (sheet(), f"{SHEET}?target=100000", CSV)
    yield "sheet of separators", (_filled(b"", b",;\t", b""), SHEET, CSV)
    yield "fractions in meta", _in_meta(b"0.1,")
    yield "nested lists in meta", nested_lists()
    body, _, _ = nested_lists()
    yield "nested lists in an unknown field", (body.replace(b"meta", b"mega"), AUDIT, JSON)
    for name, data in _files():
        yield name, (data, CHECK_FILE.path, {})
