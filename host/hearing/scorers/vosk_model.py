"""Loading a Vosk model folder with our own search settings, without changing the folder."""

import contextlib
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from host.hearing.scorers import vosk_patch
from host.messages.faults import Problem
from host.quiet import native_stderr_to_log

# The stock search keeps too few rivals to tell a sure word from a doubtful one. Wider than this, long audio explodes.
SEARCH = {"beam": "13", "lattice-beam": "6.5", "max-active": "800", "frames-per-chunk": "51"}
# Vosk's own dither is random, so one sound could be heard two ways. `levelled` adds a fixed one.
SETTINGS = {"model.conf": SEARCH, "mfcc.conf": {"dither": "0"}}
GRAPH_MAGIC = bytes.fromhex("d6fdb27e")
NEEDED = {"am/final.mdl": b"", "conf/mfcc.conf": b"", "conf/model.conf": b""}
NEEDED |= {"graph/HCLr.fst": GRAPH_MAGIC, "graph/Gr.fst": GRAPH_MAGIC}


def inspect(folder: Path) -> Path:
    """The model's own folder, which unzipping may have put one level down."""
    if not folder.is_dir():
        raise Problem(f"{folder} is a file: unzip it first" if folder.exists() else f"{folder} doesn't exist")
    folder = next((found.parent for found in (folder / "am", *folder.glob("*/am")) if found.is_dir()), folder)
    if (folder / "graph/HCLG.fst").exists():
        raise Problem(f"{folder} is a big model, which ignores grammars: use a small one")
    for name, magic in NEEDED.items():
        if not (folder / name).is_file():
            raise Problem(f"{folder} has no {name}")
        with (folder / name).open("rb") as file:
            if not (head := file.read(4)) or not head.startswith(magic):
                raise Problem(f"{folder / name} is damaged")
    return folder


def is_adapted(folder: Path) -> bool:
    return vosk_patch.fits((inspect(folder) / "am/final.mdl").read_bytes())


def load(folder: Path) -> Any:
    import vosk

    vosk.SetLogLevel(-2)
    try:
        folder = inspect(folder).resolve()
        with tempfile.TemporaryDirectory(prefix="partyhost-", ignore_cleanup_errors=True) as scratch:
            view = Path(scratch, "model")
            shutil.copytree(folder, view, copy_function=_link, ignore=shutil.ignore_patterns(*SETTINGS))
            for part in view, *view.iterdir():
                if not part.is_symlink() and part.is_dir():
                    part.chmod(0o700)  # copytree also copies a read-only folder's mode.
            for file, settings in SETTINGS.items():
                stock = (folder / "conf" / file).read_text(encoding="utf-8", errors="replace").splitlines()
                ours = [f"--{name}={value}" for name, value in settings.items()]
                (view / "conf" / file).write_text("\n".join(stock + ours) + "\n", encoding="utf-8")
            if acoustics := vosk_patch.adapted((folder / "am/final.mdl").read_bytes()):
                (view / "am/final.mdl").unlink()  # It is a link, and writing through it would change the original.
                (view / "am/final.mdl").write_bytes(acoustics)
            # On Windows, Vosk can't open a path with accents, such as one under C:\Users\Zoë.
            relative = sys.platform == "win32" and not scratch.isascii()
            with contextlib.chdir(scratch) if relative else contextlib.nullcontext(), native_stderr_to_log():
                model = vosk.Model("model" if relative else str(view))
                vosk.KaldiRecognizer(model, 16_000, '["yes"]')
            return model
    except Problem:
        raise
    except OSError as error:
        raise Problem(f"{folder} can't be read: {error.strerror or error}") from error
    except Exception as error:  # Vosk raises nothing more specific.
        raise Problem(f"{folder} is damaged: Vosk can't load it") from error


def _link(source: str, target: str) -> None:
    for make in (os.symlink, os.link):
        with contextlib.suppress(OSError):
            return make(source, target)
    shutil.copyfile(source, target)
    return None
