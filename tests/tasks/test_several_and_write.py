import pytest

from tests.support.small_course import write_decisions
from threshold_lab.errors import Refusal
from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.tasks.kinds.several import Several


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    return load_lesson(write_decisions(tmp_path_factory.mktemp("lessons") / "bank"))


def test_a_threshold_and_a_text_are_handed_in_without_a_mark(lesson):
    steps = [(step["keyed"], step["written"]) for step in lesson.outline["steps"]]
    assert steps == [(True, False), (False, True), (False, True)]


def test_equal_ticks_are_stored_alike(lesson):
    task = lesson.page["steps"][0]["task"]
    for letters in ("AC", "CA", "CAC"):
        assert Several.stored_vote(task, {}, {"letters": letters}) == {"options": ["alarms", "recall"]}


@pytest.mark.parametrize("letters", ["", "AD", "a", ["A"], None])
def test_a_vote_must_name_options(lesson, letters):
    with pytest.raises(Refusal, match="This vote takes"):
        Several.stored_vote(lesson.page["steps"][0]["task"], {}, {"letters": letters})


@pytest.mark.parametrize(
    ("written", "mistake", "said"),
    [
        ("correct: true", "correct: false", "at least one option"),
        ("mentions: [", "mentions: [] # ", "mentions"),
    ],
)
def test_an_author_is_told_what_a_task_lacks(tmp_path, written, mistake, said):
    file = write_decisions(tmp_path / "bank") / "lesson.yaml"
    file.write_text(file.read_text().replace(written, mistake))
    with pytest.raises(Refusal, match=said):
        load_lesson(file.parent)
