"""`partyhost fetch`."""

from argparse import Namespace

from host.commands.opening import unknown
from host.commands.play import load_settings
from host.messages.faults import Problem
from host.messages.speech import VOICES
from host.runtime import backends
from host.storage import models, paths


def run(arguments: Namespace) -> int:
    for voice in arguments.voices:
        if voice not in VOICES:
            raise unknown("voice", voice, VOICES)
    failed, asked = False, {*arguments.voices, load_settings([]).manner.voice}
    for name, model in models.manifest().items():
        if model.on_request and name not in asked and not model.present:
            continue
        try:
            named = name == "vosk" and paths.from_environment("PARTYHOST_VOSK_MODEL")
            folder = named or backends.fetch(name, models.PATIENT, damaged=model.present and not model.intact)
            if name == "vosk":
                backends.vosk()
            print(f"The {model.title} is in {folder}")
        except Problem as problem:
            print(f"Not ready: {problem}.")
            failed = True
    print("Try again later, when you are online." if failed else "Ready for an offline night.")
    return int(failed)
