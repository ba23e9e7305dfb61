import json
import re
from typing import BinaryIO

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.routing import Route
from starlette.testclient import TestClient
from streamlit import config

from threshold_lab import browser_code, site_map
from threshold_lab.page import Download
from threshold_lab.server import requests
from threshold_lab.server.routes import middleware, routes

COUNTS = {"tp": 3, "fn": 1, "fp": 0, "tn": 6}
ASSETS = f"/assets/{browser_code.version()}"


def app_with(streamlit=lambda request: PlainTextResponse("Streamlit")):
    """Our routes and middleware, in front of a stand-in for Streamlit's own."""
    return TestClient(
        Starlette(routes=[*routes(), Route("/{rest:path}", streamlit)], middleware=middleware())
    )


@pytest.fixture(scope="module")
def client():
    return app_with()


def test_a_light_page_has_its_title_and_needs_three_more_files(client, catalogue):
    html = client.get("/lite/cancer").text
    assert f"<h1>{catalogue.lesson('cancer').outline['title']}</h1>" in html
    preloaded = re.findall(r'rel="preload"[^>]* href="\.\.(.+?)"', html)
    assert len(preloaded) == 3
    for path in (*preloaded, f"{ASSETS}/plotly.min.js"):
        headers = client.get(path).headers
        assert (headers["content-encoding"], headers["cache-control"][-9:]) == ("gzip", "immutable")


def test_files_are_kept_only_under_their_own_version(client):
    assert client.get("/assets/older/style.css").headers["cache-control"] == "no-store"
    assert "Reload it" in client.get("/assets/older/code.js?modules=core/dom.js").json()["refusal"]
    assert client.get(f"{ASSETS}/code.js?modules=../app.py").status_code == 404
    plain = client.get(f"{ASSETS}/style.css", headers={"accept-encoding": "identity"})
    assert plain.content == client.get(f"{ASSETS}/style.css").content
    assert "content-encoding" not in plain.headers


def test_a_lazy_module_comes_without_what_its_page_has_brought(client):
    script = client.get(f"{ASSETS}/code.js?after=core/dom.js&modules=core/paint.js").text
    assert re.findall(r'^\$modules\["(.+?)"\]', script, re.M) == ["core/paint.js"]


def test_a_light_page_that_has_not_changed_is_not_sent_again(client):
    tag = client.get("/lite/cancer").headers["etag"]
    assert client.get("/lite/cancer", headers={"if-none-match": tag}).status_code == 304
    assert client.get("/lite/covid", headers={"if-none-match": tag}).status_code == 200


def test_every_listed_page_opens_in_both_hosts_and_no_other(client):
    for page in (site_map.START, *site_map.PAGES):
        assert client.get(f"/lite/{page.slug}").status_code == 200
        assert (client.get(f"/{page.slug}").text == "Streamlit") == (page.html is None)
        assert page.html or page.entry in browser_code.modules()
    assert client.get("/nowhere").status_code == client.get("/lite/nowhere").status_code == 404


@pytest.mark.parametrize(
    ("given", "reached"),
    [("/Cancer", "/cancer"), ("/cancer/", "/cancer"), ("/start", "/"), ("/lite", "/lite/")],
)
def test_other_spellings_lead_to_the_page_with_their_query(client, given, reached):
    arrived = client.get(f"{given}?t=0.3")
    assert (arrived.url.path, arrived.url.query, arrived.status_code) == (reached, b"t=0.3", 200)


@pytest.mark.parametrize("path", ["/healthz", "/script-health-check"])
def test_the_health_checks_of_hosting_services_are_answered(client, path):
    assert (client.get(path).text, client.head(path).status_code) == ("ok", 200)


def test_everything_stays_under_a_prefix(monkeypatch):
    monkeypatch.setattr(config.get_config_options()["server.baseUrlPath"], "_get_val_func", lambda: "lab")
    client = app_with()
    arrived = client.get("/lab/lite/cancer/?t=0.3")
    assert (arrived.url.path, arrived.url.query, arrived.status_code) == ("/lab/lite/cancer", b"t=0.3", 200)
    assert arrived.history[0].headers["location"] == "../cancer?t=0.3"
    assert not re.search(r'(href|src)="/', arrived.text)
    assert client.post("/lab/api/sandbox_counts", json=COUNTS).status_code == 200
    assert client.get("/lab/nowhere").status_code == 404
    assert client.get("/lite/cancer").text == "Streamlit"


def test_streamlits_lasting_scripts_are_compressed_once_and_its_other_replies_pass():
    asked = []

    def streamlit(request):
        asked.append(request.url.path)
        if request.url.path.endswith("host-config"):
            return JSONResponse({"allowedOrigins": []})
        keeping = "public, immutable" if "index" in request.url.path else "no-cache"
        return PlainTextResponse("script", headers={"cache-control": keeping})

    client = app_with(streamlit)
    replies = [client.get(f"/static/js/{name}.js") for name in ("index", "index", "other", "other")]
    assert {reply.text for reply in replies} == {"script"}
    assert [reply.headers.get("content-encoding") for reply in replies] == ["gzip", "gzip", None, None]
    assert asked == ["/static/js/index.js", "/static/js/other.js", "/static/js/other.js"]
    assert client.get("/_stcore/host-config").json() == {"allowedOrigins": [], "blockErrorDialogs": True}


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
