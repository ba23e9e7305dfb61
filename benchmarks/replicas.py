"""Two replicas behind a real nginx, with `docs/nginx.conf`: spread, stickiness and failover. Needs nginx."""

import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Page, expect

from benchmarks.contenders import LAB, new_page
from tests.support.chromium import chromium
from tests.support.server import ROOT, free_port, serving

VISITORS = 8

_FRAME = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    log_format route '$lab_route $upstream_addr';
    access_log access.log route;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {site}
}}"""


def write_config(folder: Path, port: int, replicas: list[int]) -> Path:
    site = (
        (ROOT / "docs" / "nginx.conf")
        .read_text(encoding="utf-8")
        .replace("listen 8080", f"listen 127.0.0.1:{port}")
    )
    for documented, real in zip((8501, 8502), replicas, strict=True):
        site = site.replace(f":{documented};", f":{real};")
    (folder / "nginx.conf").write_text(_FRAME.format(site=site), encoding="utf-8")
    return folder / "nginx.conf"


def upload_and_return(page: Page) -> None:
    """An upload only works if it reaches the replica that holds the visitor's session."""
    page.get_by_role("link", name="Your data").click()
    rows = b"label,score\n1,0.9\n0,0.2\n1,0.4\n0,0.6\n1,0.7\n"
    page.locator("input[type=file]").set_input_files(
        {"name": "five.csv", "mimeType": "text/csv", "buffer": rows}
    )
    expect(page.locator("[data-metric=tp]")).to_have_text("2")
    page.get_by_role("link", name="1 Cancer").click()
    page.get_by_role("button", name="Next").click()
    page.get_by_role("slider", name="Threshold").fill("0.37")


def main() -> None:
    expect.set_options(timeout=90_000)
    with (
        chromium() as browser,
        serving() as first,
        serving() as second,
        tempfile.TemporaryDirectory() as scratch,
    ):
        folder, port = Path(scratch), free_port()
        config = write_config(folder, port, [first.port, second.port])
        with serving(["nginx", "-p", folder, "-c", config], port=port) as proxy:
            pages = [new_page(browser) for _ in range(VISITORS)]
            for page in pages:
                page.goto(f"{proxy.url}/lab/fraud?t=0.21")
                page.wait_for_function(LAB.ready)
                upload_and_return(page)
            lines = (folder / "access.log").read_text(encoding="utf-8").splitlines()
            routes = {tuple(line.split()) for line in lines if not line.endswith("-")}
            if len(routes) != VISITORS:
                raise SystemExit(f"A visitor reached both replicas: {routes}")
            shares = Counter(replica for _, replica in routes)
            print(f"{VISITORS} visitors uploaded a file, each on one replica: {sorted(shares.values())}")

            busier = first if shares.most_common(1)[0][0].endswith(f":{first.port}") else second
            busier.process.kill()
            for page in pages:
                page.wait_for_timeout(500)
                expect(page.get_by_test_id("stApp")).to_have_attribute(
                    "data-test-connection-state", "CONNECTED"
                )
                expect(page.locator("[data-metric=threshold]")).to_have_text("0.37")
                expect(page.locator(".step-where")).to_contain_text("step 2 of")
                page.get_by_role("link", name="2 COVID").click()
                expect(page.locator(".step-where")).to_contain_text("COVID")
            print("After the busier replica was stopped, all kept their place and could open another lesson.")


if __name__ == "__main__":
    main()
