"""Tables and picture files in a lesson's text, and what `check` says of anything that is not drawn."""

import base64
import json
import re
import shutil
from pathlib import Path

import pytest

from threshold_lab.cli import main
from threshold_lab.errors import Refusal
from threshold_lab.lab import Words
from threshold_lab.lesson import images
from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.lesson.lesson_cache import LessonCache
from threshold_lab.lesson.lesson_file import BrokenLesson
from threshold_lab.tasks.text import Writer, without_images

LOANS = Path(__file__).parent / "version-1" / "loans"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
PNG = b"\x89PNG\r\n\x1a\n"


def lesson_saying(tmp_path, *texts, version=3):
    folder = shutil.copytree(LOANS, tmp_path / "loans")
    start = (folder / "lesson.yaml").read_text("utf-8").partition("\nsteps:")[0]
    steps = [{"name": f"s{at}", "title": "Look", "text": text} for at, text in enumerate(texts)]
    written = f"{start.replace('version: 1', f'version: {version}')}\nsteps: {json.dumps(steps)}"
    (folder / "lesson.yaml").write_text(written, "utf-8")
    (folder / "dot.svg").write_text(SVG.format('<circle r="4"/>'))
    return folder


def flaws_in(text, write=Writer.block):
    found = []
    write(Writer({"start": {"n": 5, "cost": 7}}, Words(), flaw=found.append), text)
    return found


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Let $x$ be it.", "the formula “$x$”"),
        ("So $1 - p$ is left.", "the formula “$1 - p$”"),
        ("It costs $5, and $F_1$ is high.", "the formula “$F_1$”"),
        ("$2 \\times PR$", "the formula"),
        ("$$\nTP / P\n$$", "the formula “$$ TP / P $$”"),
        ("Take \\(a + b\\).", "the formula"),
        ("At \\alpha of 5%.", "the formula “\\alpha”"),
        ("```math\nx\n```", "the 'math' block"),
        ("H<sub>0</sub>", "the HTML “</sub>”"),
        ("One<br>two", "the HTML “<br>”"),
        ('<img src="a.png">', "the HTML"),
        ("So.[^1]\n\n[^1]: Source", "the footnote “[^1]”"),
        ("~~No~~ yes", "the struck-out text"),
        ("- [ ] Do it", "the tick box"),
        ("> [!NOTE]\n> Look.", "the call-out"),
        ("Done :tada:", "the short code"),
        ("See [the sheet](sheet.pdf).", "the link"),
        ("| a | b |\n| 1 | 2 |", "the table “| a | b | | 1 | 2 |”"),
        ("| a | b | |---|---| | 1 | 2 |", "the table"),
        ("| a | b |\n|---|\n| 1 | 2 |", "the table"),
        ("| a | b |\n|---|---|\n| 1 | 2 | 3 |", "has 2 columns, but its row “| 1 | 2 | 3 |” has 3"),
        ("| a | b |\n|---|---|\n| 1 | 2 |\nThen this.", "its row “Then this.” has 1"),
        ("![A dot](my dot.svg)", "with <> round a name that has spaces"),
    ],
)
def test_what_is_not_drawn_is_named(text, named):
    [flaw] = flaws_in(text)
    assert named in flaw


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 and $10.",
        "From $5-$10, or $5/$10, or $1,000–$2,000.",
        "Between ${start.n} and ${start.cost}, or ${start.n}/${start.cost}.",
        "Pay 5$ or 10$, US$5, or $5 in US$.",
        "The cost ($) is $5 ($ is the sign), and the rating is $$$.",
        "`$x$`, `<br>`, `![a](b)` and \\$x\\$ are shown as they are.",
        "```\n$x$ <br> | a | b |\n```",
        "If a <b and c> d, or p < 0.5, P(ill | flagged) is |x|.",
        "Open C:\\data\\file at 10:30:00, in the ratio 1:2:3. \\[1\\]",
        "See <https://example.org/a.pdf>, [this](https://example.org/a.pdf) and [that](fraud?step=a).",
        "a | b\n--|--\n1 \\| 2 | [[this|that]]",
        "> | a | b |\n> |---|---|\n> | | 2 |",
    ],
)
def test_ordinary_text_raises_no_alarm(text):
    assert flaws_in(text) == []


