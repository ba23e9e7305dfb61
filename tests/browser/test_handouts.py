"""What a lesson hands out: its worksheet, its teaching notes and its notebook."""

import json
import re
import shutil
from functools import cache
from itertools import permutations
from pathlib import Path

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.built_in import ALL, CELLS, ON_A_LAB, across_groups, meets, rates, steps_of
from tests.support.learner import saved_alone
from tests.support.pages import downloaded, downloaded_scores, figures
from tests.support.released import released
from threshold_lab.lab.glossary import METRICS
from threshold_lab.lesson.lesson import load_lesson

CLINIC = Path(__file__).parents[1] / "lesson" / "version-2" / "clinic"

READ_SECTIONS = """sections => Object.fromEntries(sections.map(section => [section.dataset.step, {
    text: section.innerText,
    answer: section.querySelector('.answer')?.innerText,
    drawings: [...section.querySelectorAll('svg')].filter(svg => svg.getBBox().width > 100).length,
    prints: [...section.querySelectorAll('[data-prints]')].flatMap(part => part.dataset.prints.split(' ')),
    cells: [...section.querySelectorAll('.paper-table.cells b, .matrix .cell b')].map(cell => cell.innerText),
    ...Object.fromEntries(['places', 'bins'].map(name => [name, [...section.querySelectorAll(`.${name} tr`)]
        .map(row => [...row.cells].map(cell => cell.innerText))])),
}]))"""


@pytest.fixture(scope="module")
def address_of(tmp_path_factory):
    folders = tmp_path_factory.mktemp
    return lambda lesson: saved_alone(lesson, folders(lesson.slug))


clinic = cache(lambda: load_lesson(CLINIC))
SAMPLES = {"clinic": clinic, "orchard": lambda: load_lesson(CLINIC.parents[1] / "version-3" / "orchard")}


def opened(page, handout):
    if not page.get_by_role("dialog").is_visible():
        page.get_by_role("button", name="For instructors").click()
    with page.expect_popup() as popup:
        page.get_by_role("button", name=handout).click()
    popup.value.wait_for_load_state()
    return popup.value


def read_worksheet(page):
    sheet = opened(page, "Worksheet")
    return [sheet.locator(part).evaluate_all(READ_SECTIONS) for part in ("main > section", ".key section")]


def number(text):
    return float(re.sub(r"[^\d.]", "", text)) / (100 if "%" in text else 1)


def worked_out(table, words):
    """A printed table's columns, and the figures that a student would work out from them."""
    columns = {head: np.array(cells) for head, *cells in zip(*table, strict=True)}
    numbers = np.vectorize(number)
    found = rates(*(numbers(columns[getattr(words, cell)]) for cell in CELLS))
    found |= {
        key: numbers(columns[head])
        for key, head in [("threshold", "Threshold"), ("cost", "Total cost")]
        if head in columns
    }
    if "Group" not in columns:
        return columns, found
    groups = {group: columns["Group"] == group for group in dict.fromkeys(columns["Group"])}
    first = next(iter(groups.values()))
    by_group = {group: {key: values[rows] for key, values in found.items()} for group, rows in groups.items()}
    return {head: cells[first] for head, cells in columns.items()}, across_groups(by_group)


def from_a_story(text, figure):
    """What the numbers in a step's words can give: a cell, from totals or a rate; or a part's share."""
    counts = {number(found) for found in re.findall(r"(?<![.\d])\d[\d,]*(?![\d%]|\.\d)", text)}
    if figure in CELLS:
        shares = [number(found) for found in re.findall(r"[\d.]+%", text)]
        remainders = [n - row - (column - cell) for n, row, column, cell in permutations(counts, 4)]
        return [*remainders, *(share * count for share in shares for count in counts)]
    return [part / (part + rest) for part, rest in permutations(counts, 2)]


