import json
import os
import subprocess
from importlib import import_module
from io import BytesIO
from random import Random

import pytest

from tests.support.matches import WAYS
from tests.support.servers import BIN, ROOT


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    """Of the package `generated`, which this makes from the committed document."""
    folder = tmp_path_factory.mktemp("client")
    command = [BIN / "openapi-python-client", "generate", "--meta", "none"]
    command += ["--path", ROOT / "openapi.yaml", "--output-path", folder / "generated"]
    env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(command, check=True, env=env, capture_output=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield import_module("generated.models")


def test_a_generated_client_plays_a_game_to_its_winners(server, models):
    deal = import_module("generated.api.play.deal").sync
    resolve = import_module("generated.api.play.resolve_turn").sync

    request = models.DealRequest(players=["Ann", "Bob", "Cat"], seed=6)
    with import_module("generated").Client(server.url) as client:
        taken, pauses, turn = dict.fromkeys(request.players, 0), 0, None
        while not (turn and turn.game_over):
            state = (
                turn.state
                if turn and not turn.round_over
                else deal(client=client, body=request).state
            )
            plays = [models.Play(player, state.hands[player][0]) for player in state.players]
            body = models.TurnRequest(state=state, plays=plays, choices=[])
            while (turn := resolve(client=client, body=body)).pending:
                body.choices.append(turn.pending.options[0].choice)
                pauses += 1
            for step in turn.steps:
                taken[step.player] += step.points
            request = models.DealRequest(previous=turn.state, seed=6)

    assert pauses > 0
    assert turn.state.scores.to_dict() == taken
    assert max(taken.values()) >= 66
    assert turn.winners == [player for player in taken if taken[player] == min(taken.values())]


@pytest.mark.parametrize("way", WAYS)
def test_one_loop_plays_every_way_and_its_record_is_consistent(server, models, way):
    start = import_module("generated.api.play.start_match").sync
    move = import_module("generated.api.play.play_move").sync
    check = import_module("generated.api.check.check_file").sync
    random, players = Random(6), ["Ann", "Bob", "Cat"]
    request = {"players": players, "seed": 6, "bots": {"Cat": "careful"}, **WAYS[way]}

    with import_module("generated").Client(server.url) as client:
        answer = start(client=client, body=models.MatchRequest.from_dict(request))
        while waiting := answer.public.waiting_for:
            option = random.choice(answer.private[random.choice(waiting)].options)
            answer = move(client=client, body=models.MoveRequest(answer.match, option.move))
        record = BytesIO(json.dumps(answer.record.to_dict()).encode())
        [report] = check(client=client, body=import_module("generated.types").File(record)).games

    assert answer.public.game_over
    assert (report.verdict, report.findings) == ("consistent", [])
    assert report.winners == answer.public.winners != []
    assert report.scores.to_dict() == answer.public.scores.to_dict()
