"""The files that a browser needs, read from `web/` and from the installed Plotly."""

import importlib.util
import posixpath
import re
from functools import cache
from pathlib import Path

from threshold_lab.paths import WEB
from threshold_lab.plotly_script import scatter_only

IMPORT = re.compile(r'(?<=from ")\.[^"]+\.js(?=";)')
# Those at the top, and those that wait until they are needed. In a comment, `import("x.js").Name` is a type.
_ANY_IMPORT = re.compile(IMPORT.pattern + r'|(?<=import\(")\.[^"]+\.js(?="\)(?!\.[A-Z]))')
_CUSTOM_MEDIA = re.compile(r"@custom-media (--[\w-]+) ([^;]+);")
# A later layer overrides an earlier one, whatever the selectors. Other folders come last, in "pages".
_LAYERS = {"core": "core", "lab": "lab", "multiclass": "parts", "tasks": "parts", "sharing": "parts"}


def package_folder(name: str) -> Path:
    """Where a package is installed, found without the cost of importing it."""
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin, f"{name} is a dependency"
    return Path(spec.origin).parent


@cache
def plotly_script() -> str:
    bundle = package_folder("plotly") / "package_data" / "plotly.min.js"
    return scatter_only(bundle.read_text(encoding="utf-8"))


def font() -> bytes:
    """The typeface of our pages, which comes with Streamlit."""
    return next((package_folder("streamlit") / "static").rglob("SourceSansVF-Upright*.woff2")).read_bytes()


@cache
def modules() -> dict[str, str]:
    return {
        path.relative_to(WEB).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(WEB.rglob("*.js"))
    }


@cache
def stylesheet(*names: str) -> str:
    """These stylesheets, or all of them, as one. Each goes into the cascade layer of its folder."""
    breakpoints = dict(_CUSTOM_MEDIA.findall((WEB / "core" / "tokens.css").read_text(encoding="utf-8")))
    sheets = [f"@layer {', '.join(dict.fromkeys(_LAYERS.values()))}, pages;"]
    for path in [WEB / name for name in names] or sorted(WEB.rglob("*.css")):
        rules = _CUSTOM_MEDIA.sub("", path.read_text(encoding="utf-8"))
        rules = re.sub(r"(?<=@media )\((--[\w-]+)\)", lambda found: breakpoints[found[1]], rules)
        folder = path.relative_to(WEB).parts[0]
        # A host restyles the document round a page, which only rules outside the layers can do.
        sheets.append(rules if folder == "hosts" else f"@layer {_LAYERS.get(folder, 'pages')} {{\n{rules}}}")
    return "\n".join(sheets)


def resolve(module: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))


def needed_by(*entries: str) -> list[str]:
    """These modules and all that they import."""
    found = list(entries)
    for module in found:
        imported = (resolve(module, relative) for relative in IMPORT.findall(modules()[module]))
        found.extend(name for name in imported if name not in found)
    return found


def linked_modules(*entries: str) -> dict[str, str]:
    """These modules and all that they import, at once or later, each importing the others by name."""
    names = list(entries)
    linked = {}
    for name in names:

        def link(found: re.Match[str], importer: str = name) -> str:
            imported = resolve(importer, found[0])
            if imported not in names:
                names.append(imported)
            return imported

        linked[name] = _ANY_IMPORT.sub(link, modules()[name])
    return linked
