"""Build a site with Jupyter Book, and put it in place only if the build was clean."""

import contextlib
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import filelock
import nbformat
import yaml
from nbformat import NotebookNode

from emotion_lib.book import layout
from emotion_lib.book.parameters import Parameters
from emotion_lib.errors import InputError

RUN_FILE = "run.json"
_JUPYTER_BOOK = "from jupyter_book.cli.main import main; main()"


@contextlib.contextmanager
def claim_folder(out: Path) -> Iterator[None]:
    """Hold the output folder for one run, and never overwrite what is not a site of ours."""
    html = out / "html"
    if html.exists() and not (html / "claims.json").exists() and any(html.glob("*")):
        raise InputError(f"{html} holds other files than a built book. Choose another --out.")
    try:
        out.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(out / ".lock").acquire(timeout=0)
    except filelock.Timeout:
        raise InputError(f"Another run is writing to {out}. Choose another --out.") from None
    except OSError as error:
        raise InputError(f"Can't write to {out}: {error.strerror}.") from None
    with lock:
        yield


def _contents(chapters: list[str], own: bool) -> dict[str, Any]:
    """The table of contents with only the chapters that ran."""
    contents = layout.table_of_contents()
    if own:
        entries = [{"file": f"notebooks/{name}"} for name in chapters]
        yours = {"caption": "Your data", "chapters": entries}
        return contents | {"root": "book/own_data", "parts": [yours, contents["parts"][-1]]}
    for part in contents["parts"]:
        for entry in part["chapters"]:
            if "sections" in entry:
                entry["sections"] = [
                    s for s in entry["sections"] if Path(s["file"]).name in chapters
                ]
        part["chapters"] = [entry for entry in part["chapters"] if entry.get("sections") != []]
    contents["parts"] = [part for part in contents["parts"] if part["chapters"]]
    return contents


def _stage(folder: Path, notebooks: dict[str, NotebookNode], parameters: Parameters) -> None:
    own = parameters.own
    for name in ("book", "docs"):
        shutil.copytree(layout.ROOT / name, folder / name, copy_function=shutil.copyfile)
    config = yaml.safe_load((layout.ROOT / "_config.yml").read_text(encoding="utf-8"))
    if own:
        config["title"] = "An analysis of your data"
    for name, content in (("_config", config), ("_toc", _contents(list(notebooks), own))):
        (folder / f"{name}.yml").write_text(yaml.safe_dump(content))
    run = {"own": own, "simulated": parameters.study == "simulated", "changed": parameters.shown()}
    (folder / RUN_FILE).write_text(json.dumps(run))
    (folder / "notebooks").mkdir()
    for name, notebook in notebooks.items():
        cells = [c for c in notebook.cells if not (own and "paper" in c.metadata.get("tags", []))]
        nbformat.write(NotebookNode(notebook, cells=cells), folder / "notebooks" / f"{name}.ipynb")


def _build(source: Path, work: Path, out: Path) -> Path:
    print("Building the site", file=sys.stderr, flush=True)
    command = [
        sys.executable,
        "-c",
        _JUPYTER_BOOK,
        "build",
        str(source),
        "--path-output",
        str(work),
    ]
    done = subprocess.run([*command, "-W", "--keep-going", "-q"], capture_output=True, text=True)
    if done.returncode:
        raise InputError(f"The site did not build cleanly:\n{done.stderr[-4000:]}")
    if (out / "html").exists():
        (out / "html").rename(work / "replaced")
    (work / "_build" / "html").rename(out / "html")
    return out / "html" / "index.html"


def build_recorded(out: Path) -> Path:
    # Always from nothing: an incremental build forgets its warnings and keeps stale numbers.
    with tempfile.TemporaryDirectory(dir=out.absolute(), prefix=".building-") as work:
        return _build(layout.ROOT, Path(work), out)


def build_run(notebooks: dict[str, NotebookNode], parameters: Parameters, out: Path) -> Path:
    with tempfile.TemporaryDirectory(dir=out.absolute(), prefix=".building-") as work:
        _stage(Path(work, "source"), notebooks, parameters)
        return _build(Path(work, "source"), Path(work), out)
