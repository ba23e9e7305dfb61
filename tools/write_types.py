"""Write the browser's types from Python's, so that a payload is defined once."""

import dataclasses
import importlib
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Required, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from threshold_lab.lesson import pictures
from threshold_lab.page import Download, Page
from threshold_lab.paths import PACKAGE, WEB
from threshold_lab.wire import Html, Packed

_HEADING = "// Written by `make types` from the payloads in Python. Change those, not this.\n"
_SIMPLE = {
    Html: "Html",
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    None: "null",
    object: "unknown",
    Any: "any",
    Download: "File",
}


def _has_own_interface(kind: Any) -> bool:
    module = getattr(kind, "__module__", "")
    return is_typeddict(kind) and (
        module.endswith((".payloads", "threshold_lab.page")) or ".kinds." in module or ".pictures." in module
    )


def _members(kind: Any) -> list[str]:
    optional = getattr(kind, "__optional_keys__", ())
    return [
        f"{name if name.isidentifier() else json.dumps(name)}{'?' * (name in optional)}: {typescript(hint)};"
        for name, hint in get_type_hints(kind, include_extras=True).items()
    ]


def typescript(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if simple := next((name for known, name in _SIMPLE.items() if kind == known), None):
        return simple
    if origin in (Annotated, NotRequired, Required, Packed):
        return typescript(parts[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(typescript, parts)))
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin in (dict, Mapping):
        return f"Record<{typescript(parts[0])}, {typescript(parts[1])}>"
    if _has_own_interface(kind):
        return str(kind.__name__)
    if is_typeddict(kind) or dataclasses.is_dataclass(kind):
        return f"{{ {' '.join(_members(kind))} }}"
    raise TypeError(f"{kind} cannot be part of a payload")


def _interface(name: str, members: Sequence[str]) -> str:
    return "\n".join([f"interface {name} {{", *(f"  {member}" for member in members), "}\n"])


def _payloads(module: ModuleType) -> Iterator[str]:
    source = Path(str(module.__file__)).read_text(encoding="utf-8")
    for name, value in vars(module).items():
        if is_typeddict(value):
            if value.__module__ == module.__name__:
                yield _interface(name, _members(value))
        elif get_origin(value) and f"\n{name} = " in source:
            yield f"type {name} = {typescript(value)};\n"


def _requests(module: ModuleType) -> Iterator[str]:
    """TypeScript merges each feature's `Requests` into the one that `host.request` is typed by."""
    pages = [value for value in vars(module).values() if isinstance(value, Page)]
    members = []
    for request in (request for page in pages for request in page.requests):
        hints = get_type_hints(request, include_extras=True)
        params = typescript(hints["params"]) if "params" in hints else "{}"
        members.append(f"{request.__name__}: {{ params: {params}; answer: {typescript(hints['return'])} }};")
    if members:
        yield _interface("Requests", members)


def declarations() -> dict[Path, str]:
    found = {"core": list(_payloads(importlib.import_module("threshold_lab.page")))}
    for name, declare in (("payloads", _payloads), ("page", _requests)):
        for path in sorted(PACKAGE.glob(f"*/{name}.py")):
            module = importlib.import_module(f"threshold_lab.{path.parent.name}.{name}")
            found.setdefault(path.parent.name, []).extend(declare(module))
    for path in sorted(PACKAGE.glob("tasks/kinds/[a-z]*.py")):
        found["tasks"].extend(_payloads(importlib.import_module(f"threshold_lab.tasks.kinds.{path.stem}")))
    for kind in pictures.KINDS:
        found["lesson"].extend(_payloads(importlib.import_module(f"{pictures.__name__}.{kind}")))
    return {
        WEB / folder / "types.d.ts": "\n".join([_HEADING, *parts]) for folder, parts in found.items() if parts
    }


def main() -> None:
    # A feature that has lost its payloads must not keep its old types.
    for path in WEB.glob("*/types.d.ts"):
        path.unlink()
    for path, text in declarations().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
