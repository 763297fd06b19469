"""Why a voice's process failed, in words that name the cure."""

import sys

NO_RUNTIME = (
    "Windows lacks the Visual C++ runtime, or has an old one: install it from "
    "https://aka.ms/vs/17/release/vc_redist.x64.exe and start again"
)
OLD_PROCESSOR = "this processor is too old for it: use --voice system"
DAMAGED = "its files are damaged: run `partyhost fetch` when online"

_ERRORS = {
    "dll load failed": NO_RUNTIME,
    "espeak or espeak-ng installed": "eSpeak is missing: install the espeak-ng package",
    "no module named 'onnxruntime'": "it needs Python 3.13 on this Mac: install Partyhost again with --python 3.13",
    "invalid_protobuf": DAMAGED,
    "no_suchfile": DAMAGED,
    "voice.onnx.json": DAMAGED,
}
_EXITS = {
    0xC0000135: NO_RUNTIME,  # A DLL is missing.
    0xC0000142: NO_RUNTIME,  # A DLL can't start.
    0xC000001D: OLD_PROCESSOR,
    -4: OLD_PROCESSOR,  # SIGILL.
    -9: "it crashed or was killed, as happens when memory runs out: close some other programs",
}


def of_error(message: str) -> str:
    return next((cause for sign, cause in _ERRORS.items() if sign in message.casefold()), message)


def of_exit(code: int | None) -> str:
    if sys.platform == "win32" and code == 0xC0000005:  # How onnxruntime dies on an old runtime.
        return f"it crashed, most likely because {NO_RUNTIME}"
    return _EXITS.get(code or 0, f"it crashed with code {code}; `partyhost check` says where the log is")
