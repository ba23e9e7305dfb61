"""Reads a YAML file that a person wrote, and ties each mistake in it to a line, a field and a fix."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from threshold_lab.errors import Refusal, unknown

SIZE_LIMIT = 1_000_000
_VALUE_LIMIT = 200_000

Spec = TypeVar("Spec", bound=BaseModel)
Model = TypeVar("Model", bound=BaseModel)
FieldPath = Sequence[str | int]

# Text pasted from a web page brings these. YAML takes them for letters, and nobody can see them.
_NO_BREAK_SPACE = re.compile(rb"[ -]*(\w+:\xc2\xa0|\xc2\xa0[\xc2\xa0 -]*\w+:)")

_FIXES = {
    "missing": "this field is required. Add it",
    "string_type": "this should be text. If it starts with { or [, or holds ': ', put it in double quotes",
    "string_too_short": "this is empty. Write something, or remove the field",
    "too_short": "this list is too short. Add to it, or remove the field",
    "union_tag_not_found": "add a 'kind'",
    "model_type": "this should be a group of 'field: value' lines, indented below it",
    "dict_type": "this should be a group of 'name: value' pairs, like {name: value}",
    "list_type": "this should be a list: [a, b], or lines that start with '- '",
    "float_parsing": "this should be a number, written like 0.95",
    "int_parsing": "this should be a whole number, written like 1000",
    "bool_parsing": "this should be true or false",
}


class Mistakes(Refusal):
    """Everything that is wrong with a file, one line each."""

    def __init__(self, mistakes: Sequence[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = list(mistakes)


class InField(Refusal):
    """A refusal that is about a field further in than the one being read."""

    def __init__(self, message: str, *path: str) -> None:
        super().__init__(message)
        self.path = path


class YamlFile(Generic[Spec]):
    """The validated `spec`, and a place to gather the mistakes that only show later."""

    failure: type[Mistakes] = Mistakes
    # What older versions called some fields, so that a mistake is reported under the name in the file.
    former_names: ClassVar[Mapping[str, str]] = {}

    def __init__(self, path: Path, shown_name: str, model: type[Spec], versions: Sequence[int]) -> None:
        self._name = shown_name
        self._mistakes: list[str] = []
        self.current_field: FieldPath = ()
        content = self._parse(path)
        self._check_version(content, versions)
        self.spec = self.validated(model, self.upgraded(self._merged(content, iter(range(_VALUE_LIMIT)))))

    def upgraded(self, content: dict[str, Any]) -> dict[str, Any]:
        """The content in the format's latest version."""
        return content

    def validated(self, model: type[Model], content: Any) -> Model:
        """The content of the field being read, as a model."""
        try:
            return model.model_validate(content)
        except ValidationError as invalid:
            mistakes = [
                self.located(
                    (*self.current_field, *error["loc"]),
                    _fix(error, model, self.former_names),
                    missing=error["type"] == "missing",
                )
                for error in invalid.errors()
            ]
            raise self.failure(list(dict.fromkeys(mistakes))) from None

    def _parse(self, path: Path) -> Any:
        try:
            if path.stat().st_size > SIZE_LIMIT:
                raise self._failing(": larger than the limit of 1 MB. Keep data in its own file")
            source = path.read_bytes()
            for line, text in enumerate(source.splitlines(), 1):
                if _NO_BREAK_SPACE.match(text):
                    fix = "a no-break space stands beside the field's name. Type the line's spaces again"
                    raise self._failing(f", line {line}: {fix}")
            # The base loader keeps every value as text, so that "No" or "1.0" stays as typed.
            self._root = YAML(typ="base", pure=True).compose(source)
            content = YAML(typ="base", pure=True).load(source)
        except OSError as error:
            raise self._failing(f": {error.strerror}. This file is needed") from None
        except MarkedYAMLError as error:
            fix = "Indent with spaces, and put text that holds ': ' or starts with a symbol in double quotes"
            if "escape" in error.problem:
                fix = "Inside double quotes a backslash is special. Use single quotes, or write it twice"
            raise self._failing(f", line {error.problem_mark.line + 1}: {error.problem}. {fix}") from None
        except YAMLError:
            raise self._failing(": this is not UTF-8 text. Save it again as UTF-8") from None
        is_utf16 = source.startswith((b"\xff\xfe", b"\xfe\xff"))
        self._lines = re.split(r"\r\n|\r|\n", source.decode("utf-16" if is_utf16 else "utf-8-sig"))
        return content

    def _check_version(self, content: Any, versions: Sequence[int]) -> None:
        if not isinstance(content, dict) or "version" not in content:
            raise self._failing(f", line 1, version: missing. Start the file with 'version: {max(versions)}'")
        if content["version"] not in map(str, versions):
            read = (
                f"versions {min(versions)} to {max(versions)}"
                if len(versions) > 1
                else f"version {versions[0]}"
            )
            fix = f"this Threshold Lab reads {read}. Correct it, or upgrade Threshold Lab"
            raise self._failing(f", version: the file says {content['version']}, but {fix}")

    def _merged(self, value: Any, budget: Iterator[int]) -> Any:
        """With each `<<: *anchor` filled in. Anchors can multiply a small file, hence the budget."""
        if next(budget, None) is None:
            raise self._failing(f": its anchors come to more than {_VALUE_LIMIT:,} values. Use fewer")
        if isinstance(value, list):
            return [self._merged(item, budget) for item in value]
        if not isinstance(value, dict):
            return value
        own = {key: self._merged(item, budget) for key, item in value.items()}
        bases = own.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                raise self._failing(": '<<' must be followed by the *anchor of a group of fields")
            own = base | own
        return own

    def _failing(self, rest: str) -> Mistakes:
        return self.failure([self._name + rest])

    @contextmanager
    def field(self, *path: str | int) -> Iterator[None]:
        """Note a refusal raised inside as a mistake in this field, and carry on."""
        outer, self.current_field = self.current_field, path
        try:
            yield
        except Mistakes as found:
            self._mistakes += found.mistakes
        except Refusal as refusal:
            self.note((*path, *getattr(refusal, "path", ())), str(refusal))
        finally:
            self.current_field = outer

    def note(self, path: FieldPath, message: str, *, missing: bool = False) -> None:
        self._mistakes.append(self.located(path, message, missing=missing))

    def raise_mistakes(self) -> None:
        if self._mistakes:
            raise self.failure(list(dict.fromkeys(self._mistakes)))

    def located(self, path: FieldPath, message: str, *, missing: bool = False) -> str:
        """The message, after the file, line and field that it is about."""
        node, line, names = self._root, 0, []
        for part in path:
            children = _children(node)
            if part not in children:
                part = self.former_names.get(str(part), part)
            if found := children.get(part):
                line, node = found
                names.append(str(part + 1 if isinstance(part, int) else part))
        if missing:
            names.append(str(path[-1]))
        return f"{self._name}, line {line + 1}, {' > '.join(names) or 'top level'}: {message}"

    def cut_by_comments(self) -> Iterator[tuple[FieldPath, str, str]]:
        """Each unquoted value that a ` #` ends: its field, what was kept, and the rest of its line."""
        waiting: list[tuple[FieldPath, Node]] = [((), self._root)]
        for path, node in waiting:
            waiting += [((*path, part), child) for part, (_, child) in _children(node).items()]
            if isinstance(node, ScalarNode) and not node.style and node.end_mark.line < len(self._lines):
                rest = self._lines[node.end_mark.line][node.end_mark.column :]
                if node.value and rest.lstrip().startswith("#"):
                    yield path, node.value, rest


