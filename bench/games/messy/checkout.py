"""A checkout's host, run in a process of its own."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).parents[3]


class Reply(NamedTuple):
    events: list[dict[str, Any]]
    sips: dict[str, int]  # So far. The events don't say how much an undo took back, though the host says it aloud.

    def each(self, event: str) -> list[dict[str, Any]]:
        return [each for each in self.events if each["event"] == event]

    @property
    def text(self) -> str:
        return " ".join(each["text"] for each in self.each("say"))

    @property
    def ask(self) -> dict[str, Any]:
        return [{"player": None, "expect": ""}, *self.each("ask")][-1]


class Host(NamedTuple):
    request: Callable[[dict[str, object]], Reply]
    folder: Path


@contextlib.contextmanager
def running(checkout: Path) -> Iterator[Host]:
    own = checkout.absolute() / ".venv" / "bin" / "python"
    command = [str(own) if own.exists() else sys.executable, "-P", str(Path(__file__).with_name("driver.py"))]
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            command, cwd=checkout, env={**os.environ, "PARTYHOST_HOME": home}, stdin=pipe, stdout=pipe, text=True
        ) as child,
    ):

        def request(asked: dict[str, object]) -> Reply:
            assert child.stdin and child.stdout
            print(json.dumps(asked), file=child.stdin, flush=True)
            if not (answer := child.stdout.readline()):
                raise RuntimeError(f"The host in {checkout} stopped at {asked}")
            return Reply(**json.loads(answer))

        yield Host(request, Path(home))
