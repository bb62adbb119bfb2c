"""Real servers on loopback, for tests and benchmarks."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`referee serve`, or another command with `{port}` in it. It can be stopped and restarted."""

    def __init__(self, command=None, *, workers=1, env=None, cwd=ROOT, stdout=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = command or [BIN / "referee", "serve", "--port", "{port}", "--workers", workers]
        self._command = [str(word).replace("{port}", str(self.port)) for word in command]
        self._env = {**os.environ, "PORT": str(self.port), **(env or {})}
        self._cwd, self._stdout = cwd, stdout
        self._log = None
        self.process = None

    def __enter__(self):
        self._log = tempfile.NamedTemporaryFile("ab")
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        self._log.close()

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            env=self._env,
            cwd=self._cwd,
            stdout=self._stdout or self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        for _ in range(600):
            with suppress(OSError), urllib.request.urlopen(f"{self.url}/health", timeout=30):
                return
            if self.process.poll() is not None:
                break
            time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.output()}")

    def stop(self):
        """Kills the server and its workers at once, as a crash would."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, 9)
        self.process.wait()

    def output(self):
        return Path(self._log.name).read_text()

    def workers(self):
        """The process ids of the workers that have booted so far."""
        return [int(pid) for pid in re.findall(r"Booting worker with pid: (\d+)", self.output())]


def gunicorn(app, **options):
    """One worker with the referee's settings, for any application."""
    settings = ["-c", "python:referee.web.settings", "--workers", 1]
    return Server([BIN / "gunicorn", *settings, "--bind", "127.0.0.1:{port}", app], **options)


def waitress(before="pass", **options):
    """The referee as it is served on Windows, once the code `before` has run."""
    serve = "windows.serve(server.listen('127.0.0.1', {port}))"
    code = f"{before}; from referee.web import server, windows; {serve}"
    return Server([sys.executable, "-c", code], **options)


def unavailable(reason):
    """Skips a test that lacks a tool. CI installs them all, so there it fails."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(*names):
    """The path of a program that a test needs, under the first of its names that is installed."""
    folders = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    return unavailable(f"{' or '.join(names)} is not installed")


def chromium():
    # The headless shell opens a page with a quarter less work.
    return program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
