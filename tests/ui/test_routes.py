import json
import re
from typing import BinaryIO

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient
from streamlit import config

from threshold_lab import browser_code, site_map
from threshold_lab.page import Download
from threshold_lab.ui import assets, requests, shell
from threshold_lab.ui.routes import routes

COUNTS = {"tp": 3, "fn": 1, "fp": 0, "tn": 6}


@pytest.fixture(scope="module")
def client():
    return TestClient(Starlette(routes=routes()))


def test_a_document_has_its_title_and_preloads_its_page_but_not_streamlit(client, catalogue):
    html = client.get("/cancer").text
    assert f"<h1>{catalogue.lesson('cancer').outline['title']}</h1>" in html
    preloaded = re.findall(r'rel="modulepreload" href="assets/\w+/(.+?)"', html)
    assert preloaded == browser_code.needed_by("hosts/app.js", "lesson/page.js")
    assert 'href="api/pages/cancer"' in html
    assert not re.search(r"<(script|link)[^>]*(streamlit/js|plotly)", html)


def test_files_are_compressed_and_kept_only_under_their_own_name(client):
    site = json.loads(re.search(r'id="site">(.*?)</script>', client.get("/").text)[1])
    for path in (*site["streamlit"].values(), f"{assets.folder()}/plotly.min.js"):
        headers = client.get(f"/{path}").headers
        assert (headers["content-encoding"], headers["cache-control"][-9:]) == ("gzip", "immutable")
    assert client.get("/assets/older/style.css").headers["cache-control"] == "no-store"
    plain = client.get(f"/{assets.folder()}/style.css", headers={"accept-encoding": "identity"})
    assert plain.content == client.get(f"/{assets.folder()}/style.css").content
    assert "content-encoding" not in plain.headers
    assert client.get(f"/{assets.folder()}/streamlit/%2e%2e/index.html").status_code == 404


def test_a_page_that_has_not_changed_is_not_sent_again(client):
    tag = client.get("/api/pages/cancer").headers["etag"]
    assert client.get("/api/pages/cancer", headers={"if-none-match": tag}).status_code == 304
    assert client.get("/api/pages/covid", headers={"if-none-match": tag}).status_code == 200


def test_a_change_in_streamlits_markup_stops_the_start(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("<script src='elsewhere.js'></script>")
    monkeypatch.setattr(assets, "STREAMLIT_STATIC", tmp_path)
    with pytest.raises(RuntimeError, match="Streamlit's page names 0 files"):
        shell.streamlit_file("js/.+")


def test_everything_stays_under_a_prefix(monkeypatch):
    monkeypatch.setattr(config.get_config_options()["server.baseUrlPath"], "_get_val_func", lambda: "lab")
    client = TestClient(Starlette(routes=routes()))
    arrived = client.get("/lab/cancer/?t=0.3")
    assert (arrived.url.path, arrived.url.query, arrived.status_code) == ("/lab/cancer", b"t=0.3", 200)
    assert arrived.history[0].headers["location"] == "../cancer?t=0.3"
    assert not re.search(r'(href|src)="/', arrived.text)
    assert client.post("/lab/api/sandbox_counts", json=COUNTS).status_code == 200
    assert client.get("/cancer").status_code == 404


def test_every_listed_page_opens_and_no_other(client):
    for page in (site_map.START, *site_map.PAGES):
        assert client.get(f"/{page.slug}").status_code == 200
        assert page.html or shell.entry_module(page) in browser_code.modules()
    assert client.get("/nowhere").status_code == client.get("/api/pages/nowhere").status_code == 404


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (json.dumps(COUNTS | {"tp": -1}), "tp: Input should be greater"),
        ("[", "Invalid JSON"),
        ("{}", "tp: Field required"),
        (" " * 1_000_001, "larger than the 1 MB"),
    ],
    ids=["negative", "cut short", "empty", "huge"],
)
def test_a_bad_request_is_refused_with_its_cause(client, body, cause):
    reply = client.post("/api/sandbox_counts", content=body)
    assert reply.status_code == 400
    assert cause in reply.json()["refusal"]


def test_a_request_can_take_a_file_and_give_one(client, monkeypatch):
    def shout(params: dict[str, str], file: BinaryIO) -> Download:
        return Download(params["name"], "text/plain", file.read().upper())

    monkeypatch.setitem(requests.REQUESTS, "shout", shout)
    reply = client.post("/api/shout", params={"params": '{"name": "é\\n.txt"}'}, content=b"ab" * 10**6)
    assert (reply.headers["x-file-name"], reply.content) == ("%C3%A9%0A.txt", b"AB" * 10**6)
    assert "without its file" in client.post("/api/shout", json={}).json()["refusal"]
