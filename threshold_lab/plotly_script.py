"""Plotly's browser script, from the installed package, cut down to the scatter traces that we draw."""

import importlib.util
import re
from functools import cache
from pathlib import Path

# The cut depends on how the script is laid out, so it is made only in the version that the tests run on.
TESTED_VERSION = "plotly.js v4.4.0\n"

# Where the bundle starts up each kind of chart beyond its built-in scatter: maps, 3D and forty more.
_OTHER_CHART_KINDS = re.compile(r"\.register\(\[(?:[\w$]+\(\),){30,}[\w$]+\(\)\]\)")
# The bundler wraps each module in a function that runs on first use: `var name=wrap((...)=>{...});`.
_WRAPPER = re.compile(r"var ([\w$]+)=\([\w$,]+\)=>\(\)=>\{")
_NAME = re.compile(r"[\w$]+")


@cache
def plotly_script() -> str:
    # Importing Plotly would take longer than reading its file.
    spec = importlib.util.find_spec("plotly")
    assert spec and spec.origin, "Plotly is a dependency"
    bundle = Path(spec.origin).with_name("package_data") / "plotly.min.js"
    return scatter_only(bundle.read_text(encoding="utf-8"))


def scatter_only(bundle: str) -> str:
    """Without the modules that nothing then calls: a quarter of the size, and a second sooner to start.

    Any version but the tested one comes back whole.
    """
    if TESTED_VERSION not in bundle[:100]:
        return bundle
    script = _OTHER_CHART_KINDS.sub(".register([])", bundle)
    wrappers = "|".join(map(re.escape, _WRAPPER.findall(script, endpos=5000)))
    pieces = re.split(rf"(?<=;)(?=var [\w$,]+=(?:{wrappers})\((?:\([\w$,]*\)|[\w$]+)=>\{{)", script)
    declared_in = {
        name: at for at, piece in enumerate(pieces) for name in piece[4 : piece.index("=")].split(",")
    }
    needed = [0, len(pieces) - 1]
    for at in needed:
        used = {declared_in[name] for name in set(_NAME.findall(pieces[at])) if name in declared_in}
        needed.extend(used.difference(needed))
    return "".join(pieces[at] for at in sorted(needed))
