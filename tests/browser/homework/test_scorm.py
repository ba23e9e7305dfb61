"""The SCORM packages in a frame, against `scorm-again`: which checks each call against the standard."""

import base64
import json
import random
import re
import zipfile
import zlib

import pytest
from playwright.sync_api import expect

from tests.support.pages import with_modules_from_disk
from tests.support.server import ROOT
from tests.support.small_course import answer, defend, go_on, guess

NEXT = re.compile("Next|result")
RUNTIME = ROOT / "node_modules" / "scorm-again" / "dist" / "scorm12.min.js"
# Playwright answers for this address itself.
PLATFORM = "http://127.0.0.1/platform"
PLAYER = """<!doctype html><link rel="icon" href="data:,"><script src="runtime.js"></script><script>
window.API = new Scorm12API({ autocommit: false, logLevel: 5 });
window.calls = [];
for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
  const call = API[name].bind(API);
  API[name] = (...words) => {
    const answer = call(...words);
    calls.push([name, API.LMSGetLastError()]);
    return answer;
  };
}
</script><iframe width="1300" height="700"></iframe>"""


@pytest.fixture
def launch(new_page, exported):
    """Opens a package on a new device, with what the platform kept from the last."""

    def open_package(name, kept=None):
        with zipfile.ZipFile(exported / name) as package:
            files = {
                "player": PLAYER,
                "runtime.js": RUNTIME.read_bytes(),
                "index.html": package.read("index.html"),
            }
        page = new_page()

        def serve(route):
            file = route.request.url.rpartition("/")[2]
            route.fulfill(
                body=files[file], content_type="text/javascript" if file.endswith(".js") else "text/html"
            )

        page.route(f"{PLATFORM}/*", serve)
        page.goto(f"{PLATFORM}/player")
        page.evaluate("suspend_data => API.loadFromJSON({ cmi: { suspend_data } })", kept or "")
        page.evaluate("document.querySelector('iframe').src = 'index.html'")
        return page, page.frame_locator("iframe")

    return open_package


def leave(page, status, score):
    page.wait_for_function(
        "([status, score]) => API.cmi.core.lesson_status === status && API.cmi.core.score.raw === score",
        arg=[status, str(score)],
    )
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("calls.at(-1)[0] === 'LMSFinish'")
    assert [call for call in page.evaluate("calls") if call[1] != "0"] == []
    assert page.evaluate("localStorage.getItem('threshold-lab-progress')") is None
    return page.evaluate("API.cmi.suspend_data")


@pytest.mark.ci_only
def test_a_lesson_reports_its_score_and_resumes_on_another_device(launch):
    page, lesson = launch("loans.zip")
    answer(lesson, "a false alarm", "a miss")
    go_on(lesson)
    answer(lesson, "75%")
    expect(lesson.locator(".feedback")).to_have_attribute("data-tone", "wrong")
    page.wait_for_function("calls.filter(([name]) => name === 'LMSCommit').length >= 4")
    kept = leave(page, "incomplete", 50)

    page, lesson = launch("loans.zip", kept)
    expect(lesson.get_by_role("textbox")).to_have_value("75%")
    answer(lesson, "60%")
    go_on(lesson)
    expect(lesson.get_by_role("button", name="Hand in")).to_be_visible()
    expect(lesson.get_by_role("link")).to_have_text(["Read this lesson"])
    leave(page, "completed", 100)


@pytest.mark.ci_only
def test_the_final_check_reports_its_score(launch):
    page, check = launch("final-check.zip")
    check.get_by_role("button", name="Begin the check").click()
    right = 0
    for _ in range(3):
        guess(check)
        right += check.locator("form.task.done .feedback").get_attribute("data-tone") == "right"
        check.get_by_role("button", name=NEXT).click()
    expect(check.get_by_role("link")).to_have_count(0)
    leave(page, "completed", round(100 * right / 3))


@pytest.mark.ci_only
def test_what_the_platform_cannot_give_or_keep_is_said(launch):
    page, lesson = launch("loans.zip", "9:from a later version")
    answer(lesson, "a miss")
    expect(lesson.locator(".tl")).to_contain_text("cannot be opened")
    assert page.evaluate("API.cmi.suspend_data") == "9:from a later version"

    page, lesson = launch("loans.zip")
    lesson.locator("form.task").wait_for()
    page.evaluate("API.LMSCommit = () => 'false'")
    answer(lesson, "a miss")
    expect(lesson.locator(".connection-notice")).to_contain_text("did not save")


