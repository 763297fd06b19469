"""Line editing at a terminal, by prompt_toolkit. It draws nothing, so a secret is never echoed."""

import contextlib
import sys
import threading
from collections.abc import Callable, Iterator

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import DummyClipboard
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import DummyOutput


class Editor:
    """`on_edit` gets the text on each side of the cursor. `on_end` gets whether it was Ctrl-C that ended the input."""

    def __init__(
        self,
        on_line: Callable[[str], None],
        on_edit: Callable[[str, str], None],
        on_end: Callable[[bool], None],
        keys: Input | None = None,
    ) -> None:
        self._on_line, self._on_edit, self._on_end = on_line, on_edit, on_end
        self._keys = keys or create_input()
        # No history and no clipboard: either would bring back a secret pick for the next player.
        self._line = Buffer(
            multiline=False,
            history=DummyHistory(),
            accept_handler=self._accept,
            on_text_changed=self._edited,
            on_cursor_position_changed=self._edited,
        )
        self._application: Application[None] = Application(
            Layout(Window(BufferControl(self._line))),
            key_bindings=self._bindings(),
            clipboard=DummyClipboard(),
            input=self._keys,
            output=DummyOutput(),
        )

    def _accept(self, line: Buffer) -> bool:
        self._on_edit("", "")
        self._on_line(line.text)
        return False

    def _edited(self, line: Buffer) -> None:
        self._on_edit(line.document.text_before_cursor, line.document.text_after_cursor)

    def _bindings(self) -> KeyBindings:
        bindings, empty = KeyBindings(), Condition(lambda: not self._line.text)
        bindings.add("c-c")(lambda _: self._on_end(True))
        bindings.add("c-d", filter=empty)(lambda _: self._on_end(False))

        @bindings.add("c-z")
        def suspend_or_end(event: KeyPressEvent) -> None:
            if sys.platform != "win32":
                event.app.suspend_to_background()
            elif empty():
                self._on_end(False)

        return bindings

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        started = threading.Event()

        def run() -> None:
            try:
                self._application.run(started.set, set_exception_handler=False, handle_sigint=False)
            except (EOFError, OSError):  # The terminal was closed.
                self._on_end(False)
            finally:
                started.set()

        with self._keys.raw_mode():  # Ours as well, so that the terminal is put right even if the thread is stuck.
            (thread := threading.Thread(target=run, name="keyboard", daemon=True)).start()
            started.wait()
            try:
                yield
            finally:
                if loop := self._application.loop:
                    with contextlib.suppress(RuntimeError):
                        loop.call_soon_threadsafe(self._application.exit)
                thread.join(1.0)
