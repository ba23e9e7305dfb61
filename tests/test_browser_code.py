import re
from importlib.metadata import version

import pytest

from threshold_lab import browser_code, bundler
from threshold_lab.paths import SITE, WEB
from threshold_lab.plotly_script import plotly_script, scatter_only


def test_the_pinned_plotly_is_cut_down_to_its_core_and_keeps_its_licence():
    is_pinned = f"plotly=={version('plotly')}\n" in (SITE / "requirements.txt").read_text(encoding="utf-8")
    script = plotly_script()
    assert (script.count(".register([])") == 1, len(script) < 1_300_000) == (is_pinned, is_pinned)
    assert "Licensed under the MIT license" in script[:200]


def test_a_plotly_of_another_version_is_served_whole():
    other = "/** plotly.js v9.0.0\n*/ Plotly.register([" + "kind()," * 40 + "last()]);"
    assert scatter_only(other) == other


def test_a_script_holds_each_module_after_its_imports_and_leaves_lazy_ones_for_later():
    sources = {
        "a/page.js": 'import { one as first } from "../b/one.js";\nconst go = () => import("./late.js");\n',
        "a/late.js": 'export { one } from "../b/one.js";\n',
        "b/one.js": '/** @type {import("./types.js").One} */\nexport const one = 1;\n',
    }
    modules = {name: bundler.parse(name, source) for name, source in sources.items()}
    assert bundler.needed_by(modules, ["a/page.js"]) == ["b/one.js", "a/page.js"]
    assert set(bundler.needed_by(modules, ["a/page.js"], lazy=True)) == set(sources)
    assert 'const { one: first } = $modules["b/one.js"];' in modules["a/page.js"].definition
    assert "return { one };" in modules["a/late.js"].definition


@pytest.mark.parametrize(
    "line", ["export let count = 0;", "export default 1;", 'import one from "./one.js";']
)
def test_what_cannot_be_bundled_is_named(line):
    with pytest.raises(SyntaxError, match=re.escape(f"web/a.js: {line!r}")):
        bundler.parse("a.js", line)


def test_no_modules_import_each_other_in_a_circle():
    modules = browser_code.modules()
    assert sorted(bundler.needed_by(modules, modules, lazy=True)) == sorted(modules)


def test_the_styles_suit_the_oldest_browsers_that_we_name():
    scripts = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    in_pictures = re.findall(r"/\* CSS \*/ `(.*?)`;", scripts, re.S)
    assert in_pictures
    styles = re.sub(r"/\*.*?\*/", "", "\n".join([browser_code.stylesheet(), *in_pictures]), flags=re.S)
    assert "light-dark(" not in styles
    assert styles.count("\nuser-select") == styles.count("-webkit-user-select")
    # Before Safari 17.2 and Chrome 120, a rule inside another rule is dropped if it starts with a letter.
    open_blocks, dropped = [], []
    for before, brace in re.findall(r"([^{};]*)([{};])", styles):
        if brace == "{":
            nested = any(not block.startswith("@") for block in open_blocks)
            if nested and before.strip()[0].isalpha():
                dropped.append(before.strip())
            open_blocks.append(before.strip())
        elif brace == "}":
            open_blocks.pop()
    assert dropped == []


def test_styles_are_layered_by_folder_and_their_breakpoints_are_filled_in():
    styles = browser_code.stylesheet("core/tokens.css", "lab/cells.css", "start/start.css")
    assert re.findall(r"^@layer ([\w, ]+)", styles, flags=re.M) == [
        "core, lab, parts, pages",
        *("core ", "lab ", "pages "),
    ]
    assert not re.search(r"^\s*@(custom-media|media[^{]*\(--)", browser_code.stylesheet(), flags=re.M)


def test_no_rule_round_or_in_the_lab_styles_descendants_by_has():
    # Each figure that a drag rewrites would then restyle all that such a rule could reach.
    sheets = [*WEB.glob("hosts/*.css"), *WEB.glob("lab/*.css")]
    lines = [line for sheet in sheets for line in sheet.read_text(encoding="utf-8").splitlines()]
    assert [line for line in lines if re.search(r":has\(.*\) +[^{ ]", line)] == []


def test_the_scripts_suit_the_oldest_browsers_that_we_name():
    too_new = re.compile(
        r"checkVisibility|withResolvers|\.groupBy\(|showPopover|AbortSignal\.any|URL\.(can)?[pP]arse|fromAsync"
        r"|\.(union|intersection|difference|isSubsetOf)\(|\.(keys|values|entries)\(\)\.(map|filter|toArray)"
    )
    assert [
        name for name, module in browser_code.modules().items() if too_new.search(module.definition)
    ] == []
