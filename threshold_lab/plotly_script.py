"""Plotly's browser script, from the installed package, cut down to the scatter traces that we draw."""

import re

# Where the bundle starts up each kind of chart beyond its built-in scatter: maps, 3D and forty more.
_OTHER_CHART_KINDS = re.compile(r"\.register\(\[(?:[\w$]+\(\),){30,}[\w$]+\(\)\]\)")
# The bundler wraps each module in a function that runs on first use: `var name=wrap((...)=>{...});`.
_WRAPPER = re.compile(r"var ([\w$]+)=\([\w$,]+\)=>\(\)=>\{")
_NAME = re.compile(r"[\w$]+")


def scatter_only(bundle: str) -> str:
    """Without the modules that nothing then calls: a quarter of the size, and a second sooner to start."""
    script, cuts = _OTHER_CHART_KINDS.subn(".register([])", bundle)
    wrappers = "|".join(map(re.escape, _WRAPPER.findall(script, endpos=5000)))
    if cuts != 1 or not wrappers:
        raise RuntimeError("Plotly's script is not laid out as expected. Install Plotly 7.3")
    pieces = re.split(rf"(?<=;)(?=var [\w$,]+=(?:{wrappers})\((?:\([\w$,]*\)|[\w$]+)=>\{{)", script)
    declared_in = {
        name: at for at, piece in enumerate(pieces) for name in piece[4 : piece.index("=")].split(",")
    }
    needed = [0, len(pieces) - 1]
    for at in needed:
        used = {declared_in[name] for name in set(_NAME.findall(pieces[at])) if name in declared_in}
        needed.extend(used.difference(needed))
    return "".join(pieces[at] for at in sorted(needed))