def assert_the_key_follows(lesson, sheet, key):
    for spec, step in steps_of(lesson, "find"):
        columns, found = worked_out(sheet[spec.name]["places"], lesson.stage.words(step["place"]))
        rows = columns["Row"][meets(spec.task.goal, found)].tolist()
        assert rows == re.findall(r"Row (\w)", key[spec.name]["answer"]), spec.name
        assert len(rows) < len(columns["Row"]) >= 3, spec.name

    for spec, step in steps_of(lesson, "number"):
        printed, figure = sheet[spec.name], spec.task.answer.partition(".")[2]
        if figure == "cost_rule":
            miss, price = map(number, re.findall(r"(?:\+|alarm costs) €(\d+)", printed["text"]))
            possible = [price / (price + miss)]
        elif figure == "roc_auc":
            positives, negatives = (step["picture"][side] for side in ("positives", "negatives"))
            assert all(f"{score:.2f}".rstrip("0") in printed["text"] for score in (*positives, *negatives))
            possible = [np.mean(np.sign(np.subtract.outer(positives, negatives)) + 1) / 2]
        elif figure == "seen" and printed["places"]:
            _, found = worked_out(printed["places"], lesson.stage.words(step["place"]))
            possible = np.diff(found["tp"][:2]) / np.diff(found["flagged"][:2])
        elif printed["places"]:
            possible = worked_out(printed["places"], lesson.stage.words(step["place"]))[1][figure]
        elif printed["bins"]:
            cases, positives = ([number(cell) for cell in row[1:]] for row in printed["bins"][1:3])
            possible = np.divide(positives, cases)
        elif printed["cells"]:
            possible = [rates(*map(number, printed["cells"]))[figure]]
        else:
            possible = from_a_story(printed["text"], figure)
        answer = key[spec.name]["answer"].rstrip(".")
        assert pytest.approx(number(answer), abs=6e-4) in list(possible), spec.name
        assert answer not in printed["text"] or answer.isdigit(), spec.name

    for spec, _ in steps_of(lesson, "tree"):
        assert sheet[spec.name]["cells"] == sheet[spec.name]["places"] == []
        share, caught, ill, alarms, well, people = map(
            number, re.findall(r"\d[\d.,]*\d%?|\d", sheet[spec.name]["text"])[-6:]
        )
        branches = [people * share, people * (1 - share)]
        branches += [round(branches[0] * caught / ill), round(branches[1] * alarms / well)]
        keyed = [number(value) for value in re.findall(r": ([\d,.]+\d%?)", key[spec.name]["answer"])]
        assert keyed == pytest.approx([*branches, branches[2] / sum(branches[2:])], abs=6e-4)

    for spec, step in steps_of(lesson, "trace"):
        assert sheet[spec.name]["drawings"] == key[spec.name]["drawings"] == 1
        if axes := {"roc": ("fpr", "recall"), "pr": ("recall", "precision")}.get(spec.task.curve):
            _, found = worked_out(sheet[spec.name]["places"], lesson.stage.words(step["place"]))
            points = [[number(cell) for cell in row[-2:]] for row in key[spec.name]["places"][1:]]
            assert np.transpose(points) == pytest.approx(np.array([found[axis] for axis in axes]), abs=6e-4)


@pytest.mark.parametrize("slug", ALL)
def test_a_worksheet_can_be_done_on_paper_alone(new_page, address_of, lessons, slug):
    lesson, page = lessons[slug], new_page()
    page.goto(address_of(lesson))
    sheet, key = read_worksheet(page)
    assert list(sheet) == [step["name"] for step in lesson.page["steps"]]
    for step in lesson.page["steps"]:
        printed = sheet[step["name"]]
        assert not re.search(r"(?i)\b(drag|slider|click|tap|switch|NaN)\b|\tundefined|✓", printed["text"]), (
            step["name"]
        )
        if slug in ON_A_LAB and {"roc", "pr"} & set(step["focus"]) - set(step["task"]["conceal"]):
            assert printed["drawings"], step["name"]
        if step["task"] and step["task"]["kind"] in ("predict", "choose"):
            assert key[step["name"]]["text"].count("✓") == 1
    if slug in ON_A_LAB:
        assert_the_key_follows(lesson, sheet, key)


