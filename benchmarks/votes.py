"""A thousand phones join one room and vote, beside a plain Streamlit form; then `/join` on a slow line."""

import asyncio
import resource
import tempfile
import time
from collections import Counter
from statistics import median

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.contenders import PLAIN, new_page
from benchmarks.hall import cpu_ms
from benchmarks.phones import Phone, follow, lettered_question
from benchmarks.student import Student, joined
from benchmarks.targets import at_most
from tests.support.chromium import chromium
from tests.support.classroom import Caller
from tests.support.server import Server, serving

PHONES, ARRIVAL_SECONDS, FORM_VOTES, PATIENCE_SECONDS = 1000, 4, 100, 40
SLOW_LINE = {"offline": False, "latency": 300, "downloadThroughput": 50_000, "uploadThroughput": 50_000}


async def rerun(student: Student, press: str = "") -> ForwardMsg:
    """The last element that the form's page draws."""
    message, last = BackMsg(), ForwardMsg()
    message.rerun_script.SetInParent()
    if press:
        message.rerun_script.widget_states.widgets.add(id=press, trigger_value=True)
    await student.socket.send(message.SerializeToString())
    while not (reply := ForwardMsg.FromString(await student.socket.recv(decode=False))).HasField(
        "script_finished"
    ):
        last = reply if reply.delta.HasField("new_element") else last
    return last


async def form_cpu(server: Server) -> float:
    async with asyncio.timeout(PATIENCE_SECONDS), joined(server.port) as student:
        button = (await rerun(student)).delta.new_element.button.id
        await rerun(student, button)
        before = cpu_ms(server)
        for _ in range(FORM_VOTES):
            if "arrived" not in (await rerun(student, button)).delta.new_element.alert.body:
                raise SystemExit("The plain form did not take the vote.")
        await asyncio.sleep(1)
        return (cpu_ms(server) - before) / FORM_VOTES


async def hold_vote(server: Server) -> float:
    """Phones join as they cast the first vote. The second vote gives the CPU of a vote alone."""
    room = Caller(server.port).start()
    move, names = lettered_question(server.port)
    phones = [Phone(room.student()) for _ in range(PHONES)]
    following: list[asyncio.Task[None]] = []

    async def take_part(seat: int, round: int) -> None:
        await asyncio.sleep(ARRIVAL_SECONDS * seat / PHONES)
        if round == 1:
            following.append(asyncio.create_task(phones[seat].attend()))
        await phones[seat].joined.wait()
        await phones[seat].vote("AB"[seat % 3 == 0], round)

    async def watch(round: int) -> list[float]:
        """When the projector's count reached 1, 2, 3 and so on."""
        counted: list[float] = []
        async for news in follow(room):
            counted += [time.perf_counter()] * (news["voted"][round - 1] - len(counted))
            if len(counted) >= PHONES:
                break
        return counted

    async with asyncio.timeout(PATIENCE_SECONDS):
        for round, phase in enumerate(("vote", "second-vote"), 1):
            room.call("PUT", "/screen", move | {"phase": phase})
            await asyncio.sleep(1)
            start, before = time.perf_counter(), cpu_ms(server)
            counted, _ = await asyncio.gather(
                watch(round), asyncio.gather(*(take_part(seat, round) for seat in range(PHONES)))
            )
            cpu = (cpu_ms(server) - before) / PHONES
            sent = [phone.sent_at for phone in sorted(phones, key=lambda phone: phone.confirmed_at)]
            delay = float(np.percentile(np.subtract(counted, sent), 95))
            at_most(f"Vote {round}: from a phone to the projector, 95th percentile", delay, 0.5, " s")
            if round == 1:
                at_most(
                    f"{PHONES:,} phones, arriving over {ARRIVAL_SECONDS} s, joined and voted in",
                    counted[-1] - start,
                    5,
                    " s",
                )
                print(f"Server CPU to join and vote: {cpu:.2f} ms a phone")
        start = time.perf_counter()
        room.call("PUT", "/screen", move | {"phase": "reveal"})
        await asyncio.gather(*following)
        print(f"The reveal reached every phone in {time.perf_counter() - start:.2f} s")
    cast = Counter(names[seat % 3 == 0] for seat in range(PHONES))
    if room.counts() != [cast, cast] or any(phone.retries for phone in phones):
        raise SystemExit(
            f"The tally is {room.counts()}, but each vote was {cast}, or one had to be sent again."
        )
    print("No vote was lost, and none counted twice.")
    return cpu


def join_slowly(server: Server) -> None:
    room = Caller(server.port).start()
    room.call("PUT", "/screen", lettered_question(server.port)[0] | {"phase": "vote"})
    seconds = []
    with chromium() as browser:
        for _ in range(3):
            page = new_page(browser)
            network = page.context.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", SLOW_LINE)
            page.goto(f"{server.url}/join?code={room.code}", wait_until="commit")
            ready = page.wait_for_function("document.querySelector('.ballot-option') && performance.now()")
            seconds.append(ready.json_value() / 1000)
            size = page.evaluate(
                "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
            )
            page.close()
    at_most("/join, transferred", size / 1000, 100, " KB")
    at_most("/join, ready to vote at 400 kbit/s and 300 ms", median(seconds), 4, " s")


def main() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (4 * PHONES, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    baselines = []
    for collecting in ("true", "false"):
        command = [*PLAIN.command[:-1], "benchmarks/plain_form.py", f"--runner.postScriptGC={collecting}"]
        with (
            tempfile.TemporaryDirectory() as folder,
            serving(command, env={"VOTES": f"{folder}/votes"}) as plain,
        ):
            baselines.append(asyncio.run(form_cpu(plain)))
    with serving() as server:
        ours = asyncio.run(hold_vote(server))
        print(
            f"Server CPU a vote: {ours:.2f} ms; the plain form {baselines[0]:.1f} ms at default settings,",
            end=" ",
        )
        print(f"and {baselines[1]:.1f} ms without Streamlit's garbage collection after each run")
        at_most("CPU against the plain form", ours / baselines[0], 0.1)
        join_slowly(server)
        if "Traceback" in server.output():
            raise SystemExit(server.output())


if __name__ == "__main__":
    main()
