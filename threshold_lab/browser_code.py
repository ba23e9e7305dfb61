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
def stylesheet() -> str:
    """Every stylesheet as one: the shared styles first, so that the others can override them."""
    order = ["core", "lab", "tasks"]
    paths = sorted(
        WEB.rglob("*.css"), key=lambda path: ([*order, path.parent.name].index(path.parent.name), path)
    )
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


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
