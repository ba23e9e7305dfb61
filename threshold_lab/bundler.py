"""Joins the browser's modules into one script, so that a page needs one request and users need no Node.

Each module becomes a function that runs once and leaves its exports in a table. The table is shared by all
the scripts in a browser tab, so a module that two scripts hold still runs only once.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from graphlib import TopologicalSorter

_COMMENT = re.compile(r"/\*\*\s[\s\S]*?\*/|^ *// .*\n", re.MULTILINE)
_IMPORT = re.compile(r'^(import|export) (\{[^}]*\}|\* as \w+) from "([^"]+)";', re.MULTILINE)
_LAZY_IMPORT = re.compile(r'\bimport\("(\.[^"]+\.js)"\)')
_EXPORT = re.compile(r"^export (?=(?:async function|function\*?|class|const) (\w+))", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b(?!\().*", re.MULTILINE)


@dataclass(frozen=True)
class Module:
    imports: tuple[str, ...]
    lazy_imports: tuple[str, ...]
    definition: str


def parse(name: str, source: str) -> Module:
    """`name` is the module's path under `web/`. The source is laid out as Prettier writes it."""
    imports, lazy_imports, exports = [], [], []

    def resolved(relative: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))

    def take_import(found: re.Match[str]) -> str:
        keyword, names, relative = found.groups()
        imports.append(resolved(relative))
        if keyword == "export":
            exports.extend(re.findall(r"(\w+)\s*[,}]", names))
        pattern = names.removeprefix("* as ").replace(" as ", ": ")
        return f'const {pattern} = $modules["{imports[-1]}"];'

    def take_lazy_import(found: re.Match[str]) -> str:
        lazy_imports.append(resolved(found[1]))
        return f'$import("{lazy_imports[-1]}")'

    body = _LAZY_IMPORT.sub(take_lazy_import, _IMPORT.sub(take_import, _COMMENT.sub("", source)))
    exports.extend(_EXPORT.findall(body))
    body = _EXPORT.sub("", body)
    if unsupported := _UNSUPPORTED.search(body):
        raise SyntaxError(
            f"web/{name}: {unsupported[0]!r} cannot be bundled. Import names in braces, "
            "and put `export` before a function, a class or a const."
        )
    definition = f'$modules["{name}"] ??= (() => {{\n{body}return {{ {", ".join(exports)} }};\n}})();\n'
    return Module(tuple(imports), tuple(lazy_imports), definition)


def needed_by(modules: Mapping[str, Module], entries: Iterable[str], *, lazy: bool = False) -> list[str]:
    """These modules and all that they import, each after its imports. With `lazy`, `import()` counts too."""
    found = list(dict.fromkeys(entries))
    for name in found:
        imported = [*modules[name].imports, *(modules[name].lazy_imports if lazy else ())]
        found.extend(each for each in dict.fromkeys(imported) if each not in found)
    return list(TopologicalSorter({name: modules[name].imports for name in found}).static_order())


def join(modules: Iterable[Module], version: str) -> str:
    """The body of a function that runs these modules and returns the table.

    Its one argument, `$load`, fetches a module that is imported lazily and is not in the table yet.
    """
    return "".join(
        [
            '"use strict";\n',
            f'const $modules = (globalThis[Symbol.for("threshold-lab {version}")] ??= {{}});\n',
            "const $import = async (name) => $modules[name] ?? (await $load(name))[name];\n",
            *(module.definition for module in modules),
            "return $modules;\n",
        ]
    )
