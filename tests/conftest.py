import os
import socket
import subprocess
import sys

import pytest
from hypothesis import settings

from emotion_lib.data import simulated
from emotion_lib.data.catalog import DATA_SETS
from emotion_lib.data.corpus import to_pairs
from emotion_lib.topology.cleaning import Cleaner
from emotion_lib.topology.fits import Labelled

os.environ.setdefault("OMP_NUM_THREADS", "1")  # the suite runs in two processes already
settings.register_profile("quick", max_examples=30, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """Start the files that build whole sites first, so that both processes finish together."""
    slow = ["test_own_data", "test_original_inputs", "test_simulated_book"]
    items.sort(key=lambda item: -slow.index(item.path.stem) if item.path.stem in slow else 1)


@pytest.fixture(scope="session", autouse=True)
def _no_home_and_no_network(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    resolve = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        assert host in ("127.0.0.1", "localhost", "::1", None), f"a test reached for {host}"
        return resolve(host, *args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EMOTION_DATA_DIR", str(DATA_SETS["xed"].folder.parent.absolute()))
        patch.setenv("EMOTION_CACHE_DIR", str(home / "cache"))
        patch.setenv("HOME", str(home))
        patch.setenv("https_proxy", "http://127.0.0.1:9")  # stops a subprocess's downloads too
        patch.setenv("no_proxy", "127.0.0.1")
        patch.delenv("XDG_CACHE_HOME", raising=False)
        patch.setattr(socket, "getaddrinfo", loopback_only)
        yield


@pytest.fixture
def needs_data():
    def check(*names):
        if missing := [name for name in names if DATA_SETS[name].state() != "ready"]:
            pytest.skip(f"needs real data: emotion-lib data {' '.join(missing)}")

    return check


@pytest.fixture(scope="session")
def pairs():
    return to_pairs(simulated.corpus())


@pytest.fixture(scope="session")
def labelled(pairs):
    return Labelled(Cleaner().fit_transform(pairs.text), pairs.label)


@pytest.fixture
def write(tmp_path):
    def write_file(name, text, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write_file


@pytest.fixture(scope="session")
def command():
    """Run `emotion-lib` as a user would."""

    def run(*arguments, cwd=None, **environment):
        return subprocess.run(
            [sys.executable, "-m", "emotion_lib", *map(str, arguments)],
            capture_output=True,
            text=True,
            cwd=cwd,
            env=os.environ | {name: str(value) for name, value in environment.items()},
            timeout=900,
        )

    return run
