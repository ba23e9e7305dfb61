"""The browser merges progress by the rule by which the gradebook merges hand-ins."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.homework.hand_ins import book_of, hand_in
from tests.support.pages import with_modules_from_disk

STEPS = [{"name": name, "title": name, "formerly": [], "keyed": True} for name in "abc"]

_MERGE = """async ([files, steps]) => {
    const [{ noProgress, parseProgress }, { mergeInto }, { workDone }] = await Promise.all(
        ["progress/format", "progress/merge", "homework/work"].map((name) => import(`/${name}.js`)));
    const progress = noProgress();
    for (const tasks of files) mergeInto(progress, parseProgress(JSON.stringify({ ...noProgress(), tasks })));
    const work = workDone(progress, [{ slug: "loans", short: "Loans", steps }]);
    return JSON.stringify({ tasks: progress.tasks, earlier: progress.earlier, work });
}"""


@st.composite
def records(draw):
    outcome = draw(st.sampled_from(["right", "wrong", "shown"]))
    right = outcome == "right" or (outcome == "wrong" and draw(st.booleans()))
    first = {"answer": ["1"], "outcome": outcome, "misconception": None, "label": None}
    return {
        "question": draw(st.sampled_from(["old wording", "new wording"])),
        "attempts": draw(st.integers(1, 3)),
        "done": right or outcome == "shown" or draw(st.booleans()),
        "right": right,
        "answer": [draw(st.sampled_from("12"))],
        "first": first | draw(st.sampled_from([{}, {"at": 1000}, {"at": 2000}])),
    }


FILES = st.lists(
    st.dictionaries(st.sampled_from(["loans/a", "loans/b", "loans/c"]), records()), min_size=1, max_size=4
)
briefly = settings(max_examples=50)


@pytest.fixture(scope="module")
def merge(browser):
    page = with_modules_from_disk(browser.new_page())
    yield lambda files: json.loads(page.evaluate(_MERGE, [files, STEPS]))
    page.close()


@briefly
@given(FILES, st.data())
def test_neither_the_order_nor_a_repeat_changes_the_result(merge, files, data):
    assert merge(data.draw(st.permutations([*files, files[0]]))) == merge(files)


@briefly
@given(FILES)
def test_adding_a_file_never_lowers_what_is_answered(merge, files):
    before, after = (merge(some)["work"][0]["questions"] for some in (files[1:], files))
    for old, new in zip(before, after, strict=True):
        assert not old["answer"] or all(
            new["answer"][part] >= old["answer"][part] for part in ("done", "right")
        )


@briefly
@given(FILES)
def test_restoring_files_and_handing_in_each_give_the_same_marks(merge, files):
    each = {str(number): hand_in("Ann", work=merge([file])["work"]) for number, file in enumerate(files)}
    [apart], [together] = (
        book_of(some)["rows"] for some in (each, {"all": hand_in("Ann", work=merge(files)["work"])})
    )
    assert apart["total"] == together["total"]
