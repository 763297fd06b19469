"""Where a template is written."""

from pathlib import Path

import yaml

from host.data import GRAMMARS
from host.language.phrasebook import LOADER, Phrasebook


def _inside(node: yaml.Node | None, *keys: str) -> yaml.Node | None:
    for key in keys:
        pairs = node.value if isinstance(node, yaml.MappingNode) else ()
        node = next((value for name, value in pairs if name.value == key), None)
    return node


def source_of(book: Phrasebook, intent: str, section: str, template: str) -> str | None:
    """Its file and line number. None if it is in none of our files, and so is the user's own."""
    for file in (file for folder in book.folders for file in sorted(folder.glob("*.yaml"))):
        templates = _inside(yaml.compose(file.read_text(encoding="utf-8"), LOADER), "intents", intent, section)
        for node in templates.value if templates else ():
            if node.value == template:
                return f"{_short(file)}:{node.start_mark.line + 1}"
    return None


def _short(file: Path) -> str:
    root = GRAMMARS.parents[1]
    return (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()