# A word that points at something, and the parts of which one must then be printed.
POINTERS = {
    r"\bdots?\b": {"cases", "people", "calibration", "picture", *METRICS},
    r"\b(the|this) (confusion )?matrix\b": {"matrix", "grid", "picture"},
    r"\b(the|this) (ROC |PR )?curves?\b": {"roc", "pr", "cost", "picture"},
    r"\b(the|this) (chart|plot)\b": {"cost", "tuning", "metrics", "calibration", "roc", "pr", "picture"},
    r"\b(the|this) table\b": {"table", "matrix", "bins", "picture"},
    r"\b(the|its|this) (picture|bars?)\b": {"picture", "macro", "weighted", "micro", "cases", *METRICS},
    r"\b(on (the )?screen|summary row|press|button)\b": set(),
}


def unprinted(step, printed):
    """What a step is about, or what its words point at, that its section lacks."""
    task, prints = step["task"] or {"conceal": [], "kind": None}, set(printed["prints"])
    wanted = {*step["focus"], *(["picture"] if step["picture"] else [])} - {*task["conceal"], "controls"}
    if step["scene"] != "cases" and "cases" not in task["conceal"]:
        wanted = (wanted - {"cases"}) | ({step["scene"]} - {*task["conceal"]})
    if "matrix" in task["conceal"]:
        wanted -= {*CELLS, "groups", "people"}
    if task["kind"] in ("number", "tree", "trace"):
        # The student works these out, from counts that `assert_the_key_follows` checks.
        wanted -= {*METRICS, *CELLS, "matrix"}
    words = re.sub("<.*?>", "", step["paper"]["text"] + (step["paper"]["task"] or task).get("question", ""))
    pointing = [
        found[0]
        for word, parts in POINTERS.items()
        if (found := re.search(word, words, re.I)) and not parts & prints
    ]
    return [*sorted(wanted - prints - DRAWN_WITH_THEIR_CHART), *pointing]


DRAWN_WITH_THEIR_CHART = {"terms", "intervals", "baseline", "rivals", "contours", "chance"}


@pytest.mark.parametrize("slug", [*ALL, "clinic", "orchard"])
def test_a_worksheet_prints_what_each_step_points_at(new_page, address_of, lessons, slug):
    lesson, page = SAMPLES[slug]() if slug in SAMPLES else lessons[slug], new_page()
    page.goto(address_of(lesson))
    sheet, _ = read_worksheet(page)
    lacking = {step["name"]: unprinted(step, sheet[step["name"]]) for step in lesson.page["steps"]}
    assert {name: parts for name, parts in lacking.items() if parts} == {}


def test_a_released_lesson_gets_no_table_that_misleads(new_page, address_of):
    page = new_page()
    page.goto(address_of(released("heart")))
    sheet, key = read_worksheet(page)
    assert sheet["positive-class"]["cells"] == ["43", "7", "8", "33"]
    assert re.search(r"Healthy\s+43\s+rightly cleared", sheet["positive-class"]["text"])
    assert key["tune"]["answer"].startswith("Row")
    page.goto(address_of(released("spam")))
    question = read_worksheet(page)[0]["work-out-f1"]
    assert question["cells"] == question["places"] == []


def test_notes_open_apart_and_a_frame_without_pop_ups_shows_the_worksheet(new_page, address_of):
    page, address = new_page(), address_of(clinic())
    page.goto(address)
    expect(page.get_by_text("What students get wrong")).to_have_count(0)
    notes = opened(page, "Teaching notes")
    for heading in ("Timing", "Answers"):
        expect(notes.get_by_role("heading", name=heading)).to_be_visible()

    framing = Path(address.removeprefix("file://")).with_name("framed.html")
    framing.write_text(
        '<iframe sandbox="allow-scripts" src="clinic.html" width="1300" height="740"></iframe>'
    )
    page.goto(framing.as_uri())
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="For instructors").click()
    frame.get_by_role("button", name="Worksheet").click()
    expect(frame.frame_locator("dialog iframe").get_by_role("heading", name="Key")).to_be_visible()


