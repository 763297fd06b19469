"""The real command in a child process, with its events read as they come."""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from typing import Any, Self

Event = dict[str, Any]


class RunningHost:
    shared_prelude = ""  # Run before each host's own.

    def __init__(self, *arguments: str, prelude: str = "") -> None:
        """`prelude` is Python to run first, for simulating a fault."""
        program = f"{self.shared_prelude}\n{prelude}\nimport sys, host.cli\nsys.exit(host.cli.main())"
        pipe = subprocess.PIPE
        self.started = time.monotonic()
        # Start-up is timed as users get it, with Python keeping its compiled files.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        environment.setdefault("PARTYHOST_STRICT", "1")
        command = [sys.executable, "-c", program, *arguments, "--events", "-"]
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment)
        self.events: list[Event] = []
        self.printed: list[str] = []
        self._fresh: queue.Queue[Event | None] = queue.Queue()
        self._readers = [threading.Thread(target=read, daemon=True) for read in (self._read_events, self._read_prints)]
        for reader in self._readers:
            reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def _read_events(self) -> None:
        for line in self.process.stdout or ():
            if line.endswith(b"\n"):
                self.events.append(event := json.loads(line) | {"arrived": time.monotonic()})
                self._fresh.put(event)
        self._fresh.put(None)

    def _read_prints(self) -> None:
        self.printed.extend(line.decode(errors="replace").rstrip() for line in self.process.stderr or ())

    def type(self, text: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(text.encode() + b"\n")
        self.process.stdin.flush()

    def wait_for(self, name: str, containing: str = "", seconds: float = 30.0) -> Event:
        end = time.monotonic() + seconds
        try:
            while event := self._fresh.get(timeout=max(end - time.monotonic(), 0.01)):
                if event["event"] == name and containing in json.dumps(event, ensure_ascii=False):
                    return event
        except queue.Empty:
            pass
        raise TimeoutError(f"no {name} event with {containing!r}; the host printed {self.printed[-12:]}")

    def finish(self) -> int:
        code = self.process.wait(60)
        for reader in self._readers:
            reader.join(5)
        return code

    def kill(self) -> None:
        self.process.kill()
        self.finish()
