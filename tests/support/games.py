"""Seeded random games. They name no variant: the engine lists the legal moves."""

from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from referee.engine import moves
from referee.engine.game import set_up
from referee.wire.operations.junior import DEAL_JUNIOR, RESOLVE_JUNIOR_TURN
from referee.wire.operations.play import DEAL, RESOLVE_TURN
from referee.wire.operations.reference import LIST_VARIANTS
from referee.wire.schemas.play import RulesSchema
from tests.support.calls import call

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]
CATALOGUE = call(LIST_VARIANTS)["variants"]
VARIANTS = {way["id"]: way for way in CATALOGUE if way["game"] == "classic"}
MODES = [way["id"] for way in CATALOGUE if way["game"] == "junior"]
COMBINATIONS = [
    list(names)
    for size in range(4)
    for names in combinations(VARIANTS, size)
    if all(one in VARIANTS[other]["combines_with"] for one, other in combinations(names, 2))
]


def most_players(variants):
    return min((VARIANTS[name]["max_players"] for name in variants), default=10)


@dataclass
class Played:
    """One turn: the request with all its choices, and the answer."""

    request: dict
    answer: dict


@dataclass
class Game:
    rules: dict
    players: list
    rounds: list = field(default_factory=list)

    @property
    def turns(self):
        return [turn for turns in self.rounds for turn in turns]

    @property
    def ending(self):
        return self.rounds[-1][-1].answer

    def record(self):
        """Everything written down, and all of it true."""
        claimed = {"scores": dict(self.ending["state"]["scores"])}
        claimed["winners"] = self.ending["winners"]
        rounds = [_recorded_round(turns) for turns in self.rounds]
        return {
            "format": 1,
            "rules": self.rules,
            "players": self.players,
            "rounds": rounds,
            "claimed": claimed,
        }


def _recorded_round(turns):
    start, end = turns[0].request["state"], turns[-1].answer["state"]
    return {
        "rows": start["rows"],
        "hands": start["hands"],
        "turns": [
            {
                "plays": turn.request["plays"],
                "choices": list(turn.request["choices"]),
                "claimed": {
                    "rows": [list(row) for row in turn.answer["state"]["rows"]],
                    "penalties": dict(turn.answer["penalties"]),
                },
            }
            for turn in turns
        ],
        "claimed": {"penalties": {p: n - start["scores"][p] for p, n in end["scores"].items()}},
    }


def play_game(rules, player_count, seed):
    random, game = Random(seed), Game(rules, NAMES[:player_count])
    deal = {"players": game.players, "rules": rules}
    while True:
        answer = _deal({**deal, "seed": seed}, random)
        game.rounds.append([])
        while not answer.get("round_over"):
            game.rounds[-1].append(_play_turn(answer, random))
            answer = game.ending
        if answer["game_over"]:
            return game
        deal = {"previous": answer["state"]}


def _deal(request, random):
    picks = []
    while (dealt := call(DEAL, {**request, "picks": picks}))["pending"]:
        picks.append(random.choice(dealt["pending"]["cards"]))
    return dealt


def _play_turn(before, random):
    state = before["state"]
    game = set_up(RulesSchema().parse(state["rules"]), len(state["players"]))
    plays = [
        {"player": player, "card": card}
        for player in moves.movers(game, state["players"], state["round"], state["turns_played"])
        for card in random.choice(moves.legal_cards(game, state["hands"][player]))
    ]
    request = {"state": state, "plays": plays, "choices": []}
    while (answer := call(RESOLVE_TURN, request))["pending"]:
        request["choices"].append(random.choice(answer["pending"]["options"])["choice"])
    return Played(request, answer)


def play_junior(rules, player_count, seed):
    random, players = Random(seed), NAMES[:player_count]
    answer = call(DEAL_JUNIOR, {"players": players, "rules": rules, "seed": seed})
    turns = []
    while not answer.get("game_over"):
        state, player = answer["state"], answer["next_player"]
        card = random.choice(state["hands"].get(player) or state["draw_pile"][:1])
        request = {"state": state, "play": {"player": player, "card": card}}
        if pending := call(RESOLVE_JUNIOR_TURN, request)["pending"]:
            request["play"] = random.choice(pending["options"])["choice"]
        answer = call(RESOLVE_JUNIOR_TURN, request)
        turns.append(Played(request, answer))
    return Game(rules, players, [turns])


def junior_record(game):
    return {
        "format": 1,
        "game": "junior",
        "rules": game.rules,
        "players": game.players,
        "rows": game.turns[0].request["state"]["rows"],
        "turns": [{**t.request["play"], "row": t.answer["steps"][0]["row"]} for t in game.turns],
        "claimed": {"scores": game.ending["state"]["scores"], "winners": game.ending["winners"]},
    }
