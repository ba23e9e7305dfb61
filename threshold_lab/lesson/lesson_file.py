"""Reads a `lesson.yaml`, and ties each mistake in it to a line, a field and a mend."""

import difflib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, SequenceNode

from threshold_lab.errors import Refusal

from .schema import NAME_PATTERN, VERSION, LessonSpec

FILE_NAME = "lesson.yaml"
SIZE_LIMIT = 1_000_000

# Text pasted from a web page brings these. YAML takes them for letters, and nobody can see them.
_NO_BREAK_SPACE = re.compile(rb"[ -]*(\w+:\xc2\xa0|\xc2\xa0[\xc2\xa0 -]*\w+:)")

_MENDS = {
    "missing": "this field is required. Add it",
    "string_type": "this should be text. If it starts with { or [, or holds ': ', put it in double quotes",
    "string_too_short": "this is empty. Write something, or remove the field",
    "union_tag_not_found": "add a 'kind': choose, predict, number, tree or find",
    "model_type": "this should be a group of 'field: value' lines, indented below it",
    "list_type": "this should be a list: [a, b], or lines that start with '- '",
    "float_parsing": "this should be a number, written like 0.95",
    "bool_parsing": "this should be true or false",
}


class BrokenLesson(Refusal):
    def __init__(self, mistakes: Sequence[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = list(mistakes)


def unknown(kind: str, name: str, known: Sequence[str]) -> Refusal:
    """A refusal for a misspelt name, with the likeliest mend."""
    close = difflib.get_close_matches(name, known, n=1)
    mend = (
        f"Did you mean '{close[0]}'?"
        if close
        else f"Use one of: {', '.join(known)}"
        if known
        else "None is defined"
    )
    return Refusal(f"there is no {kind} '{name}'. {mend}")


class LessonFile:
    """The validated `spec`, and a place to gather the mistakes that only show once its figures are known."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._name = f"{folder.name}/{FILE_NAME}"
        self._mistakes: list[str] = []
        content = self._parse(folder / FILE_NAME)
        try:
            self.spec = LessonSpec.model_validate(content)
        except ValidationError as invalid:
            for error in invalid.errors():
                self._note(error["loc"], _mend(error), missing=error["type"] == "missing")
            self.raise_mistakes()

    def _parse(self, path: Path) -> Any:
        try:
            if path.stat().st_size > SIZE_LIMIT:
                raise BrokenLesson(
                    [f"{self._name}: larger than the limit of 1 MB. Keep data in its own file"]
                )
            source = path.read_bytes()
            for line, text in enumerate(source.splitlines(), 1):
                if _NO_BREAK_SPACE.match(text):
                    mend = "a no-break space stands beside the field's name. Type the line's spaces again"
                    raise BrokenLesson([f"{self._name}, line {line}: {mend}"])
            # The base loader keeps every value as text, so that "No" or "1.0" stays as typed.
            self._root = YAML(typ="base", pure=True).compose(source)
            content = YAML(typ="base", pure=True).load(source)
        except OSError as error:
            raise BrokenLesson(
                [f"{self._name}: {error.strerror}. Every lesson folder needs this file"]
            ) from None
        except MarkedYAMLError as error:
            line = error.problem_mark.line + 1
            mend = "Indent with spaces, and put text that holds ': ' or starts with a symbol in double quotes"
            raise BrokenLesson([f"{self._name}, line {line}: {error.problem}. {mend}"]) from None
        except YAMLError:
            raise BrokenLesson([f"{self._name}: this is not UTF-8 text. Save it again as UTF-8"]) from None
        if not isinstance(content, dict) or "version" not in content:
            raise BrokenLesson(
                [f"{self._name}, line 1, version: missing. Start the file with 'version: {VERSION}'"]
            )
        if content["version"] != str(VERSION):
            mend = f"this Threshold Lab reads version {VERSION}. Correct it, or upgrade Threshold Lab"
            raise BrokenLesson([f"{self._name}, version: the file says {content['version']}, but {mend}"])
        return content

    @contextmanager
    def field(self, *path: str | int) -> Iterator[None]:
        """Note a refusal raised inside as a mistake in this field, and carry on."""
        try:
            yield
        except BrokenLesson as broken:
            self._mistakes += broken.mistakes
        except Refusal as refusal:
            self._note(path, str(refusal))

    def raise_mistakes(self) -> None:
        if self._mistakes:
            raise BrokenLesson(list(dict.fromkeys(self._mistakes)))

    def _note(self, path: Sequence[str | int], message: str, *, missing: bool = False) -> None:
        node, line, names = self._root, 0, []
        for part in path:
            if isinstance(node, SequenceNode) and isinstance(part, int):
                node = node.value[part]
                line = node.start_mark.line
                names.append(str(part + 1))
            elif isinstance(node, MappingNode) and (
                pair := next((p for p in node.value if p[0].value == part), None)
            ):
                line, node = pair[0].start_mark.line, pair[1]
                names.append(str(part))
        if missing:
            names.append(str(path[-1]))
        self._mistakes.append(f"{self._name}, line {line + 1}, {' > '.join(names) or 'top level'}: {message}")


def _mend(error: ErrorDetails) -> str:
    if error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        sections = LessonSpec.model_json_schema()["$defs"].values()
        fields = {
            *LessonSpec.model_fields,
            *(name for section in sections for name in section.get("properties", ())),
        }
        close = difflib.get_close_matches(str(error["loc"][-1]), fields - {error["loc"][-1]}, n=1)
        return "no such field here. " + (
            f"Did you mean '{close[0]}'?" if close else "Remove it, or check its indentation"
        )
    if error["type"] == "string_pattern_mismatch":
        is_name = error["ctx"]["pattern"] == NAME_PATTERN
        return (
            "use only lower-case letters, digits, - and _"
            if is_name
            else "write it as fact.figure, like example.recall"
        )
    return _MENDS.get(error["type"], error["msg"].removeprefix("Value error, "))