def run_notebook(page, folder, monkeypatch, capsys):
    """What the dialog's notebook prints. Its code must be the code on show."""
    page.get_by_role("button", name="Do it in Python").click()
    notebook = nbformat.read(downloaded(page, "Download notebook"), as_version=4)
    nbformat.validate(notebook)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    on_show = page.locator("dialog pre").inner_text()
    assert "".join(cell for cell in code if "b64decode" not in cell).replace("\n", "") == on_show.replace(
        "\n", ""
    )
    assert "threshold_lab" not in on_show

    monkeypatch.chdir(folder)
    exec("\n".join(code), {})
    for brought in folder.glob("*.csv"):
        assert downloaded(page, f"Download {brought.name}").read_bytes() == brought.read_bytes()
    whole, *groups = re.split(r"^group (.*)", capsys.readouterr().out, flags=re.MULTILINE)
    return notebook, named_numbers(whole) | dict(
        zip(groups[::2], map(named_numbers, groups[1::2]), strict=True)
    )


def named_numbers(text):
    words = text.split()
    return dict(zip(words[::2], map(float, words[1::2]), strict=True))


@pytest.mark.parametrize(
    ("link", "own"),
    [
        ("cancer?t=0.35", {"f1"}),
        ("covid?t=0.41&prevalence=0.02", {"specificity", "fpr", "npv"}),
        ("fraud?weights=balanced&price=20", {"mcc", "cost"}),
        ("spam?t=0.9", {"f05"}),
        ("heart?model=knn&k=5&t=0.6", {"fpr"}),
    ],
)
def test_the_notebook_prints_the_figures_on_screen(
    new_page, address_of, lessons, tmp_path, monkeypatch, capsys, link, own
):
    slug, _, query = link.partition("?")
    page = new_page()
    page.goto(f"{address_of(lessons[slug])}?{query}&step=takeaways")
    _, printed = run_notebook(page, tmp_path, monkeypatch, capsys)
    shown = figures(page)
    assert printed.keys() >= {*own, *CELLS, "recall", "precision", "roc_auc", "average_precision"}
    assert printed == pytest.approx({key: shown[key] for key in printed}, rel=1e-6)


def test_the_notebook_keeps_a_threshold_for_each_group(
    new_page, address_of, lessons, tmp_path, monkeypatch, capsys
):
    page = new_page()
    page.goto(f"{address_of(lessons['fairness'])}?t.Black=7&t.White=5&step=takeaways")
    _, printed = run_notebook(page, tmp_path, monkeypatch, capsys)
    for group, threshold in {"Black": 7, "White": 5}.items():
        shown = figures(page, group)
        assert shown["threshold"] == threshold
        assert printed[group] == pytest.approx(
            {key: shown[key] for key in (*CELLS, *lessons["fairness"].lab.cards)}
        )


def test_a_large_weighted_lesson_with_a_wild_title(new_page, address_of, tmp_path, monkeypatch, capsys):
    folder, rng = tmp_path / "wild", np.random.default_rng(0)
    folder.mkdir()
    rows = [
        f"{int(rng.random() < score)},{score},{1 + at % 3 / 2},{at % 50}"
        for at, score in enumerate(rng.random(12_001))
    ]
    (folder / "cases.csv").write_text("\n".join(["label,score,share,loss", *rows]))
    lab = {
        "miss_cost": "loss",
        "extras": ["cost"],
        "controls": {"price": {"label": "Price", "options": [5, 9]}},
    }
    spec = {
        "version": 2,
        "title": "![i](https://example.org/i.png)",
        "summary": "S",
        "credit": "C",
        "lab": lab,
    }
    spec |= {"data": "cases.csv", "columns": {"label": "label", "score": "score", "weight": "share"}}
    spec |= {"steps": [{"name": "one", "title": "One", "text": "One."}], "takeaways": ["One."]}
    (folder / "lesson.yaml").write_text(json.dumps(spec))
    page = new_page()
    page.goto(f"{address_of(load_lesson(folder))}?step=takeaways")
    shutil.rmtree(folder)
    assert len(downloaded_scores(page)["score"]) == 12_001

    notebook, printed = run_notebook(page, tmp_path, monkeypatch, capsys)
    shown = figures(page)
    assert "cost" in printed
    assert printed == pytest.approx({key: shown[key] for key in printed}, rel=1e-6)
    assert not re.search(r"[!\[(]", notebook.cells[0].source)
