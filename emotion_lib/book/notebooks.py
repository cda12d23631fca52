"""Read a chapter's source and its executed form, and tell whether they still belong together."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import jupytext
import nbformat
import xxhash
from nbformat import NotebookNode

from emotion_lib.book.claims import declared_claims
from emotion_lib.book.layout import LIBRARY, NOTEBOOKS, ROOT, recorded_chapters, source_of


def read_source(chapter: str) -> NotebookNode:
    notebook = jupytext.read(source_of(chapter))
    notebook.metadata = nbformat.from_dict(
        {
            "jupytext": {"formats": "ipynb,py:percent"},
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python", "pygments_lexer": "ipython3"},
        }
    )
    for position, cell in enumerate(notebook.cells):
        cell.id = f"cell-{position}"
        cell.metadata.pop("lines_to_next_cell", None)
    return notebook


def read_folder(folder: Path, chapters: list[str]) -> dict[str, NotebookNode]:
    paths = (folder / f"{chapter}.ipynb" for chapter in chapters)
    return {path.stem: nbformat.read(path, 4) for path in paths if path.is_file()}


def read_record() -> dict[str, NotebookNode]:
    return read_folder(NOTEBOOKS, recorded_chapters())


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


@cache
def _library_digest() -> str:
    """The library's source and data, which hold the defaults and checksums, and the pins."""
    digest = xxhash.xxh3_128((ROOT / "constraints.txt").read_bytes())
    for path in sorted(LIBRARY.rglob("*"), key=Path.as_posix):
        parts = path.relative_to(LIBRARY).parts
        if path.is_file() and not any(p.startswith((".", "__pycache__", "_source")) for p in parts):
            digest.update("/".join(parts).encode() + path.read_bytes())
    return digest.hexdigest()


def stamp(notebook: NotebookNode, changed: dict[str, Any] | None = None) -> str:
    """A hash of all that a page's outputs depend on. Prose is no part of it."""
    code = [cell.source for cell in code_cells(notebook)]
    return xxhash.xxh3_128_hexdigest(repr([code, changed or {}, _library_digest()]).encode())


def is_current(chapter: str, recorded: NotebookNode | None) -> bool:
    if recorded is None:
        return False
    stamps = {recorded.metadata.get("emotion_lib", {}).get("stamp"), stamp(recorded)}
    has_outputs = any(cell.outputs for cell in code_cells(recorded))
    return has_outputs and stamps == {stamp(read_source(chapter))}


def with_current_prose(chapter: str, recorded: NotebookNode) -> NotebookNode:
    """The source with the record's outputs, or the record itself if their code differs."""
    source = read_source(chapter)
    if stamp(source) != stamp(recorded):
        return recorded
    for cell, ran in zip(code_cells(source), code_cells(recorded), strict=True):
        cell.outputs, cell.execution_count = ran.outputs, ran.execution_count
    source.metadata.emotion_lib = recorded.metadata.get("emotion_lib", {})
    return source


def payloads(notebook: NotebookNode, kind: str) -> Iterator[Any]:
    """What `Page` attached to the outputs: each "claim", "table" or figure's "alt"."""
    for cell in code_cells(notebook):
        for output in cell.outputs:
            if kind in (attached := output.get("metadata", {}).get("emotion_lib", {})):
                yield attached[kind]


def claim_results(notebooks: dict[str, NotebookNode]) -> list[dict[str, Any]]:
    """Every declared claim, with its measurement where one of the notebooks made it."""
    found = {c["id"]: c for notebook in notebooks.values() for c in payloads(notebook, "claim")}
    return [claim.result(**found.get(id, {})) for id, claim in declared_claims().items()]