@pytest.mark.parametrize("text", ["| a | b |\n|---|---|\n| 1 | 2 |", "![A dot](dot.svg)", "Which?\n- a\n- b"])
def test_a_question_cannot_hold_a_block(text):
    [flaw] = flaws_in(text, Writer.inline)
    assert "is drawn only in a step's 'text'" in flaw


def test_a_formulas_braces_are_not_taken_for_placeholders(tmp_path):
    with pytest.raises(BrokenLesson) as broken:
        load_lesson(lesson_saying(tmp_path, "It is $\\frac{TP}{P}$."))
    [mistake] = broken.value.mistakes
    assert "steps > 1 > text: the formula “$\\frac{TP}{P}$” will not be drawn" in mistake


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_lesson_still_opens_and_check_names_what_is_not_drawn(tmp_path, version):
    text = "$x$ <br> ![Gone](gone.png) ![Far](https://example.org/a.png) ![](dot.svg)"
    folder = lesson_saying(tmp_path, text, version=version)
    shown = load_lesson(folder).page["steps"][0]["text"]
    assert shown.startswith('<p>$x$ &lt;br&gt; Gone <a href="https://example.org/a.png">Far</a> <img ')
    with pytest.raises(SystemExit, match=r"(?s)5 to fix.*formula.*HTML.*gone\.png.*an address.*no alt text"):
        main(["check", str(folder)])


def test_a_picture_is_in_the_page_with_its_alt_text(tmp_path):
    folder = lesson_saying(tmp_path, '![*All* {now.n} "dots" <&](<art/my dot.svg>)')
    (folder / "art").mkdir()
    content = (folder / "dot.svg").rename(folder / "art" / "my dot.svg").read_bytes()
    [step] = load_lesson(folder).page["steps"]
    alt = "All 60 &quot;dots&quot; &lt;&amp;"
    for text in (step["text"], step["paper"]["text"]):
        assert f'src="data:image/svg+xml;base64,{base64.b64encode(content).decode()}" alt="{alt}"' in text
    assert without_images(step["text"]) == f"<p><em>{alt}</em></p>\n"


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("gone.png", None, "there is no picture 'gone.png'"),
        ("https://example.org/a.png", None, "a lesson fetches nothing"),
        ("//example.org/a.png", None, "a lesson fetches nothing"),
        ("../outside.png", PNG, "outside the lesson's folder"),
        ("link.png", None, "outside the lesson's folder"),
        ("a\0.png", None, "cannot be the name of a picture"),
        (".hidden.png", PNG, "a hidden file"),
        ("big.png", PNG + bytes(images.FILE_LIMIT), "over the limit of 500 kB"),
        ("a.png", b"%PDF-1.4", "not a readable PNG"),
        ("a.svg", b"<svg/>", "xmlns"),
        ("a.svg", SVG.format("<script>go()</script>").encode(), "holds a script"),
        ("a.svg", SVG.format('<g onload="go()"/>').encode(), "holds a script"),
        ("a.svg", SVG.format('<image href="b.png"/>').encode(), "links to another file"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isprintable() else "",
)
def test_a_picture_that_cannot_be_shown_is_refused(tmp_path, name, content, expected):
    (folder := tmp_path / "lesson").mkdir()
    (tmp_path / "private.png").write_bytes(PNG)
    (folder / "link.png").symlink_to(tmp_path / "private.png")
    if content:
        (folder / name).write_bytes(content)
    with pytest.raises(Refusal, match=re.escape(expected)):
        images.Images(folder).source(name, "a step")


def test_each_use_of_a_picture_counts_towards_the_lessons_limit(tmp_path):
    folder = lesson_saying(tmp_path, *["![Large](large.png)"] * 5)
    (folder / "large.png").write_bytes(PNG.ljust(images.FILE_LIMIT))
    with pytest.raises(BrokenLesson) as broken:
        load_lesson(folder)
    [mistake] = broken.value.mistakes
    assert "steps > 5 > text: with 'large.png', the lesson's pictures are over the limit of 2 MB" in mistake


def test_the_cache_notices_an_edited_picture(tmp_path):
    folder, running = lesson_saying(tmp_path, "![A dot](dot.svg)"), LessonCache()
    for shape in ('<circle r="4"/>', '<rect width="4" height="4"/>'):
        (folder / "dot.svg").write_text(SVG.format(shape))
        for cache in (LessonCache(), running):
            [lesson] = cache.outcomes([folder], wait_for=[folder], to_the_end=True)
            assert base64.b64encode(SVG.format(shape).encode()).decode() in lesson.page["steps"][0]["text"]
