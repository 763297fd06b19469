"""Lists the benchmarks, or runs one by name. A benchmark is any module here whose docstring has a usage line."""

import ast
import difflib
import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
HELP = "Run one with `python -m bench NAME`, and see its options with `python -m bench NAME --help`."
NO_TOOLS = "the benchmarks need the test tools: run `uv run --group test python -m bench ...`"


def benchmarks() -> dict[str, str]:
    """Each one's name and docstring, found without importing it."""
    found = {}
    for file in FOLDER.rglob("*.py"):
        name = ".".join(file.relative_to(FOLDER).with_suffix("").parts).removesuffix(".__main__")
        text = ast.get_docstring(ast.parse(file.read_bytes())) or ""
        if any(line.startswith("usage: ") and f"bench.{name}" in line.split() for line in text.splitlines()):
            found[name] = text
    return dict(sorted(found.items()))


def _named(given: str, names: list[str]) -> str:
    """The last part of a name will do, and so will its path."""
    name = given.strip().casefold().replace("-", "_").replace(os.sep, ".").replace("/", ".").strip(".")
    name = name.removeprefix("bench.").removesuffix(".py")
    fitting = [name] if name in names else [each for each in names if name in each.split(".")]
    if len(fitting) == 1:
        return fitting[0]
    lasts = {each.rpartition(".")[2]: each for each in names}
    close = fitting or [lasts.get(each, each) for each in difflib.get_close_matches(name, [*names, *lasts], 1)]
    hint = f"did you mean {' or '.join(close)}?" if close else "`python -m bench` lists them"
    raise LookupError(f'no benchmark is called "{given[:60]}": {hint}')


def main(arguments: list[str]) -> int:
    known = benchmarks()
    if not arguments or arguments[0] in ("-h", "--help", "list"):
        width = max(map(len, known))
        print(*(f"{name:{width}}  {text.splitlines()[0]}" for name, text in known.items()), "", HELP, sep="\n")
        return 0
    try:
        name = _named(arguments[0], list(known))
    except LookupError as error:
        print(f"bench: {error}", file=sys.stderr)
        return 2
    if {"-h", "--help"} & set(arguments[1:]):
        print(known[name])
        return 0
    if not importlib.util.find_spec("scipy"):
        print(f"bench: {NO_TOOLS}", file=sys.stderr)
        return 2
    signal.signal(signal.SIGINT, lambda *_: None)  # The benchmark gets Ctrl-C too, and has things to put away.
    return subprocess.call([sys.executable, "-m", f"bench.{name}", *arguments[1:]])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
