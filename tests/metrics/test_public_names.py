import inspect
import re
import subprocess
import sys
from functools import cached_property

import pytest

from threshold_lab import metrics


def public_names():
    for name in metrics.__all__:
        yield name, (thing := getattr(metrics, name))
        for member, value in vars(thing).items():
            if not member.startswith("_") and (
                callable(value) or isinstance(value, property | cached_property)
            ):
                yield f"{name}.{member}", value


def explained(docstring):
    """The names in backticks, and those that head an entry of a section such as "Parameters"."""
    quoted = re.findall(r"`(\w+)`", docstring)
    headings = re.findall(r"^ *(\w+(?:, \w+)*)(?: : .*)?$", docstring, re.MULTILINE)
    return {*quoted, *(name for heading in headings for name in heading.split(", "))}


def test_a_name_inside_other_words_is_not_explained():
    assert explained("Among ``size`` cases in a town.\n\ntp, fp : int\n    No n here.") == {
        "size",
        "tp",
        "fp",
    }


@pytest.mark.parametrize(
    ("name", "thing"), list(public_names()), ids=lambda x: x if isinstance(x, str) else ""
)
def test_each_has_an_example_and_explains_its_parameters(name, thing):
    words, prompt, _ = (thing.__doc__ or "").partition(">>>")
    assert prompt, f"{name} has no example"
    if callable(thing):
        assert set(inspect.signature(thing).parameters) - {"self"} - explained(words) == set()


@pytest.mark.slow
def test_importing_loads_only_numpy():
    script = "import sys; old = {*sys.modules}; import threshold_lab.metrics; print(*{*sys.modules} - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"numpy", "threshold_lab"}
