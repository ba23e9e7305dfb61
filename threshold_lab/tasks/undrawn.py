"""Finds what other Markdown tools draw and a lesson does not, so that `check` can name it."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
_CODE_OR_ESCAPE = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|\\[\\$<!~^:|`]", re.DOTALL)
_PIPE = re.compile(r"(?<!\\)\|")
_ONLY_IN_TEXT = "is drawn only in a step's 'text' and in 'notes'. Move it there"

_FORMULA = re.compile(
    r"""
      \$\$[^$]+\$\$
    # As in Pandoc, the dollars hug a formula, and no digit follows it. An amount before a word is money.
    | (?<![\w$])\$ (?![\s$.,;:)/]) (?![-\d{][^$]*?(?<![\\a-z])(?<!\.)[a-z]{2}) [^$\n]+ (?<![\s(])\$ (?![\d{])
    | \\\(.+?\\\) | \\\[[^\]]*[=^_/\\][^\]]*\\\]
    | (?<![\w:])\\[a-z]{2,}(?![\w\\]) | \\(?:frac|times|cdot)\b
    """,
    re.VERBOSE,
)
# What each looks like, and what to do about it.
_INLINE = {
    "the formula": (_FORMULA, "Write it in plain signs, such as TP ÷ (TP + FN). For a plain $, write \\$"),
    "the HTML": (
        re.compile(r"</[a-z]\w*>|<!--|<(?:br|hr|p|b|i|li) */?>|<[a-z]\w* +[\w-]+=[^<>]*>", re.IGNORECASE),
        "Use Markdown. To show it as it is, put it in `backticks`",
    ),
    "the footnote": (re.compile(r"(?<!\\)\[\^[^\]\s]+\]|\^\[[^\]]+\]"), "Put its words in brackets"),
    "the struck-out text": (re.compile(r"~~[^~]+~~"), "Say it in words"),
    "the tick box": (re.compile(r"^\[[ xX]\](?= )"), "Use a plain list, or a task"),
    "the call-out": (re.compile(r"^\[![A-Za-z]+\]|^(?::::|!!!) *\w+", re.MULTILINE), "Use a > quotation"),
    "the short code": (
        re.compile(r"(?<!\S):[a-z][a-z_/-]+(?::(?!\w)|\[[^\]]*\])"),
        "Use plain text or emoji",
    ),
    "the link": (
        re.compile(r"(?<!!)\[[^\[\]]*\]\((?!\w+:|/|#|\?)[^()\s]+\.(?!html?\b)\w{2,5}\)"),
        "The folder's files are not served, so link to a whole address",
    ),
}
_IMAGE = re.compile(r"!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])")
_BROKEN_TABLE = re.compile(r"\| *:?-{2,}:? *\||-{3} *\| *:?-{3}|^\|.*\| *\n\|.*\|", re.MULTILINE)


def undrawn(markdown: str, *, is_block: bool) -> Iterator[str]:
    """Text that is not a block is one run of words, such as a question or an option."""
    lines, tokens = re.split(r"\r\n?|\n", markdown), _BLOCKS.parse(markdown)
    for token in tokens:
        if token.type == "inline":
            yield from _in_words(token.content, is_block)
        elif token.type == "fence" and token.info.strip() in ("math", "latex", "mermaid"):
            yield f"the '{token.info.strip()}' block will not be drawn. Save it as a picture"
        elif token.type == "table_open" and token.map:
            yield from _uneven_rows(lines[slice(*token.map)]) if is_block else [f"a table {_ONLY_IN_TEXT}"]
    if not is_block and sum(token.type == "list_item_open" for token in tokens) > 1:
        yield f"a list {_ONLY_IN_TEXT}"


def _in_words(source: str, is_block: bool) -> Iterator[str]:
    words = _CODE_OR_ESCAPE.sub("…", source)
    for what, (pattern, fix) in _INLINE.items():
        if found := pattern.search(words):
            yield f"{what} “{_brief(found[0])}” will not be drawn. {fix}"
    if _BROKEN_TABLE.search(words):
        fix = "Under 'text: |', give each row a line, and put |---|---| with as many cells under the first"
        yield f"the table “{_brief(words)}” will not be drawn. {fix}"
    if not is_block and (found := _IMAGE.search(words)):
        yield f"the picture “{_brief(found[0])}” {_ONLY_IN_TEXT}"


def unread_images(tokens: Sequence[Token]) -> Iterator[str]:
    """What was meant as a picture, but was parsed as words."""
    for token in tokens:
        words = "".join(child.content if child.type == "text" else "…" for child in token.children or ())
        if (found := _IMAGE.search(words)) and _IMAGE.search(_CODE_OR_ESCAPE.sub("…", token.content)):
            fix = "Write ![what it shows](file.png), with <> round a name that has spaces"
            yield f"the picture “{_brief(found[0])}” will not be drawn. {fix}"


def _uneven_rows(rows: Sequence[str]) -> Iterator[str]:
    """Markdown drops a row's extra cells, and takes a sentence right under a table for a row."""
    cells = [len(_PIPE.split(re.sub(r"^[\s>]*\||(?<!\\)\|\s*$", "", row))) for row in rows]
    for row, count in zip(rows, cells, strict=True):
        if count != cells[0]:
            fix = "Leave an empty line after a table, and write \\| for a plain |"
            yield f"the table has {cells[0]} columns, but its row “{_brief(row)}” has {count}. {fix}"


def _brief(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= 50 else words[:49] + "…"
