"""Labs of each kind, and a page from disk that holds nothing else."""

import atexit
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

from threshold_lab import browser_code, bundler, metrics
from threshold_lab.lab import Cases, Control, Groups, Lab, Option, Words, stops_for, worked_example
from threshold_lab.publish.offline import offline_page

# The lab stands where a lesson puts it. `mountOne` takes mountLab's options, and an opening `query`.
_PAGE = """
import { memoryAddress } from "../core/address.js";
import { mountLab } from "../lab/lab.js";
export function mount(root, labs, host) {
  root.style.cssText = innerWidth < 1000 ? "" : "margin-left: max(20.6em, 26% + 1.6em); --header: 60px";
  Object.assign(window, { labs, host });
  window.mountOne = (name, { query, plotly = host.plotly, ...options } = {}) => {
    const address = memoryAddress(query);
    const lab = mountLab(labs[name], { ...host, plotly }, { address, credit: "Invented cases.", ...options });
    root.append(lab.node);
    lab.restoreFromAddress();
    return (window.lab = Object.assign(lab, { address }));
  };
}
"""

SCREENING = Words(
    cases="people",
    positive="Cancer",
    negative="Healthy",
    positives="people with cancer",
    negatives="healthy people",
    tp="cancers caught",
    fn="cancers missed",
)
INBOX = Words(cases="e-mails", positive="Spam", negative="Wanted", flagged="Binned", tp="spam caught")
INBOX_PLACE = {"row": 50, "settings": {"population": "inbox"}}
TOWN_PLACE = {"row": 50, "settings": {"population": "clinic", "prevalence": "0.01"}}


def options(*values):
    return [Option(str(value), str(value)) for value in values]


def scored(n, prevalence, seed=0):
    rng = np.random.default_rng(seed)
    truth = np.arange(n) < round(n * prevalence)
    scores = rng.beta(2 + 3 * truth, 5 - 2.5 * truth)
    return Cases(truth, scores, lambda rows: {"row": rows.tolist()}, rng.integers(20, 400, n) * 1.0)


def populations():
    cases = {
        "clinic": scored(569, 0.37),
        "inbox": replace(
            worked_example(metrics.Counts(tp=5, fp=3, fn=7, tn=25)), words=INBOX, credit="An inbox."
        ),
    }
    clinic = {"population": ["clinic"]}
    return Lab(
        load=lambda settings: cases[settings["population"]],
        words=SCREENING,
        controls=[
            Control("population", "", options(*cases), "clinic", hidden=True),
            Control(
                "prevalence",
                "Prevalence",
                options("data", 0.001, 0.01, 0.1, 0.2, 0.3, 0.4, 0.5),
                "data",
                True,
                clinic,
            ),
            Control("price", "A false alarm costs", options(5, 20), "5", when=clinic),
        ],
        cards=("recall", "specificity", "fpr", "precision", "f1", "accuracy"),
        extras=("baseline", "metrics", "table", "cost", "people", "calibration"),
    )


def ratings(groups=2):
    """Scores from 1 to 10, in groups with different base rates."""
    rng = np.random.default_rng(0)
    index = np.arange(6000) % groups
    truth = rng.random(6000) < 0.5 - 0.2 * index / groups
    scores = (1 + rng.binomial(9, rng.beta(1.2 + truth, 1.6 + index / groups))).astype(float)
    names = ["North", "South", "East", "West", "Hills", "Coast", "Isles", "St. Mary's and the lakes"][:groups]
    cases = Cases(truth, scores, groups=Groups(names, index))
    return Lab(
        load=lambda _: cases,
        stops=stops_for([cases.sweep]),
        threshold=5,
        cards=("fpr", "fnr", "precision", "f1"),
        extras=("groups", "intervals"),
    )


def forecasts():
    """Eleven distinct chances."""
    rng = np.random.default_rng(0)
    chances = rng.binomial(10, rng.beta(1, 2, 346)) / 10
    cases = Cases(rng.random(346) < chances**1.5, chances)
    return Lab(load=lambda _: cases, extras=("calibration", "intervals"))


@cache
def _folder_with_page():
    first, details = populations().split([INBOX_PLACE["settings"], TOWN_PLACE["settings"]])
    payloads = {"first": first, "details": details, "populations": first | {"details": details}}
    payloads |= {"two": ratings().payload(), "eight": ratings(8).payload(), "rain": forecasts().payload()}
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    Path(folder.name, "labs.html").write_text(page_of(payloads), encoding="utf-8")
    return folder


def page_of(payloads):
    """The page's `mountOne(name)` mounts one of these payloads as `lab`."""
    with patch.dict(
        browser_code.modules(), {"labs-alone/page.js": bundler.parse("labs-alone/page.js", _PAGE)}
    ):
        return offline_page("labs-alone", payloads, "Labs")


def lab_page(new_page, name="populations", options="{}", **browser):
    """A new visitor's page with one of these labs on it. `options` is JavaScript."""
    page = new_page(**browser)
    page.goto(Path(_folder_with_page().name, "labs.html").as_uri())
    page.wait_for_function("'mountOne' in window")
    page.evaluate(f"void mountOne('{name}', {options})")
    return page
