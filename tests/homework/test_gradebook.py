"""Hand-ins as instructors really get them, and the gradebook that they make."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.homework.hand_ins import BACKWARDS, SWAPPED, answer, book_of, hand_in, remarks, totals, zipped
from threshold_lab.cli import main
from threshold_lab.errors import Refusal
from threshold_lab.homework import submissions
from threshold_lab.homework.gradebook import gradebook
from threshold_lab.homework.submissions import Submission
from threshold_lab.homework.table import gradebook_csv

SAMPLE = Path(__file__).with_name("hand-in-v1.json")


def test_the_released_sample_prints_as_csv(capsys):
    main(["gradebook", str(SAMPLE)])
    [row] = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert list(row.values())[:5] == ["Zoë Student", "4", "3", "1", "2"]
    assert (row["Loans: answered"], row["Practice week3: right_in_the_end"]) == ("2", "0")
    assert (row["misconceptions"], row["saved"]) == ("swapped the two errors", "2026-03-02T10:15:00+00:00")


def test_shares_are_of_the_students_who_met_the_question():
    firsts = {
        "A": (SWAPPED, SWAPPED, "right"),
        "B": ("right", SWAPPED, BACKWARDS),
        "C": ("right", "shown", None),
        "D": (None, None, "right"),
    }
    book = book_of({name: hand_in(name, *tries) for name, tries in firsts.items()}, {("loans", "q1")})
    assert totals(book) == [("A", 3, 1, 3), ("B", 3, 1, 3), ("C", 2, 1, 1), ("D", 1, 1, 1)]
    swapped, backwards = book["misconceptions"]
    assert (swapped["students"], swapped["asked"], backwards["students"], backwards["asked"]) == (2, 3, 1, 3)
    assert swapped["places"] == [
        {"title": "Loans: Q1", "slug": "loans", "query": {"step": "q1"}},
        {"title": "Loans: Q0", "slug": None, "query": {"step": "q0"}},
    ]
    hardest = book["hardest"][0]
    assert (hardest["place"]["title"], hardest["score"]) == (
        "Loans: Q1",
        {"answered": 3, "first_time": 0, "in_the_end": 2},
    )


def test_a_platforms_zip_reads_as_its_folder_does(tmp_path, capsys):
    files = {
        "Ann Lee_101_assignsubmission_file/Ann - hand-in.json": hand_in("Ann", "right"),
        "bobray_LATE_7_99_homework.zip": zipped({"Bob - hand-in.json": hand_in("Bob", SWAPPED)}),
        "Week 1_cy_attempt_2026-03-01.txt": hand_in("Cy", "right").decode().encode("utf-16"),
        "__MACOSX/._Ann.json": b"\0\5",
        ".DS_Store": b"\0",
    }
    (tmp_path / "all.zip").write_bytes(zipped(files))
    zipfile.ZipFile(tmp_path / "all.zip").extractall(tmp_path / "folder")
    for given_as in ("all.zip", "folder"):
        main(["gradebook", str(tmp_path / given_as)])
        out, err = capsys.readouterr()
        assert [row[:5] for row in csv.reader(io.StringIO(out))][1:] == [
            [name, "1", "1", first, "1"] for name, first in (("Ann", "1"), ("Bob", "0"), ("Cy", "1"))
        ]
        assert err == ""


def test_every_odd_file_is_named_and_stops_no_other(workbook):
    good = hand_in("Ann", "right", "right", day=9)
    locked = bytearray(zipped({"x.json": good}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    odd = {
        "again.json": (good, "repeat"),
        "cut.json": (good[:90], "Damaged or cut short"),
        "edited.json": (good.replace(b'"outcome": "right"', b'"outcome": 3'), "“work” part"),
        "empty.json": (b"", "Empty"),
        "essay.pdf": (b"%PDF-1.7\xff", "Not a hand-in"),
        "list.json": (b"[" * 100_000, "Not a hand-in"),
        "marks.xlsx": (workbook(Marks=[[1]]), "office document"),
        "newer.json": (good.replace(b'"version": 1', b'"version": 3'), "newer Threshold Lab"),
        "quoted.json": (good.replace(b'"version": 1', b'"version": "1"'), "“version” part"),
        "video.mp4": (b"x" * 1_000_001, "Larger than 1 MB"),
        "cut.zip": (zipped({"x": good})[:-30], "damaged or cut short"),
        "locked.zip/x.json": (bytes(locked), "password"),
        "bzip.zip/x.json": (zipped({"x.json": good}, zipfile.ZIP_BZIP2), "unusual method"),
    }
    book = book_of({"Ann.json": good} | {name.split("/")[0]: content for name, (content, _) in odd.items()})
    assert totals(book) == [("Ann", 2, 2, 2)]
    assert (remarks(book).keys(), book["unread"]) == (odd.keys(), 8)
    for name, (_, words) in odd.items():
        assert words in remarks(book)[name]


def test_blackboards_receipts_are_passed_over():
    stem = "threshold-lab-week 1_ann_attempt_2026-03-01-10-00-00"
    receipt = b"Name: Ann (ann)\nFiles:\n\tOriginal filename: threshold-lab-progress.json\n"
    book = book_of({f"{stem}.txt": receipt, f"{stem}_Ann.json": hand_in("Ann", "right")})
    assert (totals(book), remarks(book)) == ([("Ann", 1, 1, 1)], {})


def test_the_output_file_opens_in_excel_and_a_damaged_hand_in_fails_the_command(tmp_path):
    (tmp_path / "zoe.json").write_bytes(hand_in("Zoë", "right"))
    (tmp_path / "essay.pdf").write_bytes(b"%PDF")
    command = ["gradebook", str(tmp_path), "--output", str(output := tmp_path / "marks.csv")]
    main(command)
    table = output.read_bytes()
    assert table.startswith(b"\xef\xbb\xbfname,") and "\nZoë,1,1,1,1,".encode() in table
    output.unlink()
    (tmp_path / "cut.json").write_bytes(hand_in("Bob", "right")[:20])
    with pytest.raises(SystemExit, match="1 of the files could not be read"):
        main(command)
    assert output.read_bytes() == table
    for path, words in ((tmp_path / "zoe.json", "could be a hand-in"), (tmp_path, "cannot write")):
        with pytest.raises(SystemExit, match=words):
            main([*command[:-1], str(path)])


def test_the_sample_of_version_2_joins_the_same_students_file_of_version_1():
    book = book_of({path.name: path.read_bytes() for path in (SAMPLE, SAMPLE.with_name("hand-in-v2.json"))})
    assert (totals(book), book["questions"]) == ([("Zoë Student", 4, 2, 3)], 4)


@pytest.mark.parametrize(("version", "total"), [(2, (3, 1, 3)), (3, (4, 1, 3))])
def test_a_progress_file_counts_under_the_name_inside_it(version, total):
    content = (SAMPLE.parents[1] / "browser" / f"progress-v{version}.json").read_bytes()
    book = book_of({"threshold-lab-progress.json": content})
    assert totals(book) == [("Student 1", *total)]
    assert "Practice set “week3”" in [work["title"] for work in book["work"]]


def test_a_version_1_progress_file_counts_under_the_platforms_name_for_it():
    def record(attempts):
        return {"attempts": attempts, "done": True, "right": True, "answer": ["0"]}

    progress = {
        "format": "threshold-lab-progress",
        "version": 1,
        "tasks": {"loans/q0": record(1), "loans/q1": record(2)},
    }
    book = book_of(
        {"a": hand_in("A", "right", SWAPPED), "all.zip": zipped({"Bo_7/p.json": json.dumps(progress)})}
    )
    assert totals(book) == [("A", 2, 1, 2), ("Bo_7/p.json", 2, 1, 2)]
    assert "progress file" in remarks(book)["all.zip/Bo_7/p.json"]
    assert book["misconceptions"][0]["asked"] == 1


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\t=1", "a;=1", "a\n=1", "\x1b[2J", "\u202e=1"])
def test_names_stay_text(name):
    text = gradebook_csv(book_of({name: hand_in(name, "right", lesson=name)}))
    cells = [
        cell
        for separator in ",;"
        for row in csv.reader(io.StringIO(text), delimiter=separator)
        for cell in row
    ]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
    assert text.count("\n") == 2
    assert text.replace("\n", "").isprintable()


def test_limits(monkeypatch, tmp_path):
    monkeypatch.setattr(submissions, "MOST_FILES", 5)
    monkeypatch.setattr(submissions, "TOTAL_LIMIT", 50_000)
    monkeypatch.setattr(zipfile.ZipFile, "open", _only_writes(zipfile.ZipFile.open))
    bombs = {"many.zip": zipped({str(n): b"" for n in range(6)}), "big.zip": zipped({"x": b" " * 60_000})}
    book = book_of(bombs | {"a": hand_in("A", "right")})
    assert len(book["rows"]) == 1
    assert all("past the limit" in remarks(book)[name] for name in bombs)
    with pytest.raises(Refusal, match="past the limit"):
        book_of({str(n): b"" for n in range(6)})
    with pytest.raises(SystemExit, match="found no hand-in"):
        main(["gradebook", str(tmp_path)])
    with pytest.raises(SystemExit, match="no file or folder"):
        main(["gradebook", str(tmp_path / "absent")])


def _only_writes(open_member):
    def guarded(archive, name, mode="r", **options):
        assert mode == "w", "a zip past the limits was unpacked"
        return open_member(archive, name, mode, **options)

    return guarded


@given(st.data())
def test_damage_anywhere_is_never_a_crash(data):
    whole = data.draw(st.sampled_from([SAMPLE.read_bytes(), zipped({"é.json": SAMPLE.read_bytes()})]))
    at = data.draw(st.integers(0, len(whole) - 1))
    damaged = whole[:at] + data.draw(st.binary(min_size=1, max_size=2)) + whole[at + 1 :]
    book = book_of({"damaged": damaged, "good": hand_in("A", "right", lesson="bolts")})
    assert ("A", 1, 1, 1) in totals(book)
    gradebook_csv(book).encode()


def test_a_file_name_that_is_not_text_can_be_printed():
    assert remarks(gradebook([Submission("caf\udce9.json", b"?")])) == {"caf .json": "Not a hand-in."}


def test_a_hard_problem_of_a_set_links_to_itself():
    question = {"name": "2", "title": "recall", "answer": answer(SWAPPED)}
    work = {"address": "practice?ideas=recall&n=2&seed=a", "title": "Drill", "questions": [question]}
    [hard] = book_of({"a": hand_in("Ann", work=[work])})["hardest"]
    assert hard["place"]["query"] == {"ideas": "recall", "n": "2", "seed": "a", "problem": "2"}
