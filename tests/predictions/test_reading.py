import io
import zipfile

import pytest
import xlsxwriter

from threshold_lab.errors import Refusal
from threshold_lab.predictions import MAX_BYTES, MAX_ROWS, notes, parse_threshold, read_table

CLEAN = "label,score\n1,0.57\n0,0.2\n1,0.9\n0,0.6\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
SAME_DATA = {
    "decimal commas": EUROPEAN,
    "title with a comma": "Results, March\nBy Lab 2, west\n\n" + EUROPEAN,
    "title right above": "Results, March\n" + CLEAN,
    "comments": "# run 4, forest, tuned\n" + CLEAN,
    "padded title": "Results,\n,\n" + CLEAN,
    "settings above": "model,forest\nthreshold,0.5\n\n" + CLEAN,
    "separator hint": "sep=;\r\n" + EUROPEAN,
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "spaces and case": ' Label , "SCORE"\n 1 , 0.57\n0.0, "0.2"\n1.0,0.9 \n0,0.6',
    "percentages": "label,score\nTRUE,57%\nfalse,20 %\nTrue,90.0%\nFALSE,60%\n",
    "quoted decimal commas": 'label,score\n1,"0,57"\n0,"0,2"\n1,"0,9"\n0,"0,6"\n',
    "R row names": '"label" "score"\n"1" 1 0.57\n"2" 0 0.2\n"3" 1 0.9\n"4" 0 0.6\n',
    "pandas index": ",label,score\n7,1,0.57\n2,0,0.2\n9,1,0.9\n4,0,0.6\n",
    "pandas without names": CLEAN.replace("label,score", "0,1"),
    "no header": CLEAN.removeprefix("label,score\n"),
    "NumPy": "# label score\n1.0e+00 5.7e-01\n0.0e+00 2.0e-01\n1.0e+00 9.0e-01\n0.0e+00 6.0e-01\n",
    "trailing separators": "label,score\n1,0.57,\n0,0.2,\n1,0.9,\n0,0.6,\n",
    "short rows": "label,score,note\n1,0.57\n0,0.2,odd\n1,0.9\n0,0.6\n",
    "cell of two lines": 'label,score,note\n1,0.57,"a\nb"\n0,0.2,c\n1,0.9,d\n0,0.6,e\n',
    "repeated header": CLEAN.replace("1,0.9", "label,score\n1,0.9"),
    "units": CLEAN.replace("score\n", "score\n,(mg/l)\n"),
    "footer": CLEAN + "Mean,0.5675\n\nMade on Monday\n",
    "Markdown": "```\n|label|score|\n|---|---|\n|1|0.57|\n|0|0.2|\n|1|0.9|\n|0|0.6|\n```\n",
}


@pytest.mark.parametrize("data", SAME_DATA.values(), ids=SAME_DATA)
def test_every_way_of_saving_gives_the_same_cases(read, data):
    predictions = read(data)
    assert predictions.truth.tolist() == [True, False, True, False]
    assert predictions.scores[predictions.model()].tolist() == [0.57, 0.2, 0.9, 0.6]
    assert predictions.dropped == 0


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ("bénin", "malin")),
        ("cp1252", ("größer", "klein")),
        ("cp1251", ("болен", "здоров")),
        ("utf-8", ("<50", "≥50€")),
        ("utf-16-le", ("não", "sim")),
    ],
)
def test_class_names_survive_their_encoding(read, encoding, names):
    text = "label;score\n" + f"{names[0]};0,2\n{names[1]};0,7\n" * 10
    assert read(text.encode(encoding), positive=names[1]).choice.classes == names


@pytest.mark.parametrize("at", [0, 1, 3, 12])
def test_a_case_of_rare_classes_is_not_taken_for_the_header(at):
    rows = ["cat,dog", "dog,dog", "cat,cat"] * 4
    table = read_table("\n".join(["true label,guess", *rows[:at], "eel,fox", *rows[at:]]))
    assert (list(table.columns), len(table.rows)) == (["true label", "guess"], 13)


def test_a_first_accent_far_down_the_file_is_read_as_utf8():
    table = read_table(("label,score\n" + "a,0.5\n" * 100_000 + "é,0.5\n").encode())
    assert table.cells([100_002], ["label"]) == {"label": ["é"]}


@pytest.mark.parametrize(
    ("separator", "cells", "expected"),
    [
        ("\t", ["1,234", "0,57"], [1.234, 0.57]),
        ("\t", ["1,234", "12.5"], [1234, 12.5]),
        (";", ["1.234", "12,5"], [1234, 12.5]),
        (";", ["1,234", "2,500"], [1.234, 2.5]),
        (";", ["1.234", "2.500"], [1.234, 2.5]),
        (";", ["1 234,5", "−1,5E-03"], [1234.5, -0.0015]),
        (",", ["1.234", "987"], [1.234, 987]),
        (",", ["0.7%", "1.1%"], [0.007, 0.011]),
    ],
)
def test_the_whole_column_decides_the_decimal_mark(read, separator, cells, expected):
    text = "label,score\n0,{}\n1,{}\n".replace(",", separator).format(*cells)
    assert read(text).scores["score"].tolist() == expected


