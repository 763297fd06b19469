"""Opening the table page."""

import contextlib
import os
import subprocess
import sys
import threading


def open_page(url: str) -> None:
    # With no desktop, Python would pick a text browser and take over the terminal.
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        return

    def launch() -> None:
        """In a child, so that the browser's chatter stays out of our output and Ctrl-C doesn't close it."""
        quiet = subprocess.DEVNULL
        with contextlib.suppress(OSError):
            command = [sys.executable, "-P", "-m", "webbrowser", "-t", url]
            subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True, check=False)

    threading.Thread(target=launch, name="browser", daemon=True).start()
