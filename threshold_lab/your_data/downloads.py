"""The files that a visitor can take away. Each is made only when it is asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from threshold_lab import formatting
from threshold_lab import predictions as reader
from threshold_lab.publish.offline import offline_page

from .analysis import Analysis
from .workspace import Workspace

TABLE_ROWS = 100_000


@dataclass(frozen=True)
class Download:
    label: str
    file_name: str
    make: Callable[[], str]


def downloads(workspace: Workspace) -> list[Download]:
    if not (analysis := workspace.analysis):
        return []
    predictions = analysis.predictions
    offered = [
        Download("Figures (CSV)", "figures.csv", lambda: reader.figures_csv(predictions, workspace.threshold))
    ]
    if predictions.choice.positive is None:
        offered.append(Download("Class table (CSV)", "classes.csv", partial(reader.classes_csv, predictions)))
    if analysis.models:
        most = TABLE_ROWS // len(analysis.models)
        thinned = any(len(swept.thresholds) > most for swept in predictions.sweeps.values())
        label = f"Threshold table (CSV{f', {most:,} thresholds' if thinned else ''})"
        offered.append(
            Download(label, "thresholds.csv", partial(reader.threshold_csv, predictions, most=most))
        )
    if analysis.is_sampled:
        # The lab offers this itself wherever the browser holds every case.
        offered.append(
            Download(
                "Download scores", "scores.csv", lambda: reader.scores_csv(predictions, workspace.model_name)
            )
        )
    label = f"Offline copy (holds {_held(analysis)})"
    return [*offered, Download(label, "my-predictions.html", partial(offline_copy, workspace, analysis))]


def _held(analysis: Analysis) -> str:
    if not analysis.models:
        return "the counts"
    return "a sample of the scores" if analysis.is_sampled else "the scores"


def offline_copy(workspace: Workspace, analysis: Analysis) -> str:
    """The lab as one file, opening where it stands now."""
    with workspace.lock:
        about = (
            f"This file holds {_held(analysis)}, and none of the other columns. Share it as you would them."
        )
        if (threshold := workspace.threshold) is None:
            view = analysis.without_scores
        else:
            stops = analysis.stops.including([threshold])
            view = workspace.scores_view(analysis, stops, analysis.lab(stops, scores_only=True))
            about += (
                f" Its figures count every case. Any warning is about “{workspace.model_name}” "
                f"at the threshold {formatting.threshold(threshold)}."
            )
        return offline_page("your_data", view | {"summary": workspace.summary(), "about": about}, "Your data")
