"""Putting the reader's suggestion to the user: a question in a terminal, or else a command to paste."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import Any, TextIO

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.predictions import Ambiguous, Choice, Table, printable
from threshold_lab.predictions.columns.question import OPTIONAL_ROLES

Picks = dict[str, Any]

_FIRST_ROWS, _FIRST_COLUMNS, _LETTERS, _MOST_LISTED = 5, 6, 18, 40
_TITLES = {
    "label": "True classes",
    "scores": "Scores",
    "predicted": "Predicted classes",
    "positive": "Positive class",
    "confidence": "Scores are a confidence",
    "logits": "Scores are logits",
    "lower_is_positive": "Lower scores mean positive",
    "count": "Count of cases",
    "weight": "Sampling weights",
    "split": "Splits",
    "group": "Groups",
}
_OUTPUT = ("scores", "predicted", "confidence", "logits", "lower_is_positive")


def confirmed(table: Table, given: Picks, words: Sequence[str]) -> Choice:
    """``given`` are arguments for `choose` from the flags, and ``words`` the command as it was typed."""
    given = {key: value for key, value in given.items() if value is not None}
    try:
        return reader.choose(table, **given)
    except Ambiguous as asked:
        screen = next((each for each in (sys.stderr, sys.stdout) if each.isatty()), None)
        if screen is None or not sys.stdin.isatty():
            raise Refusal(_without_terminal(table, asked, given, words)) from None
        return _Dialogue(table, given, screen).run(asked, words)


def _without_terminal(table: Table, asked: Ambiguous, given: Picks, words: Sequence[str]) -> str:
    suggested = _new(asked.suggestion, given)
    lines = [f"{each.text} {each.advice}" for each in asked.questions]
    lines += ["", *_first_rows(table, given | suggested), ""]
    if asked.obstacle:
        lines.append(f"The likeliest choice cannot be used as it is: {asked.obstacle}")
    return "\n".join([*lines, "If this suggestion is right, run:", _command(words, suggested)])


def _new(picks: Mapping[str, Any], given: Picks) -> Picks:
    """What the flags have not said already."""
    said = {*given, *(("predicted",) if "scores" in given and "scores" not in picks else ())}
    return {key: picks[key] for key in _TITLES if key in picks and key not in said}


def _command(words: Sequence[str], picks: Picks) -> str:
    flags = []
    for key, value in picks.items():
        flag = "--score" if key == "scores" else f"--{key.replace('_', '-')}"
        if isinstance(value, bool):
            flags.append(flag if value else f"--no-{flag[2:]}")
            continue
        for name in map(printable, [value] if isinstance(value, str) else value):
            flags += [f"{flag}={name}"] if name[:1] in ("", "-") else [flag, name]
    end = words.index("--") if "--" in words else len(words)
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["threshold-lab", *map(printable, words[:end]), *flags, *map(printable, words[end:])])


def _first_rows(table: Table, picks: Picks) -> list[str]:
    chosen = [*picks.get("scores", ()), *map(picks.get, ("label", "predicted", *OPTIONAL_ROLES))]
    names = dict.fromkeys([*(name for name in chosen if name in table.columns), *table.columns])
    shown = list(names)[:_FIRST_COLUMNS]
    columns = []
    for name, cells in table.cells(
        table.rows[:_FIRST_ROWS], filter(shown.__contains__, table.columns)
    ).items():
        texts = [
            printable(text if len(text) <= _LETTERS else text[: _LETTERS - 3] + "...")
            for text in (name, *cells)
        ]
        columns.append([text.ljust(max(map(len, texts))) for text in texts])
    lines = ["  " + "  ".join(row).rstrip() for row in zip(*columns, strict=True)]
    if more := len(names) - len(shown):
        lines[0] += f"  (and {more:,} more)"
    return lines


class _Dialogue:
    """Shows the whole suggestion. Enter accepts it, and a line's number changes that line."""

    def __init__(self, table: Table, given: Picks, screen: TextIO) -> None:
        self.table, self.given, self.screen = table, given, screen
        self.own: Picks = {}

    def run(self, asked: Ambiguous, words: Sequence[str]) -> Choice:
        self._say(
            "The file begins:", *_first_rows(self.table, self.given | _new(asked.suggestion, self.given))
        )
        while True:
            picks, remarks, usable = self._suggested()
            keys = list(picks)
            self._say(
                "",
                *remarks,
                "",
                *(f"  {at}. {_TITLES[key]}: {_written(picks[key])}" for at, key in enumerate(keys, 1)),
            )
            start = "Press Enter to accept, type" if usable else "Type"
            reply = self._read(f"{start} a line's number to change it, or q to quit: ")
            if usable and reply.casefold() in ("", "y", "yes"):
                self._say("To skip this question next time, run:", _command(words, picks), "")
                return reader.choose(self.table, **self.given, **picks)
            if reply.isdecimal() and 1 <= int(reply) <= len(keys):
                self._change(keys[int(reply) - 1], self.given | picks)
            elif reply in self.table.columns and asked.role in ("label", "score", "predicted"):
                self._set("label" if asked.role == "label" else "scores", [reply], self.given | picks)

    def _suggested(self) -> tuple[Picks, list[str], bool]:
        """The user's own answers completed by suggestions, what to say about them, and whether they work."""
        try:
            found = reader.choose(self.table, **self.given, **self.own, review=True).suggestion
            remarks, obstacle = [], ""
        except Ambiguous as asked:
            found, remarks, obstacle = (
                asked.suggestion,
                [each.text for each in asked.questions],
                asked.obstacle,
            )
        except Refusal as refusal:
            found, remarks, obstacle = {}, [], str(refusal)
        return _new(found | self.own, self.given), [*remarks, *filter(None, [obstacle])], not obstacle

    def _change(self, key: str, picks: Picks) -> None:
        if isinstance(picks[key], bool):
            self.own[key] = not picks[key]
            return
        found = reader.candidates(self.table, picks.get("label"))
        outputs = list(dict.fromkeys([*found.score, *found.predicted]))
        amounts, parts = [*found.weight, ""], [*found.group, ""]
        options = {
            "label": found.label,
            "positive": found.positive,
            "count": amounts,
            "weight": amounts,
            "split": parts,
            "group": parts,
        }.get(key, outputs)
        # Classes may themselves be called 1 and 2, so those are listed without numbers.
        numbered = {} if any(name.isdecimal() for name in options) else dict(enumerate(options, 1))
        lines = [f"{at}. {name or '(none)'}" for at, name in numbered.items()] or [
            name or "(none)" for name in options
        ]
        self._say("", *(f"  {printable(line)}" for line in lines[:_MOST_LISTED]))
        several = " Separate several with commas." if key in ("scores", "positive") else ""
        prompt = f"Type {'a number or ' if numbered else ''}a name.{several} {_TITLES[key]}: "
        by_reply = {str(at): name for at, name in numbered.items()} | {
            name or "(none)": name for name in options
        }
        while reply := self._read(prompt):
            named = [reply] if reply in by_reply or not several else [it.strip() for it in reply.split(",")]
            if all(each in by_reply for each in named):
                self._set(key, [by_reply[each] for each in named], picks)
                return
            self._say(f"{printable(reply)} is not in the list. Press Enter to go back.")

    def _set(self, key: str, names: list[str], picks: Picks) -> None:
        """What rested on the earlier answer is suggested afresh."""
        stale = {
            "label": (*_OUTPUT, "positive"),
            "scores": _OUTPUT,
            "predicted": _OUTPUT,
            "positive": ("lower_is_positive",),
        }.get(key, ())
        self.own = {each: value for each, value in self.own.items() if each not in stale}
        if key in _OUTPUT:
            is_classes = (
                len(names) == 1 and names[0] in reader.candidates(self.table, picks.get("label")).predicted
            )
            key = "predicted" if is_classes or "scores" in self.given else "scores"
        self.own[key] = names if key in ("scores", "positive") else names[0]

    def _say(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.screen)

    def _read(self, prompt: str) -> str:
        print(prompt, end="", file=self.screen, flush=True)
        line = sys.stdin.readline()
        if not line or line.strip().casefold() == "q":
            if not line:
                self._say("")
            raise Refusal("Stopped, with no columns chosen.")
        return line.strip()


def _written(value: bool | str | list[str]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return printable(value if isinstance(value, str) else ", ".join(value)) or "(none)"
