"""Where grammars/ and models/ are: inside an installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

GRAMMARS = _ROOT / "grammars" / "en"
MODELS = _ROOT / "models"


def game_words() -> dict[str, Path]:
    """The folder of each game that ships, with its `phrases` and `lines` inside."""
    return {folder.name: folder for folder in sorted((GRAMMARS / "games").iterdir()) if folder.is_dir()}
