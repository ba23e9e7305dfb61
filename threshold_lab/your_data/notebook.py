"""The lab in a notebook's cell: the page's own findings, carried by a widget in place of a server."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from numpy.typing import ArrayLike

from threshold_lab import browser_code
from threshold_lab.errors import Refusal
from threshold_lab.wire import Packed

from .analysis import Analysis
from .downloads import offline_copy
from .opening import checked_threshold, open_arrays, warn_if_off_scale
from .payloads import DecisionSettings


def show(
    y_true: ArrayLike,
    y_score: ArrayLike | Mapping[Any, ArrayLike],
    *,
    positive: object = None,
    groups: ArrayLike | None = None,
    threshold: float | None = None,
    title: str | None = None,
    words: Mapping[str, Any] | None = None,
) -> "NotebookLab":
    """The live lab for your predictions, shown when it is the last line of a notebook's cell.

    Parameters
    ----------
    y_true
        The true class of each case: an array, a list or a Series.
    y_score
        A score for each case, higher meaning more likely positive; or all of ``predict_proba``'s columns;
        or a dict of either, to compare models by name.
    positive
        The positive class. It may be left out for 0/1, -1/1 and true/false.
    groups
        The group of each case, to see the groups side by side.
    threshold
        Where the slider starts. By default 0.5 for probabilities, and 0 for scores of both signs.
    title
        A heading above the lab and on its saved copy.
    words
        Your names for things, with the keys of a lesson's ``words``: ``{"cases": "loans", "fp": "good
        customers refused"}``.

    Returns
    -------
    The lab. Its ``threshold`` follows the slider, and ``save(path)`` writes an offline copy.

    Examples
    --------
    >>> lab = show([0, 1, 1, 0], [0.1, 0.8, 0.4, 0.6], threshold=0.3)
    >>> lab.threshold
    0.3
    """
    analysis, settings = open_arrays(
        y_true, y_score, positive=positive, groups=groups, threshold=threshold, title=title, words=words
    )
    return NotebookLab(analysis, settings)


class NotebookLab(anywidget.AnyWidget):
    """What `show` returns. `threshold` is that of the model on show: set it to move the slider."""

    _esm = f"export default {browser_code.inline('hosts/notebook-loader.js')}"
    _code: Any = traitlets.Dict().tag(sync=True)
    _findings = traitlets.Unicode().tag(sync=True)
    # Where the lab stands. The browser writes it after each move.
    _settings: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, analysis: Analysis, settings: DecisionSettings) -> None:
        self._analysis, self._edition = analysis, 0
        super().__init__(_code=browser_code.packed("hosts/notebook.js"), **self._judged(settings))
        self.on_msg(self._answer)

    @property
    def threshold(self) -> float:
        return float(self._settings["thresholds"][self._settings["model"]])

    @threshold.setter
    def threshold(self, value: float) -> None:
        moved = {self._settings["model"]: checked_threshold(value)}
        warn_if_off_scale(self._analysis, moved)
        thresholds = self._settings["thresholds"] | moved
        self._take(self._settings | {"thresholds": thresholds, "goal": None, "group_thresholds": None})

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the lab, where it stands now, as one HTML file that needs no Python and no network."""
        file = Path(path).expanduser()
        if not file.parent.is_dir():
            raise FileNotFoundError(
                f"There is no folder {str(file.parent)!r} to save {file.name!r} in. "
                "Create it, or pass another path."
            )
        file.write_text(offline_copy(self._analysis, self._settings), encoding="utf-8")

    def __repr__(self) -> str:
        return (
            f"<Threshold Lab: {self._analysis.predictions.n:,} cases at the threshold {self.threshold}. "
            "Where no lab is shown, .save('lab.html') writes it as a file.>"
        )

    def _judged(self, settings: DecisionSettings) -> dict[str, Any]:
        findings = self._analysis.findings(settings)
        # The browser hears only of a change, and the same findings may be wanted again after a drag.
        self._edition += 1
        return {"_settings": findings["settings"], "_findings": Packed([self._edition, findings]).as_text()}

    def _take(self, settings: DecisionSettings) -> None:
        with self.hold_sync():
            for name, value in self._judged(settings).items():
                setattr(self, name, value)

    def _answer(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        refusal: str | None = "Python could not work that out."
        try:
            self._take(request["settings"])
            refusal = None
        except Refusal as error:
            refusal = str(error)
        finally:
            self.send({"id": request["id"], "refusal": refusal})
