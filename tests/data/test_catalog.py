import hashlib
import http.server
import socket
import threading

import pytest

from emotion_lib import InputError
from emotion_lib.data.catalog import DataSet

CONTENT = b"word,valence\n" * 500


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        kind = self.path.split("/")[1]
        self.send_response(404 if kind == "gone" else 200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"cut": CONTENT[:100], "wrong": CONTENT.upper()}.get(kind, CONTENT))

    def log_message(self, *_):
        pass


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.setenv("EMOTION_DATA_DIR", str(tmp_path))
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def data_set(kind):
            port = deaf.getsockname()[1] if kind == "offline" else server.server_port
            checksums = {"a [1].csv": hashlib.sha256(CONTENT).hexdigest()}
            return DataSet("toy", f"http://127.0.0.1:{port}/{kind}/", checksums, "", "")

        yield data_set
        server.shutdown()


def test_a_download_is_kept_and_verified_again_on_each_use(served):
    assert served("good").state() == "missing"
    [path] = served("good").fetch()
    assert path.read_bytes() == CONTENT
    assert served("offline").fetch() == [path]
    path.write_text("edited")
    assert served("good").state() == "damaged"
    with pytest.raises(InputError, match="wrong checksum"):
        served("good").fetch()


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("cut", "cut off"),
        ("wrong", "wrong checksum"),
        ("offline", "can't be reached"),
        ("gone", "404"),
    ],
)
def test_a_failed_download_names_its_cause_and_leaves_no_file(served, tmp_path, kind, cause):
    with pytest.raises(InputError, match=cause) as caught:
        served(kind).fetch()
    assert served(kind).address in str(caught.value)
    assert str(tmp_path / "toy") in str(caught.value)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
