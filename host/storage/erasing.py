"""Deleting all that the host has kept about people. Files that the user named or wrote are theirs, and stay."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from host.messages.faults import Problem
from host.storage import journal, paths, regulars, settings


def erase_everyone() -> list[str]:
    """What couldn't be deleted, and why."""
    left = list(_erase_journals())
    home, speech = paths.home(), paths.cache() / "speech"
    # A kill in mid-write leaves a draft.
    drafts = [draft for file in (regulars.path(), settings.path()) for draft in home.glob(f".{file.name}.*")]
    recaps = (home / "recaps").glob("*partyhost-*.svg*")
    left += erase([*home.glob(regulars.path().name), *drafts, *recaps, *speech.glob("*/*.wav*")])
    try:
        settings.erase_names()
    except Problem as problem:
        left.append(str(problem))
    return left


def erase(files: Iterable[Path]) -> Iterator[str]:
    for file in files:
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            yield f"{file} can't be deleted: {error.strerror}"


def _erase_journals() -> Iterator[str]:
    """With the phones' seats, the locks and the drafts that are beside them."""
    files = [
        file for kind in ("jsonl", "phones", "phones.*", "draft", "lock") for file in journal.folder().glob(f"*.{kind}")
    ]
    in_use = set()
    for lock in (file for file in files if file.suffix == ".lock"):
        kept = journal.Journal(lock.with_suffix(".jsonl"))
        if not kept.claim():
            in_use.add(lock.stem)
            yield f"{kept.path} is being played by another host"
        kept.close()
    yield from erase(file for file in files if file.stem not in in_use)
