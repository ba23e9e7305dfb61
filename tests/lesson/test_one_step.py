from threshold_lab.lesson.one_step import for_one_step
from threshold_lab.wire import Packed


def test_one_steps_tables_are_the_whole_lessons_and_much_lighter(catalogue):
    whole = catalogue.lesson("heart").page
    last = whole["steps"][-1]
    for query, name in (({}, whole["steps"][0]["name"]), ({"step": last["name"], "t": ""}, last["name"])):
        cut = for_one_step(whole, query)
        assert cut["only_step"] == name
        assert len(Packed(cut["lab"]).gzipped) < len(Packed(whole["lab"]).gzipped) / 3
        for variant in cut["lab"]["variants"].values():
            for column in (*variant["table"].values(), *variant["lanes"], *variant["roc"].values()):
                assert cut["lab"]["columns"][column] == whole["lab"]["columns"][column]


def test_a_lesson_stays_whole_where_more_than_one_step_may_be_needed(catalogue):
    whole = catalogue.lesson("heart").page
    first = whole["steps"][0]["name"]
    for query in ({"read": "1", "step": first}, {"present": "1", "step": first}, {"t": ""}, {"step": "gone"}):
        assert for_one_step(whole, query) is whole
