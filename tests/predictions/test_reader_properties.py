import csv
import io
import json
import zipfile

from hypothesis import given
from hypothesis import strategies as st

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal

CASES = st.lists(st.tuples(st.booleans(), st.floats(-1e12, 1e12)), min_size=2, max_size=30).filter(
    lambda cases: len({truth for truth, _ in cases}) == 2
)
NAMES = ["label", "score", "pred", "p_0", "p_1", "id", "a", "b", ""]
CELLS = [*'01012ab"%\x1b', "", "NA", "None", "0.5", "0.25", "0,5", "1,234", "57%", "inf", "1e308", "-1e308"]


def assert_read_or_refused(data, **chosen):
    obstacle = ""
    try:
        table = reader.read_table(data)
        reader.candidates(table, next(iter(table.columns)))
        try:
            choice = reader.choose(table, **chosen)
        except reader.Ambiguous as asked:
            assert str(asked).isprintable()
            chosen, obstacle = asked.suggestion | chosen, asked.obstacle
            choice = reader.choose(table, **chosen)
        predictions = reader.load(table, choice)
    except Refusal as refusal:
        assert obstacle or not isinstance(refusal, reader.Ambiguous), "a suggestion leaves nothing open"
        assert str(refusal).isprintable()
        return
    assert choice.counted or predictions.n + predictions.dropped == len(table.rows)
    json.dumps(reader.figures(predictions), allow_nan=False)
    assert all(map(str.isprintable, reader.notes(predictions) + reader.warnings(predictions)))


@given(
    cases=CASES,
    separator=st.sampled_from(",;\t"),
    mark=st.sampled_from(".,"),
    labels=st.sampled_from([("0", "1"), ("-1", "1.0"), ("FALSE", " true"), ("None", "Sévère")]),
    line_end=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    title=st.sampled_from([[], [["Results"], []], [["Results, second run", ""]]]),
)
def test_saved_cases_come_back_exactly(
    read, cases, separator, mark, labels, line_end, quoting, encoding, title
):
    text = io.StringIO(newline="")
    rows = [[labels[truth], f"{score:.17e}".replace(".", mark)] for truth, score in cases]
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerows([*title, ["label", "score"], *rows])
    predictions = read(text.getvalue().encode(encoding), lower_is_positive=False)
    assert list(zip(predictions.truth, predictions.scores["score"], strict=True)) == cases


@given(st.decimals(0, 100, places=3))
def test_a_percentage_equals_its_decimal(read, percent):
    score = read(f"label,score\n1,{percent}%\n0,5%\n").scores["score"][0]
    assert score == float(percent / 100) == reader.parse_threshold(f"{percent}%")


@given(st.binary(max_size=200) | st.text('01a.,;\t\n\r" ', max_size=60))
def test_any_bytes_are_read_or_refused(data):
    assert_read_or_refused(data)


@given(
    names=st.lists(st.sampled_from(NAMES), min_size=2, max_size=4),
    separator=st.sampled_from(",;\t"),
    chosen=st.fixed_dictionaries(
        {},
        optional={
            "predicted": st.just("pred"),
            "positive": st.sampled_from("1a"),
            "scores": st.just(["p_1"]),
        },
    ),
    data=st.data(),
)
def test_any_grid_is_read_or_refused(names, separator, chosen, data):
    pools = [data.draw(st.lists(st.sampled_from(CELLS), min_size=2, max_size=3)) for _ in names]
    rows = data.draw(st.lists(st.tuples(*map(st.sampled_from, pools)), min_size=2, max_size=12))
    assert_read_or_refused("\n".join(map(separator.join, [names, *rows])), **chosen)


@given(
    part=st.integers(0, 20),
    at=st.integers(0, 5000),
    byte=st.sampled_from(b'09AZ<>"\xff'),
    inside=st.booleans(),
)
def test_a_damaged_workbook_is_read_or_refused(workbook, part, at, byte, inside):
    def damaged(content):
        return content[: at % len(content)] + bytes([byte]) + content[at % len(content) + 1 :]

    whole, stream = workbook(Results=[["label", "score"], ["yes", 0.9], ["no", 0.2]]), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(whole)) as source, zipfile.ZipFile(stream, "w") as target:
        names = [name for name in source.namelist() if name.startswith("xl/") and "theme" not in name]
        for name in source.namelist():
            content = source.read(name)
            target.writestr(name, damaged(content) if name == names[part % len(names)] else content)
    assert_read_or_refused(stream.getvalue() if inside else damaged(whole))
