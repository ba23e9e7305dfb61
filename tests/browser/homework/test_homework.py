"""Students do a shortened course from an export, and the instructor reads what they hand in."""

import csv
import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.pages import accessibility_faults, downloaded, sideways_overflow
from tests.support.small_course import answer, go_on, guess, hand_in
from threshold_lab.cli import main
from threshold_lab.tasks.ideas import MISCONCEPTIONS

MOVED_BACKWARDS = MISCONCEPTIONS["threshold-backwards"].label
TOOK_PRECISION = MISCONCEPTIONS["precision-as-recall"].label
FORMULA = '=HYPERLINK("x") <img src=x onerror=alert(1)>'
TRIES = {
    "Zoë Ñúñez": (["a false alarm", "a miss"], ["60%"], ["more cases"]),
    "王伟": (["a false alarm", "a miss"], ["75%"], ["more cases"]),
    FORMULA: (["a miss"], ["0.6"], ["fewer cases", "more cases"]),
}


@pytest.fixture
def class_page(new_page, course_server):
    page = new_page()
    page.goto(f"{course_server.lite}/class")
    page.locator(".gradebook").wait_for()
    return page


def test_three_students_mistakes_reach_the_gradebook(new_page, exported, class_page, tmp_path, capsys):
    files = []
    for name, (errors, recall, lower) in TRIES.items():
        page = new_page(offline=True)
        page.goto((exported / "index.html").as_uri())
        page.get_by_role("link", name="Start lesson 1").click()
        for tries in (errors, recall):
            answer(page, *tries)
            go_on(page)
        page.get_by_role("link", name="Next: Bolts").click()
        expect(page.get_by_role("heading", name="Lower it")).to_be_visible()
        answer(page, *lower)
        go_on(page)
        if files:
            page.get_by_role("link", name="Start", exact=True).click()
            expect(page.get_by_role("heading", name="The lessons")).to_be_visible()
        files.append(hand_in(page, name, tmp_path))
        page.close()
    assert [file.name for file in files[:2]] == ["Zoë Ñúñez - hand-in.json", "王伟 - hand-in.json"]
    with zipfile.ZipFile(collected := tmp_path / "week1.zip", "w") as archive:
        for number, file in enumerate(files):
            archive.write(file, f"student{number}_assignsubmission_file/{file.name}")
        archive.writestr("<b>cut.json", files[0].read_bytes()[:200])

    page = class_page
    page.locator(".gradebook input[type=file]").set_input_files(collected)
    rows = page.get_by_role("region", name="Students").locator("tbody tr")
    expect(rows).to_have_count(3)
    assert rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))") == [
        [FORMULA, "3", "2", "3", "2", "1", MOVED_BACKWARDS],
        ["Zoë Ñúñez", "3", "2", "3", "2", "1", "swapped the two errors"],
        ["王伟", "3", "1", "2", "2", "1", "; ".join(sorted(["swapped the two errors", TOOK_PRECISION]))],
    ]
    expect(page.locator(".misconceptions li > p:first-child")).to_have_text(
        [
            "67% swapped the two errors (2 of 3)",
            f"33% {TOOK_PRECISION} (1 of 3)",
            f"33% {MOVED_BACKWARDS} (1 of 3)",
        ]
    )
    expect(page.locator(".hardest li").first).to_contain_text(
        "Two errors1 of 3 right first time, 3 in the end"
    )
    expect(page.locator(".gradebook-notes li")).to_have_text(["week1.zip/<b>cut.json"])
    expect(page.locator(".gradebook")).to_contain_text("homework on trust, not an exam")
    assert accessibility_faults(page) == []

    capsys.readouterr()
    with pytest.raises(SystemExit, match="1 of the files could not be read"):
        main(["gradebook", str(collected)])
    printed = capsys.readouterr().out
    assert downloaded(page, "Download gradebook").read_text(encoding="utf-8-sig") == printed
    assert next(csv.DictReader(io.StringIO(printed)))["name"] == f"'{FORMULA}"

    with page.context.expect_page() as opened:
        page.locator(".misconceptions").get_by_role("link", name="Loans: Recall").click()
    expect(opened.value.get_by_role("heading", name="Recall", level=1)).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 664})
    assert not sideways_overflow(page)


def test_a_practice_set_and_the_final_check_are_handed_in_and_a_late_file_is_added(
    new_page, exported, class_page, tmp_path
):
    page = new_page(offline=True)
    for name in ("practice", "final-check"):
        page.goto((exported / f"{name}.html").as_uri())
        if name == "final-check":
            page.get_by_role("button", name="Begin the check").click()
        guess(page)
    page.get_by_role("link", name="Start", exact=True).click()
    expect(page.get_by_role("heading", name="The lessons")).to_be_visible()
    file = hand_in(page, "Ann", tmp_path)
    work = json.loads(file.read_text())["work"]
    assert [len(part["questions"]) for part in work] == [2, 1, 10, 3]

    class_page.locator(".gradebook input[type=file]").set_input_files(file)
    expect(class_page.locator(".gradebook tbody td").first).to_have_text("2")
    late = file.read_text().replace('"Ann"', '"Bob"')
    file.unlink()
    dropped = class_page.evaluate_handle(
        "(text, data = new DataTransfer()) => (data.items.add(new File([text], 'late.json')), data)",
        late,
    )
    class_page.locator(".gradebook-drop").dispatch_event("drop", {"dataTransfer": dropped})
    expect(class_page.locator(".gradebook tbody th")).to_contain_text(["Ann", "Bob"])
    class_page.get_by_role("button", name="Clear").click()
    expect(class_page.locator(".gradebook tbody")).to_have_count(0)
