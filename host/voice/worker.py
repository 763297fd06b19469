"""The child process. It reads a JSON request a line, and answers with a JSON line and then the samples."""

import json
import os
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

Render = Callable[[str, float], tuple[Any, int]]

PIPER_PACE = 1.22  # The voice was made from audiobooks, and reads too slowly for a card table.
SYSTEM_WORDS_A_MINUTE = 185


def _piper(folder: str) -> Render:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import numpy as np
    import onnxruntime
    import piper
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    onnxruntime.set_seed(0)  # The same lines in the same order then sound the same, so a fault can be heard again.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    options.enable_cpu_mem_arena = False  # The arena never gives back what one long sentence took.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    config = PiperConfig.from_dict(json.loads(Path(folder, "voice.onnx.json").read_text(encoding="utf-8")))
    session = onnxruntime.InferenceSession(str(Path(folder, "voice.onnx")), options, ["CPUExecutionProvider"])
    # eSpeak takes its data's path as at most 160 narrow bytes, so it is given one that is short and ASCII anywhere.
    os.chdir(Path(piper.__file__).parent)
    voice = PiperVoice(config=config, session=session, espeak_data_dir=Path("espeak-ng-data"))

    def render(text: str, speed: float) -> tuple[Any, int]:
        # Less noise than the stock setting: single words come out garbled less often.
        settings = SynthesisConfig(length_scale=1 / (PIPER_PACE * speed), noise_scale=0.4, noise_w_scale=0.4)
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(text, settings)]
        return np.concatenate([np.zeros(0), *chunks]), config.sample_rate

    return render


def _system() -> Render:
    import pyttsx3
    import soundfile

    def render(text: str, speed: float) -> tuple[Any, int]:
        # A pyttsx3 engine that has run once ends its next run before the line is made. Only eSpeak's survives that.
        engine = pyttsx3.Engine() if sys.platform in ("win32", "darwin") else kept
        with tempfile.TemporaryDirectory(prefix="partyhost-", ignore_cleanup_errors=True) as scratch:
            file = Path(scratch, "line.aiff" if sys.platform == "darwin" else "line.wav")
            engine.setProperty("rate", round(SYSTEM_WORDS_A_MINUTE * speed))
            engine.save_to_file(text, str(file))
            if engine is kept:
                run_espeak()
            else:
                engine.runAndWait()
            sound, rate = soundfile.read(file, dtype="float32", always_2d=True)
        return sound.mean(axis=1), rate

    def run_espeak() -> None:
        """On a busy laptop, runAndWait may return before eSpeak's own thread has written the line, or cancel it."""
        written.clear()
        driver = kept.proxy._driver
        kept.proxy.setBusy(False)  # This hands the queued settings and text to the driver.
        driver._start_synthesis(driver._text_to_say)
        written.wait()

    kept, written = pyttsx3.Engine(), threading.Event()
    kept.connect("finished-utterance", lambda **_: written.set())
    return render


def main() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Both engines print.
    if hasattr(os, "nice"):
        os.nice(5)  # Lines made ahead must not slow the hearing of an answer.

    def answer(samples: bytes = b"", **fields: Any) -> None:
        answers.write(json.dumps(fields | {"bytes": len(samples)}).encode() + b"\n" + samples)
        answers.flush()

    try:
        render = _piper(sys.argv[2]) if sys.argv[1] == "piper" else _system()
        answer()
        for line in sys.stdin.buffer:
            request = json.loads(line)
            sound, rate = render(request["text"], request["speed"])
            answer(sound.astype("<f4").tobytes(), rate=rate)
    except Exception as error:
        traceback.print_exc()
        answer(error=" ".join(str(error).split())[:200] or type(error).__name__)


if __name__ == "__main__":
    main()
