import io
import json
import sys

import pytest

from referee.cli import main


class Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def run(capsys, monkeypatch):
    """The exit code, and all that was printed."""

    def run(*words, stdin=b"", typed=None):
        data = stdin if isinstance(stdin, bytes) else json.dumps(stdin).encode()
        source = (
            io.TextIOWrapper(io.BytesIO(data)) if typed is None else Keyboard(io.BytesIO(typed))
        )
        monkeypatch.setattr(sys, "stdin", source)
        code = main([str(word) for word in words])
        printed = capsys.readouterr()
        return code, printed.out + printed.err

    return run
