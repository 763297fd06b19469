"""Times sentences in the voice of the checkout that it is run in, since the pace is part of how long a host talks."""

import json
import sys
from pathlib import Path

RATE = 22_050

if __name__ == "__main__":
    sys.path.insert(0, ".")
    from host.voice.engine import Engine

    folder, texts = json.load(sys.stdin)
    engine = Engine("piper", Path(folder))
    json.dump({text: len(engine.render(text, 1.0, RATE)) / RATE for text in texts}, sys.stdout)
    engine.stop()
