"""Two replicas behind a real nginx, with `docs/nginx.conf`, on one PostgreSQL. One is killed in mid-vote.

Needs nginx. Run it as `.ci/postgres python -m benchmarks.replicas`.
"""

import asyncio
import os
import re
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page, expect

from benchmarks.contenders import LAB, new_page
from benchmarks.phones import Phone, follow, lettered_question
from tests.support.chromium import chromium
from tests.support.classroom import Caller
from tests.support.server import APP, ROOT, Server, free_port, serving

PHONES, VOTE_SECONDS, PATIENCE_SECONDS = 300, 2, 60
INSTRUCTOR = "instructor"

_FRAME = """daemon off; master_process off; pid nginx.pid; error_log stderr; worker_rlimit_nofile 8192;
events {{ worker_connections 8192; }}
http {{
    log_format route '$request_method $uri $upstream_addr';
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
        site = site.replace(f":{documented} ", f":{real} ")
    (folder / "nginx.conf").write_text(_FRAME.format(site=site), encoding="utf-8")
    return folder / "nginx.conf"


def sticky(caller: Caller, route: object) -> Caller:
    """With the cookie that nginx gives each browser."""
    return replace(caller, headers=caller.headers | {"Cookie": f"lab_route={route}"})


def served(log: Path, ending: str) -> list[int]:
    """The port of the replica that answered each request to such a path."""
    lines = [line.split() for line in log.read_text(encoding="utf-8").splitlines()]
    return [int(line[-1].split(":")[1]) for line in lines if line[1].endswith(ending) and ":" in line[-1]]


async def vote_through_a_failure(port: int, replicas: dict[int, Server], log: Path) -> Server:
    """Kills the instructor's replica when half have voted, and returns it."""
    room = sticky(Caller(port, prefix="/lab").start(), INSTRUCTOR)
    move, names = lettered_question(port, "/lab")
    room.call("PUT", "/screen", move | {"phase": "vote"})
    phones = [Phone(sticky(room.student(), seat)) for seat in range(PHONES)]
    following = asyncio.gather(*(phone.attend() for phone in phones))

    async def vote(seat: int) -> None:
        await asyncio.sleep(VOTE_SECONDS * seat / PHONES)
        await phones[seat].vote("AB"[seat % 3 == 0])

    async with asyncio.timeout(PATIENCE_SECONDS):
        await asyncio.gather(*(phone.joined.wait() for phone in phones))
        victim = replicas[served(log, "/screen")[0]]
        voting = asyncio.gather(*map(vote, range(PHONES)))
        async for news in follow(room):
            if news["voted"][0] >= PHONES / 2 and victim.process.returncode is None:
                shares = sorted(Counter(served(log, "/votes")).values())
                victim.process.kill()
                victim.process.wait()
            if news["voted"][0] >= PHONES:
                break
        await voting
        room.call("PUT", "/screen", move | {"phase": "reveal"})
        await following
    cast = Counter(names[seat % 3 == 0] for seat in range(PHONES))
    if room.counts() != [cast, {}] or len(shares) != 2:
        raise SystemExit(
            f"The tally is {room.counts()}, the votes were {cast}, and the replicas took {shares}."
        )
    again = sum(phone.retries > 0 for phone in phones)
    print(f"The replicas had taken {shares} of {PHONES} votes when the instructor's was killed.")
    print(f"{again} phones sent theirs again. The tally is exact, and every phone got the reveal.")
    return victim


def upload(page: Page, caught: int) -> None:
    rows = b"label,score\n0,0.2\n1,0.4\n0,0.6\n" + b"1,0.9\n" * caught
    page.locator("input[type=file]").first.set_input_files(
        {"name": f"{caught}.csv", "mimeType": "text/csv", "buffer": rows}
    )
    expect(page.locator("[data-metric=tp]").first).to_have_text(str(caught))


def main() -> None:
    if not (database := os.environ.get("THRESHOLD_LAB_TEST_DATABASE")):
        raise SystemExit(__doc__)
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    command = [*APP, f"--database={database}"]
    with serving(command) as first, serving(command) as second, tempfile.TemporaryDirectory() as scratch:
        folder, port = Path(scratch), free_port()
        replicas, log = {first.port: first, second.port: second}, folder / "access.log"
        with serving(
            ["nginx", "-p", folder, "-c", write_config(folder, port, list(replicas))], port=port
        ) as proxy:
            victim = asyncio.run(vote_through_a_failure(port, replicas, log))
            with chromium() as browser:
                page = new_page(browser)
                page.context.add_cookies(
                    [{"name": "lab_route", "value": INSTRUCTOR, "url": f"{proxy.url}/lab/"}]
                )
                page.goto(f"{proxy.url}/lab{LAB.path}/?t=0.21")
                page.wait_for_function(LAB.ready)
                expect(page).to_have_url(re.compile(f"/lab{LAB.path}[?].*t=0.21"))
                page.goto(f"{proxy.url}/lab/your-data")
                upload(page, 2)
                with serving(command, port=victim.port):
                    # nginx leaves a failed replica alone for its fail_timeout.
                    page.wait_for_timeout(3000)
                    upload(page, 3)
                    if served(log, "")[-1] != victim.port:
                        raise SystemExit("The visitor did not move back to the replica that returned.")
            print("A redirect kept its prefix, and uploads worked before and after the replica came back.")


if __name__ == "__main__":
    main()
