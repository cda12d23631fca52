"""Where the book's source lies, and which chapters it has."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

LIBRARY = Path(__file__).resolve().parents[1]
# A wheel carries the book inside the package; a checkout has it beside the package.
ROOT = LIBRARY / "_source" if (LIBRARY / "_source").is_dir() else LIBRARY.parent
NOTEBOOKS = ROOT / "notebooks"
RECORDED_GRID = NOTEBOOKS / "grid_scores.json"
# Chapters that only a site about the user's corpus has: its first and its last.
OWN_CHAPTERS = ["stability", "scores"]


def table_of_contents() -> dict[str, Any]:
    return yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))


@cache
def parts() -> dict[str, list[str]]:
    """The chapters under each part's introduction, such as "part2", in the book's order."""
    entries = [entry for part in table_of_contents()["parts"] for entry in part["chapters"]]
    return {
        Path(entry["file"]).name: [Path(section["file"]).name for section in entry["sections"]]
        for entry in entries
        if "sections" in entry
    }


def recorded_chapters() -> list[str]:
    return [name for names in parts().values() for name in names]


def source_of(chapter: str) -> Path:
    return NOTEBOOKS / ("own_data" if chapter in OWN_CHAPTERS else "") / f"{chapter}.py"
