"""The files that browsers fetch and keep: our code, Plotly, and Streamlit's own."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path

import streamlit

from threshold_lab import browser_code

STREAMLIT_STATIC = browser_code.package_folder("streamlit") / "static"

# A third of the scripts' weight is comments, which is a second on a slow line.
_SCRIPT_COMMENT = re.compile(r"/\*\*\s[\s\S]*?\*/|^ *// .*\n", re.MULTILINE)
_STYLE_COMMENT_OR_INDENT = re.compile(r"/\*[\s\S]*?\*/|^ +", re.MULTILINE)


@cache
def _ours() -> dict[str, str]:
    return {
        **{name: _SCRIPT_COMMENT.sub("", source) for name, source in browser_code.modules().items()},
        "style.css": _STYLE_COMMENT_OR_INDENT.sub("", browser_code.stylesheet()),
        "plotly.min.js": browser_code.plotly_script(),
    }


@cache
def _streamlits() -> dict[str, Path]:
    """Streamlit would send these uncompressed, which nearly doubles what a hall's Wi-Fi has to carry."""
    static = STREAMLIT_STATIC / "static"
    return {f"streamlit/{path.relative_to(static).as_posix()}": path for path in static.rglob("*.*")}


@cache
def folder() -> str:
    """Named after its content, so browsers may keep it for good."""
    content = "".join([streamlit.__version__, *_ours().values()])
    return f"assets/{hashlib.sha256(content.encode()).hexdigest()[:12]}"


def exists(name: str) -> bool:
    return name in _ours() or name in _streamlits()


@cache
def gzipped(name: str) -> bytes:
    content = _ours()[name].encode() if name in _ours() else _streamlits()[name].read_bytes()
    return gzip.compress(content, 6, mtime=0)
