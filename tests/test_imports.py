"""Imports point down the layers that docs/architecture.md draws, in Python and in the browser alike."""

import ast
import re
import subprocess
import sys

import pytest

from tests.support.server import ROOT
from threshold_lab import browser_code
from threshold_lab.paths import PACKAGE


def depths(side):
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    drawing = re.search(f"```{side}-layers\\n(.*?)```", page, re.S)[1]
    return {name: depth for depth, line in enumerate(drawing.splitlines()) for name in line.split()}


def python_imports():
    for path in PACKAGE.rglob("*.py"):
        home = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for_types_only = {
            inner
            for node in ast.walk(tree)
            if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
            for inner in ast.walk(node)
        }
        for node in set(ast.walk(tree)) - for_types_only:
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert getattr(node, "level", 0) < 2, f"{path}: name another folder in full"
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for alias in node.names:
                    package, *rest = (prefix + alias.name).split(".")
                    if package == "threshold_lab" and rest and not home.startswith("__"):
                        yield home, rest[0]


def browser_imports():
    for name, module in browser_code.modules().items():
        for imported in (*module.imports, *module.lazy_imports):
            yield name.split("/")[0], imported.split("/")[0]


@pytest.mark.parametrize(("side", "imports"), [("python", python_imports), ("browser", browser_imports)])
def test_imports_point_down(side, imports):
    depth = depths(side)
    found = {(importer, imported) for importer, imported in imports() if importer != imported}
    assert len(found) > 20
    assert {name for pair in found for name in pair} <= set(depth), "draw every folder on the page"
    assert sorted(pair for pair in found if depth[pair[0]] >= depth[pair[1]]) == []


@pytest.mark.slow
def test_the_server_starts_without_the_libraries_that_training_needs():
    probe = "import sys, threshold_lab.streamlit.navigation; print({'sklearn', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
