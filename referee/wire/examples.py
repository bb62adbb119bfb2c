"""The example requests of the OpenAPI document, which runs them to get its example answers."""

from typing import Any

Examples = dict[str, Any]


def _plays(**cards: int) -> list[dict[str, object]]:
    return [{"player": player, "card": card} for player, card in cards.items()]


_LOW_CARD = {
    "state": {"rows": [[30, 36], [37], [43, 44], [58, 61]], "turns_played": 2},
    "plays": _plays(Ann=3, Bob=9, Cat=68, Dan=83),
}

TURNS: Examples = {
    "sixth_card": {
        "state": {"rows": [[12, 14, 15], [37], [43, 44], [58, 61]]},
        "plays": _plays(Ann=21, Bob=26, Cat=30, Dan=36),
    },
    "pause": _LOW_CARD,
    "resume": {**_LOW_CARD, "choices": [{"player": "Ann", "row": 2}]},
}

DEALS: Examples = {
    "new_game": {"players": ["Ann", "Bob"], "seed": 6},
    "draft": {"players": ["Ann", "Bob"], "rules": {"variants": ["logic"]}, "seed": 6, "picks": [9]},
    "real_table": {"players": ["Ann", "Bob"], "rows": [[12], [37], [43], [58]]},
}

JUNIOR_TURNS: Examples = {
    "sixth_animal": {
        "state": {"rows": [[["pony", "goat"], ["rabbit", "duck", "mouse"]], [], [], []]},
        "play": {"player": "Ann", "card": ["chicken"], "row": 1},
    }
}

JUNIOR_DEALS: Examples = {
    "short_game": {"players": ["Ann", "Bob"], "rules": {"mode": "pro", "deck_size": 12}, "seed": 6}
}

RECORDS: Examples = {
    "disputed_turn": {
        "format": 1,
        "players": ["Ann", "Bob"],
        "rounds": [
            {
                "rows": [[7], [20], [41], [42]],
                "turns": [
                    {
                        "plays": _plays(Ann=45, Bob=8),
                        "claimed": {"rows": [[7, 8], [20], [41, 45], [42]]},
                    }
                ],
            }
        ],
    }
}

JUNIOR_RECORDS: Examples = {
    "first_turn": {
        "format": 1,
        "game": "junior",
        "players": ["Ann", "Bob"],
        "turns": [{"player": "Ann", "card": ["goat"], "row": 1}],
    }
}

ROUND_ENDS: Examples = {
    "two_piles": {"players": ["Ann", "Bob"], "piles": {"Ann": [12, 14, 15, 21, 26], "Bob": [55]}}
}

SHEETS: Examples = {
    "wrong_total": {
        "players": ["Ann", "Bob"],
        "rounds": [{"Ann": 12, "Bob": 7}, {"Ann": 5, "Bob": 18}],
        "totals": {"Ann": 17, "Bob": 24},
    }
}

CSV_SHEET = "Round,Ann,Bob\n1,12,7\n2,5,18\nTotal,17,25\n"

ADVICE: Examples = {
    "last_card_but_one": {
        "state": {
            "rows": [[30, 36], [37], [43, 44, 50, 52], [58, 61]],
            "players": ["Ann", "Bob", "Cat"],
            "hands": {"Ann": [38, 57]},
        },
        "player": "Ann",
    }
}

_SHORT_GAME = {"players": ["Ann", "Bob"], "rules": {"hand_size": 2, "round_count": 1}, "seed": 6}

MATCHES: Examples = {"against_a_bot": {**_SHORT_GAME, "bots": {"Bob": "careful"}}}

_WAITING_FOR_ANN = {
    "format": 1,
    "game": "classic",
    **_SHORT_GAME,
    "rounds": [{"rows": [[92], [40], [79], [80]], "points": [0, 0]}],
    "chosen": {"Bob": [54]},
}

MOVES: Examples = {
    "last_to_choose": {"match": _WAITING_FOR_ANN, "move": {"player": "Ann", "cards": [37]}},
    "timeout": {
        "match": _WAITING_FOR_ANN,
        "prompt": 0,
        "moves": [{"player": "Ann", "bot": "careful"}],
    },
    "reconnect": {"match": _WAITING_FOR_ANN, "since": 0, "with_record": True},
}

MATCH_ADVICE: Examples = {"first_card": {"match": _WAITING_FOR_ANN, "player": "Ann"}}
