"""`partyhost fetch`."""

from argparse import Namespace

from host.messages import Problem
from host.runtime import backends
from host.storage import models, places


def run(arguments: Namespace) -> int:
    failed = False
    for name, model in models.manifest().items():
        try:
            named = name == "vosk" and places.from_environment("PARTYHOST_VOSK_MODEL")
            folder = named or backends.fetch(name, models.PATIENT, damaged=model.present and not model.intact)
            if name == "vosk":
                backends.vosk()
            print(f"The {model.title} is in {folder}")
        except Problem as problem:
            print(f"Not ready: {problem}.")
            failed = True
    print("Try again when you are online." if failed else "Ready for an offline night.")
    return int(failed)
