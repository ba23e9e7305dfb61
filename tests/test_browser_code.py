import re

import pytest

from threshold_lab import browser_code
from threshold_lab.paths import WEB
from threshold_lab.plotly_script import scatter_only


def test_plotly_is_cut_down_to_its_core_and_keeps_its_licence():
    script = browser_code.plotly_script()
    assert script.count(".register([])") == 1
    assert len(script) < 1_300_000
    assert "Licensed under the MIT license" in script[:200]


def test_a_plotly_of_another_layout_is_refused_rather_than_served_half_cut():
    with pytest.raises(RuntimeError, match="not laid out as expected"):
        scatter_only("window.Plotly = {};")


def test_the_styles_suit_the_oldest_browsers_that_we_name():
    styles = re.sub(r"/\*.*?\*/", "", browser_code.stylesheet(), flags=re.S)
    assert "light-dark(" not in styles
    assert styles.count(" user-select") == styles.count("-webkit-user-select")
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
    assert [name for name, source in browser_code.modules().items() if too_new.search(source)] == []
