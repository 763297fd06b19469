"""Write grammars/en/decoys.txt: the commonest English words, by the counts in PocketSphinx's language model.

usage: python -m training.make_decoys VOSK_MODEL_FOLDER
"""

import sys
from pathlib import Path

import vosk
from pocketsphinx import NGramModel, get_model_path

from host.data import GRAMMARS

COUNT = 2500


def main(model_folder: str) -> None:
    vosk.SetLogLevel(-1)
    model = vosk.Model(model_folder)
    counts = NGramModel.readfile(get_model_path("en-us/en-us.lm.bin"))
    entries = Path(get_model_path("en-us/cmudict-en-us.dict")).read_text(encoding="utf-8").splitlines()
    words = {entry.split()[0] for entry in entries}
    known = [word for word in words if word.replace("'", "").isalpha() and model.vosk_model_find_word(word) >= 0]
    commonest = sorted(known, key=lambda word: (-counts.prob([word]), word))[:COUNT]
    (GRAMMARS / "decoys.txt").write_text("\n".join(commonest) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
