"""Copy what the measures read from conda-forge's nltk_data, in the form NLTK's downloader gives today.

Usage: copy_nltk_data.py PREFIX/lib/nltk_data TARGET
"""

import json
import pickle
import shutil
import sys
from pathlib import Path

TAGGER = "averaged_perceptron_tagger"


def main(source: Path, target: Path) -> None:
    for corpus in ("wordnet", "wordnet_ic"):
        folder = target / "corpora" / corpus
        folder.mkdir(parents=True, exist_ok=True)
        # Without their modes: the package's files are group-writable, and NLTK reads no such file.
        for file in (source / "corpora" / corpus).iterdir():
            shutil.copyfile(file, folder / file.name)
    # The package dates from 2022 and holds the tagger as a pickle, which NLTK no longer loads.
    weights, tagdict, classes = pickle.loads((source / "taggers" / TAGGER / f"{TAGGER}.pickle").read_bytes())
    folder = target / "taggers" / f"{TAGGER}_eng"
    folder.mkdir(parents=True, exist_ok=True)
    for name, part in {"weights": weights, "tagdict": tagdict, "classes": sorted(classes)}.items():
        (folder / f"{TAGGER}_eng.{name}.json").write_text(json.dumps(part))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