def with_other_answers(count):
    """Suspend data at the written task, after so many answers that hardly compress."""
    chance = random.Random(0)
    record = {"question": None, "attempts": 1, "done": True, "right": True, "first": None}
    progress = json.loads((ROOT / "tests" / "browser" / "progress-v3.json").read_text("utf-8"))
    progress["tasks"] = {
        f"other/{at}": record | {"answer": [chance.randbytes(15).hex()]} for at in range(count)
    }
    progress["places"] = {"bank": {"step": "defend"}}
    return "1:" + base64.b64encode(zlib.compress(json.dumps(progress).encode())).decode()


@pytest.mark.ci_only
@pytest.mark.parametrize(("others", "fits"), [(20, True), (90, False)])
def test_a_written_answer_gives_way_to_other_answers_and_says_so(launch, bank, others, fits):
    text = "".join(map(chr, random.Random(1).choices(range(0x4E00, 0x9000), k=600)))
    page, lesson = launch(bank / "out" / "bank.zip", with_other_answers(others))
    defend(lesson, text)
    page.wait_for_function("calls.some(([name]) => name === 'LMSCommit')")
    expect(lesson.get_by_text("no room for all that you wrote")).to_have_count(0 if fits else 1)
    go_on(lesson)
    lesson.get_by_role("button", name="Hand in").click()
    expect(lesson.get_by_role("dialog")).to_contain_text("1 of 2 decisions")
    kept = leave(page, "incomplete", "")
    assert len(kept) <= 4096
    tasks = json.loads(zlib.decompress(base64.b64decode(kept[2:])))["tasks"]
    assert len(tasks) == others + 1

    page, lesson = launch(bank / "out" / "bank.zip", kept)
    go_on(lesson)
    go_on(lesson)
    if not fits:
        expect(lesson.locator(".feedback")).to_contain_text("had no room for what you wrote")
        defend(lesson, text := "Shorter.")
    expect(lesson.locator(".written")).to_have_text(text)
    go_on(lesson)
    lesson.get_by_role("button", name="Hand in").click()
    expect(lesson.get_by_role("dialog")).to_contain_text("1 of 2 decisions")


def test_opening_and_closing_a_check_leaves_it_incomplete_in_moodle(new_page, exported):
    """At LMSFinish, Moodle marks as completed whatever is still "not attempted"."""
    for status in ("not attempted", "completed"):
        page = new_page()
        with zipfile.ZipFile(exported / "final-check.zip") as package:
            html = package.read("index.html")
        page.route(PLATFORM, lambda route, _, html=html: route.fulfill(body=html, content_type="text/html"))
        page.add_init_script(
            f"""window.cmi = {{"cmi.core.lesson_status": "{status}"}};
            window.API = {{
                LMSInitialize: () => "true", LMSCommit: () => "true", LMSFinish: () => "true",
                LMSGetValue: (name) => cmi[name] ?? "",
                LMSSetValue: (name, value) => (cmi[name] = value, "true"),
            }};"""
        )
        page.goto(PLATFORM)
        expect(page.get_by_role("button", name="Begin the check")).to_be_visible()
        assert page.evaluate("cmi['cmi.core.lesson_status']") == "incomplete"


def test_a_long_lessons_progress_fits_the_platforms_limit(new_page):
    page = with_modules_from_disk(new_page())
    sizes = page.evaluate(
        """async () => {
        const { packed, unpacked } = await import("/publish/suspend-data.js");
        const { noProgress, parseProgress } = await import("/progress/format.js");
        let state = 1;
        const word = () => (state = (state * 48271) % 2147483647).toString(36);
        const size = async (steps) => {
            const progress = noProgress();
            for (let at = 0; at < steps; at++) {
                const first = { answer: [word()], outcome: "wrong", misconception: word(), label: word() };
                first.at = Date.now() - state;
                const key = `lesson/${word()}-${word()}`;
                progress.seen[key] = true;
                const ending = { attempts: 2, done: true, right: true, answer: [word()] };
                progress.tasks[key] = { question: word() + word(), first, ...ending };
            }
            const { text } = await packed(progress);
            return text && [text.length, Object.keys(parseProgress(await unpacked(text)).tasks).length];
        };
        return [await size(50), await size(500)];
        }"""
    )
    assert sizes[0][0] <= 4096
    assert (sizes[0][1], sizes[1]) == (50, None)