def _children(node: Node) -> Mapping[str | int, tuple[int, Node]]:
    """By name or position, each with its line."""
    if isinstance(node, SequenceNode):
        return {index: (item.start_mark.line, item) for index, item in enumerate(node.value)}
    if isinstance(node, MappingNode):
        return {str(key.value): (key.start_mark.line, value) for key, value in node.value}
    return {}


def _fix(error: ErrorDetails, model: type[BaseModel], former_names: Mapping[str, str]) -> str:
    if error["type"] == "union_tag_invalid":
        kinds = re.findall(r"\w+", error["ctx"]["expected_tags"])
        return str(unknown("kind called", error["ctx"]["tag"], kinds))
    if error["type"] not in ("extra_forbidden", "unexpected_keyword_argument"):
        return _FIXES.get(error["type"], error["msg"].removeprefix("Value error, "))
    written = str(error["loc"][-1])
    today = {former: name for name, former in former_names.items()}
    sections = model.model_json_schema().get("$defs", {}).values()
    fields = {*model.model_fields, *(name for section in sections for name in section.get("properties", ()))}
    close = [
        today.get(name, name)
        for name in difflib.get_close_matches(written, {*fields - {written}, *today}, n=1)
    ]
    if close:
        return f"no such field here. Did you mean '{close[0]}'?"
    if error["input"] == "":
        return "no such field here. If it is the rest of a text with a comma, put that text in double quotes"
    return "no such field here. Remove it, or check its indentation"