REFUSED = {
    "is empty": " \n\n",
    "no rows of data": "label,score\n",
    "only one column": "actual\ncat\nbig bird\nbig bird\n",
    'only one class, "1"': "label,score\n1,0.2\n1,0.4\n",
    'only "1" left': "label,score\n1,0.2\n1,0.4\n0,\n",
    'Row 2 of column "score" holds "high"': CLEAN.replace("0.57", "high"),
    'Row 2 of column "column 2" holds "x"': "1,0.5\n0,x\n" + "1,0.7\n0,0.1\n" * 5,
    'Row 4 of column "score" holds "-inf", which is infinite': CLEAN.replace("0.9", "-inf"),
    "Row 5 .* is infinite": "label,score\n\n1,NA\n0,0.2\n1,1e999\n",
    "thousands or decimals": 'label,score\n0,"1,234"\n1,987\n',
    'holds "1.234", where': "label;score\n0;1.234\n1;987\n",
    "mixes decimal points": EUROPEAN.replace("0,9", "0.9"),
    "have a % sign": "label,score\n0,57%\n1,43\n",
    "Row 2 has 3 cells": CLEAN.replace(".", ","),
    "Row 3 has a quotation mark": 'label,score,note\n1,0.5,a\n0,0.2,"b\n1,0.9,c\n0,0.1,d\n',
    "limit of 100 classes": "label,score\n" + "".join(f"c{n % 101},0.5\n" for n in range(303)),
    "a PDF": b"%PDF-1.7\n",
    "not readable text": bytes(range(256)),
    "workbook is damaged": b"PK\x03\x04 and no more",
    "5,000 columns": "a," * 6000,
}


@pytest.mark.parametrize(("cause", "data"), REFUSED.items(), ids=range(len(REFUSED)))
def test_a_refusal_names_the_cause(read, cause, data):
    with pytest.raises(Refusal, match=cause):
        read(data)


def test_the_limits_on_size_and_rows():
    with pytest.raises(Refusal, match="100 MB"):
        read_table(bytes(MAX_BYTES + 1))
    at_limit = b"label,score\n" + b"0,1\n" * MAX_ROWS
    assert len(read_table(at_limit).rows) == MAX_ROWS
    with pytest.raises(Refusal, match="2,000,000 rows"):
        read_table(at_limit + b"1,2\n")


def test_rows_keep_their_numbers_and_features(read):
    predictions = read("Title\nlabel,score,town\n1,0.9,Ayr\n\nNA,0.5,Rye\n0,,Ely\n0,0.1,Wick\n")
    assert predictions.rows.tolist() == [3, 7]
    assert predictions.features([1, 0]) == {"town": ["Wick", "Ayr"]}
    assert "Left out for a missing value: 2 rows (5, 6)." in notes(predictions)


@pytest.mark.parametrize(
    ("text", "value"), [("0.57", 0.57), (" 0,57", 0.57), ("57%", 0.57), ("1.1 %", 0.011), ("−1e-3", -0.001)]
)
def test_typed_thresholds_are_exact(text, value):
    assert parse_threshold(text) == value


@pytest.mark.parametrize("text", ["", "half", "nan", "inf", "1e999", "1,234"])
def test_unusable_thresholds_are_refused(text):
    with pytest.raises(Refusal, match="threshold"):
        parse_threshold(text)


SHEET = [["label", "score"], [True, 0.57], [False, ("=1/5", 0.2)], [True, ("=NA()", "#N/A")]]


def test_a_workbook_gives_its_sheet_of_predictions(read, workbook):
    data = workbook(Empty=[], About=[["made by", "the lab"], ["on", "Monday"]], Results=[[], *SHEET])
    predictions = read(data)
    assert predictions.table.sheet == "Results"
    assert predictions.scores["score"].tolist() == [0.57, 0.2]
    assert predictions.dropped_rows.tolist() == [5]
    assert list(read_table(data, sheet="About").columns) == ["made by", "the lab"]


def test_an_error_cell_is_named(read, workbook):
    with pytest.raises(Refusal, match='Row 5 of column "score" holds "#DIV/0!"'):
        read(workbook(Results=[*SHEET, [False, ("=1/0", "#DIV/0!")]]))


def test_a_far_off_cell_is_refused_before_the_grid_is_built(workbook):
    with pytest.raises(Refusal, match="1,000,001 rows by 4,001 columns"):
        read_table(workbook(Results={0: ["label"], 1_000_000: [None] * 4000 + [1]}))


def test_a_workbook_is_limited_by_its_unpacked_size(workbook):
    stream = io.BytesIO(workbook(Results=SHEET))
    with zipfile.ZipFile(stream, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", bytes(MAX_BYTES))
    with pytest.raises(Refusal, match="Unpacked"):
        read_table(stream.getvalue())


def test_formats_neither_enlarge_a_sheet_nor_break_its_numbers(read):
    with xlsxwriter.Workbook(stream := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate([["label", "y_score", "took", "day"], [1, 0.9], [0, 0.2]]):
            sheet.write_row(at, 0, row)
        sheet.write(1, 2, 1.7e9, book.add_format({"num_format": "[h]:mm"}))
        sheet.write(1, 3, -1e20, date := book.add_format({"num_format": "yyyy-mm-dd"}))
        sheet.write_blank(1_000_000, 16_000, None, date)
    assert read(stream.getvalue()).scores["y_score"].tolist() == [0.9, 0.2]


def test_an_error_cell_with_more_attributes_is_named_too(read, workbook):
    whole = workbook(Results=[*SHEET, [False, ("=1/0", "#DIV/0!")]])
    with zipfile.ZipFile(io.BytesIO(whole)) as source, zipfile.ZipFile(stream := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b't="e">', b't="e" vm="1">'))
    with pytest.raises(Refusal, match="#DIV/0!"):
        read(stream.getvalue())
