"""What a browser needs of us: scripts, styles, a font and Plotly. Served or packed, they are the same."""

import base64
import gzip
import hashlib
import re
from collections.abc import Sequence
from functools import cache

from threshold_lab import bundler
from threshold_lab.page import PackedCode
from threshold_lab.paths import WEB
from threshold_lab.plotly_script import plotly_script

_COMMENT_OR_INDENT = re.compile(r"/\*[\s\S]*?\*/|^ +", re.MULTILINE)
_CUSTOM_MEDIA = re.compile(r"@custom-media (--[\w-]+) ([^;]+);")
# A later layer overrides an earlier one, whatever the selectors. Other folders come last, in "pages".
_LAYERS = {"core": "core", "lab": "lab", "multiclass": "parts", "tasks": "parts", "sharing": "parts"}


@cache
def modules() -> dict[str, bundler.Module]:
    sources = {path.relative_to(WEB).as_posix(): path for path in sorted(WEB.rglob("*.js"))}
    return {name: bundler.parse(name, path.read_text(encoding="utf-8")) for name, path in sources.items()}


@cache
def stylesheet(*names: str) -> str:
    """These stylesheets, or all of them, as one. Each goes into the cascade layer of its folder."""
    breakpoints = dict(_CUSTOM_MEDIA.findall((WEB / "core" / "tokens.css").read_text(encoding="utf-8")))
    sheets = [f"@layer {', '.join(dict.fromkeys(_LAYERS.values()))}, pages;"]
    for path in [WEB / name for name in names] or sorted(WEB.rglob("*.css")):
        rules = _CUSTOM_MEDIA.sub("", path.read_text(encoding="utf-8"))
        rules = re.sub(r"(?<= )\((--[\w-]+)\)", lambda found: breakpoints[found[1]], rules)
        folder = path.relative_to(WEB).parts[0]
        # A host restyles the document round a page, which only rules outside the layers can do.
        sheets.append(rules if folder == "hosts" else f"@layer {_LAYERS.get(folder, 'pages')} {{\n{rules}}}")
    return _COMMENT_OR_INDENT.sub("", "\n".join(sheets))


@cache
def font() -> bytes:
    return (WEB / "font" / "page-sans.woff2").read_bytes()


def icon() -> str:
    return (WEB / "icon.svg").read_text(encoding="utf-8")


@cache
def version() -> str:
    """It changes whenever anything here does, so browsers may keep what they fetched under it."""
    texts = [*(module.definition for module in modules().values()), stylesheet(), plotly_script()]
    return hashlib.sha256("".join(texts).encode() + font()).hexdigest()[:12]


def script(entries: Sequence[str], *, after: Sequence[str] = (), lazy: bool = False) -> str:
    """These modules and their imports as one script, without those that the modules `after` have brought."""
    present = set(bundler.needed_by(modules(), after))
    names = bundler.needed_by(modules(), entries, lazy=lazy)
    return bundler.join((modules()[name] for name in names if name not in present), version())


@cache
def inline(entry: str) -> str:
    """A JavaScript expression for a module's exports, which may stand inside a `<script>` element."""
    body = script([entry], lazy=True).replace("</script", "<\\/script")
    return f'(function () {{\n{body}}})()["{entry}"]'


@cache
def packed(*entries: str) -> PackedCode:
    """All that these modules need, for a page with no server of ours behind it."""
    draws_charts = "core/chart.js" in bundler.needed_by(modules(), entries, lazy=True)
    return {
        "script": _compressed(script(entries, lazy=True)),
        "styles": _compressed(stylesheet()),
        "plotly": _packed_plotly() if draws_charts else "",
        "font": base64.b64encode(font()).decode(),
    }


@cache
def _packed_plotly() -> str:
    return _compressed(plotly_script())


def _compressed(text: str) -> str:
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
