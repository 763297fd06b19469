"""`python -m bench`."""

import importlib

import pytest

from bench import __main__ as entry

# Programs that a benchmark runs in another checkout.
HELPERS = {"manner/talk_replay.py", "manner/talk_timing.py", "games/messy/driver.py", "__main__.py"}


def test_every_program_is_listed_with_a_line_and_imports(capsys):
    programs = {
        file.relative_to(entry.FOLDER).as_posix()
        for file in entry.FOLDER.rglob("*.py")
        if 'if __name__ == "__main__"' in file.read_text(encoding="utf-8")
    } - HELPERS
    modules = [program.removesuffix(".py").replace("/", ".") for program in programs]
    assert entry.main([]) == 0
    listed = dict(line.split(maxsplit=1) for line in capsys.readouterr().out.split("\n\n")[0].splitlines())
    assert set(listed) == {module.removesuffix(".__main__") for module in modules} and "readme" in listed
    for module in modules:
        importlib.import_module(f"bench.{module}")


@pytest.mark.parametrize("name", ["kills", "reliability.kills", "bench/reliability/kills.py", " Kills"])
def test_a_name_as_people_type_it(name, capsys):
    assert entry.main([name, "--help"]) == 0 and "bench.reliability.kills" in capsys.readouterr().out


@pytest.mark.parametrize(("name", "hint"), [("kils", "reliability.kills?"), ("games", "games.sips"), ("?", "lists")])
def test_an_unknown_name_gets_one_line(name, hint, capsys):
    assert entry.main([name]) == 2 and hint in capsys.readouterr().err
