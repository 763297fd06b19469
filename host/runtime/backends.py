"""Getting a recogniser and a voice: the best that can be had, with a word about anything less."""

import sys
from collections.abc import Callable
from pathlib import Path

from host.hearing.scorers.resilient import Resilient
from host.hearing.scorers.scorer import Scorer
from host.hearing.scorers.sphinx_scorer import SphinxScorer
from host.hearing.scorers.vosk_scorer import VoskScorer
from host.messages.faults import Fault, Problem
from host.messages.speech import VOICES
from host.storage import models, paths
from host.voice.engine import Engine

Report = Callable[[Fault], None]

SUPPLY_VOSK = "Run `partyhost fetch` when online, or unzip {folder} anywhere and set PARTYHOST_VOSK_MODEL to it."


def fetch(name: str, patience: float = models.HURRIED, damaged: bool = False) -> Path:
    model = models.manifest()[name]
    if model.present and not damaged:
        return model.path
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = (f"Downloading the {model.title}, once", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    progress = Progress(*columns, console=Console(file=sys.stderr))
    task = progress.add_task("", total=model.bytes)

    def advance(done: int) -> None:
        progress.start()  # Not before the first bytes, so that a refusal leaves no empty bar.
        progress.update(task, completed=done)

    try:
        return models.fetch(model, advance, patience, damaged)
    except Problem as problem:
        raise Problem(f"the {model.title} couldn't be downloaded ({problem})") from problem
    finally:
        if progress.live.is_started:
            progress.stop()


def vosk_folder() -> Path:
    return paths.from_environment("PARTYHOST_VOSK_MODEL") or fetch("vosk")


def vosk() -> VoskScorer:
    folder = vosk_folder()
    try:
        return _load_vosk(folder)
    except Problem as problem:
        if paths.from_environment("PARTYHOST_VOSK_MODEL") or isinstance(problem.__cause__, ImportError | OSError):
            raise  # The folder isn't ours, or isn't to blame.
        return _load_vosk(fetch("vosk", damaged=True))


def _load_vosk(folder: Path) -> VoskScorer:
    try:
        return VoskScorer(folder)
    except (ImportError, OSError) as error:
        raise Problem(f"Vosk can't be loaded: {error}") from error


def recogniser(report: Report) -> Scorer | None:
    try:
        return Resilient(vosk(), SphinxScorer, report)
    except Problem as problem:
        cause = f"No Vosk model: {problem}. {SUPPLY_VOSK.format(folder=models.manifest()['vosk'].folder)}"
    try:
        spare = SphinxScorer()
    except Problem as problem:
        report(Fault("fault.no-recogniser", f"{cause} {problem}."))
        return None
    report(Fault("fault.no-vosk", cause))
    return Resilient(spare, SphinxScorer, report)


def voice_model(voice: str) -> str:
    """Its name in the manifest."""
    return "piper" if voice == VOICES[0] else voice


def engines(choice: str, report: Report, voice: str = VOICES[0]) -> list[Engine]:
    """Best first. Whichever is asked for, the host would rather use another than be silent."""
    if choice == "system":
        return [Engine("system")]
    if (voice := choice if choice in VOICES else voice) != VOICES[0]:
        try:
            return [Engine("piper", fetch(voice)), Engine("system")]
        except Problem as problem:
            report(Fault("fault.usual-voice", f"Not the chosen voice: {problem}. Run `partyhost fetch` when online."))
    try:
        return [Engine("piper", fetch("piper")), Engine("system")]
    except Problem as problem:
        report(Fault("fault.system-voice", f"No Piper voice: {problem}. Run `partyhost fetch` when online."))
        return [Engine("system")]
