import os
import subprocess
from importlib import import_module

from tests.support.servers import BIN, ROOT


def test_a_generated_client_plays_a_game_to_its_winners(server, tmp_path, monkeypatch):
    command = [BIN / "openapi-python-client", "generate", "--meta", "none"]
    command += ["--path", ROOT / "openapi.yaml", "--output-path", tmp_path / "generated"]
    env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(command, check=True, env=env, capture_output=True)
    monkeypatch.syspath_prepend(tmp_path)
    models = import_module("generated.models")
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
