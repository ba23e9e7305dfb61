"""A full lecture hall on loopback: latency, server CPU and server memory. Takes about seven minutes.

Changing step, answering and releasing the slider send nothing to the server, which a real browser confirms
first. So each simulated action is the most expensive thing that a student can do: opening another lesson.
"""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil

from benchmarks.contenders import LAB, PLAIN, new_page
from benchmarks.student import Student, fetch_all, joined
from benchmarks.targets import at_most
from tests.support.chromium import chromium
from tests.support.server import Server, serving

STUDENTS, JOIN_SECONDS, ACTIONS, PAUSE_SECONDS = 300, 30, 6, 10
CLASSES, CPU_ACTIONS = 10, 100
LESSONS = ("cancer", "covid", "fraud", "spam", "heart")


def cpu_ms(server: Server) -> float:
    return float(1000 * sum(psutil.Process(server.process.pid).cpu_times()[:2]))


def megabytes(server: Server) -> float:
    return float(psutil.Process(server.process.pid).memory_info().rss / 1e6)


def watch_a_real_student(server: Server) -> list[str]:
    """Count what a lesson's actions send. Returns the paths that the first visit fetched."""
    fetched: list[str] = []
    missing: list[str] = []
    sent: list[object] = []
    with chromium() as browser:
        page = new_page(browser)
        page.on("request", lambda request: fetched.append(request.url))
        page.on("response", lambda reply: None if reply.ok else missing.append(reply.url))
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
        page.goto(server.url + LAB.path, wait_until="networkidle")
        page.wait_for_function(LAB.ready)
        page.get_by_test_id("stTopNavLink").first.wait_for()
        page.wait_for_timeout(1000)
        before = len(fetched) + len(sent)
        page.locator(".task").get_by_role("radio").first.check()
        page.get_by_role("button", name="Lock in my answer").click()
        page.get_by_role("button", name="Next").click()
        page.get_by_role("slider", name="Threshold").click()
        page.wait_for_timeout(1000)
        at_most("Messages for an answer, a step and a release", len(fetched) + len(sent) - before, 0, "")
    # On a deep link, Streamlit first looks for its server under the page's own address.
    return [url.removeprefix(server.url) for url in fetched if url.startswith("http") and url not in missing]


async def cpu_per_action(server: Server, act: Callable[[Student, int], Awaitable[float]]) -> float:
    async with joined(server.port) as student:
        await student.open_page("")
        await act(student, 0)
        before = cpu_ms(server)
        for number in range(1, CPU_ACTIONS + 1):
            await act(student, number)
        await asyncio.sleep(1)
        return (cpu_ms(server) - before) / CPU_ACTIONS


async def hold_class(
    server: Server, paths: Sequence[str], *, speed: float = 1, actions: int = ACTIONS
) -> tuple[list[float], list[float], float]:
    """Seconds for each join and each action, and the memory with everyone present. Any fault raises."""
    joins: list[float] = []
    waits: list[float] = []
    present: list[float] = []
    everyone = asyncio.Barrier(STUDENTS)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(STUDENTS))

    async def attend(seat: int) -> None:
        rng = random.Random(seat)
        await asyncio.sleep(JOIN_SECONDS * seat / STUDENTS / speed)
        start = time.perf_counter()
        await asyncio.to_thread(fetch_all, server.port, paths, LAB.path.strip("/"))
        async with joined(server.port) as student:
            await student.open_page(LAB.path.strip("/"))
            joins.append(time.perf_counter() - start)
            for _ in range(actions):
                await asyncio.sleep(PAUSE_SECONDS * rng.uniform(0.5, 1.5) / speed)
                waits.append(await student.open_lesson(rng.choice(LESSONS)))
            if await everyone.wait() == 0:
                present.append(megabytes(server))
            await everyone.wait()

    await asyncio.gather(*map(attend, range(STUDENTS)))
    return joins, waits, present[0]


def main() -> None:
    with serving([*PLAIN.command, "--runner.postScriptGC=true"]) as plain:
        baseline = asyncio.run(
            cpu_per_action(plain, lambda student, n: student.release_plain_slider(n % 100 / 100))
        )
    with serving(LAB.command) as server:
        paths = watch_a_real_student(server)
        ours = asyncio.run(
            cpu_per_action(server, lambda student, n: student.open_lesson(LESSONS[n % len(LESSONS)]))
        )
        print(f"Server CPU an action: {ours:.1f} ms; the plain page at default settings {baseline:.1f} ms")
        at_most("CPU against the plain page", ours / baseline, 0.1)

        empty = megabytes(server)
        joins, waits, full = asyncio.run(hold_class(server, paths))
        print(f"{len(joins)} students ({len(paths)} requests each), {len(waits)} actions: no error, no drop")
        print(f"Joining: median {np.median(joins):.2f} s, 95th percentile {np.percentile(joins, 95):.2f} s")
        at_most("An action's 95th percentile", 1000 * float(np.percentile(waits, 95)), 1000, " ms")
        at_most(
            f"Memory a student ({empty:.0f} MB empty, {full:.0f} MB full)",
            (full - empty) / STUDENTS,
            1,
            " MB",
        )

        sizes = [asyncio.run(hold_class(server, paths[:1], speed=3, actions=2))[2] for _ in range(CLASSES)]
        print(f"Memory over {CLASSES} more classes, MB:", *(f"{size:.0f}" for size in sizes))
        at_most("The last class against the second", sizes[-1] / sizes[1], 1.05)
        if "Traceback" in server.output():
            raise SystemExit(server.output())


if __name__ == "__main__":
    main()
