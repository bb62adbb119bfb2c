"""What goes wrong around the command: one line at most, and an exit code of its own."""

import os
import signal
import subprocess
import sys

import pytest

import referee
from referee.cli import commands
from tests.support.calls import DATA

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")

COMMAND = [sys.executable, "-m", "referee"]
# By itself this exits with 1.
FINDINGS = ["score", str(DATA / "sheets" / "wrong-total.csv")]


def redirected(words, redirection, unbuffered=""):
    result = subprocess.run(
        ["sh", "-c", f'exec "$@" {redirection}', "sh", *COMMAND, *words],
        env={**os.environ, "PYTHONUNBUFFERED": unbuffered},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
    )
    return result.returncode, (result.stdout + result.stderr).splitlines()


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", [FINDINGS, [*FINDINGS, "--json"], ["--help"]], ids=len)
def test_a_full_disk(words, unbuffered):
    message = "referee: Cannot write the answer: No space left on device."
    assert redirected(words, ">/dev/full", unbuffered) == (74, [message])


def test_closed_standard_output():
    assert redirected(FINDINGS, ">&-") == (141, ["referee: Standard output is closed."])


def test_a_reader_that_has_gone():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*COMMAND, *FINDINGS], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize(("command", "muted"), [("check", ""), ("play", ">/dev/null")])
@pytest.mark.parametrize("redirection", ["<&-", "0>/dev/null"])
def test_closed_standard_input(command, muted, redirection):
    code, [message] = redirected([command], f"{redirection} {muted}")
    assert code == 66
    assert "standard input" in message.lower()


def test_a_command_that_needs_no_input_runs_without():
    assert redirected(["resolve", "--rows", "5/6/7/8", "3"], "<&-")[0] == 3


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_complaint_with_nowhere_to_go_keeps_its_code_and_stays_out_of_the_answer(redirection):
    assert redirected(["audit", "nowhere.json"], redirection) == (2, [])


# Ctrl-C just as this module is imported. Python ignores an exception in a finalizer.
INTERRUPTING = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interruption:
    def __del__(self):
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(lambda event, facts: event == "import" and facts[0] == {!r} and Interruption())
from referee.cli import main
sys.exit(main(["variants"]))
"""


@pytest.mark.parametrize("module", ["dataclasses", "referee.engine.state", "marshmallow"])
def test_ctrl_c_during_the_imports(module):
    result = subprocess.run(
        [sys.executable, "-c", INTERRUPTING.format(module)], capture_output=True
    )
    assert (result.returncode, result.stdout, result.stderr) == (130, b"", b"")


def test_ctrl_c_at_work(run, monkeypatch):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setattr(commands, "variants", lambda _: signal.raise_signal(signal.SIGINT))
    assert run("variants") == (130, "")
    signal.signal(signal.SIGINT, usual)


def test_a_fault_of_ours_is_not_taken_for_one_in_the_game(run, monkeypatch):
    monkeypatch.setattr(commands, "variants", lambda _: 1 / 0)
    assert run("variants")[0] == 70


def test_the_public_names_load_late_but_are_all_there():
    assert [name for name in referee.__all__ if not callable(getattr(referee, name))] == []
    assert set(referee.__all__) <= set(dir(referee))
    assert not hasattr(referee, "nothing")
