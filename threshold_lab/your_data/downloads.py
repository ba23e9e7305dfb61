"""The files that a user can take away. Each is made for the settings that comes with the request."""

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.page import Download
from threshold_lab.publish.offline import offline_page

from .analysis import Analysis
from .finder import settled
from .payloads import DecisionSettings, DownloadKind, DownloadOffer, Findings, YourDataPage
from .sample import NOTE as SIMULATED

TABLE_ROWS = 100_000
_IGNORED = {
    "weight": "The file seems to hold weights, which these figures ignore.",
    "split": "The file seems to hold several splits, which these figures pool.",
}


def _is_sampled(findings: Findings) -> bool:
    """Whether the browser holds only some of the cases."""
    scores = findings["scores"]
    return bool(scores and not all(variant["complete"] for variant in scores["lab"]["variants"].values()))


def _held(findings: Findings) -> str:
    if not findings["scores"]:
        return "the counts"
    return "a sample of the scores" if _is_sampled(findings) else "the scores"


def offers(analysis: Analysis, findings: Findings) -> list[DownloadOffer]:
    sweeps = analysis.context(findings["settings"]).reporting.sweeps
    labels: dict[DownloadKind, str] = {"figures": "Figures (CSV)"}
    if findings["board"]:
        labels["classes"] = "Class table (CSV)"
    if sweeps:
        most = TABLE_ROWS // len(sweeps)
        thinned = any(len(swept.thresholds) > most for swept in sweeps.values())
        labels["thresholds"] = f"Threshold table (CSV{f', {most:,} thresholds' if thinned else ''})"
    if _is_sampled(findings):
        # The lab offers this itself wherever the browser holds every case.
        labels["scores"] = "Download scores"
    labels["copy"] = f"Offline copy (holds {_held(findings)})"
    return [{"kind": kind, "label": label} for kind, label in labels.items()]


def download(analysis: Analysis, settings: DecisionSettings, kind: DownloadKind) -> Download:
    context = analysis.context(settings)
    if kind == "copy":
        name = f"my-predictions{context.file_suffix}.html"
        return Download(name, "text/html", offline_copy(analysis, settings).encode())
    settings, _ = settled(context, settings)
    shown, stakes = context.reporting, context.stakes
    if kind == "figures":
        text = reader.figures_csv(
            shown,
            settings.get("thresholds"),
            stakes=stakes,
            group_thresholds=settings.get("group_thresholds"),
        )
    elif kind == "classes" and shown.choice.positive is None:
        text = reader.classes_csv(shown)
    elif kind == "thresholds" and shown.scores:
        expected = reader.at_prevalence(shown, stakes.prevalence)
        text = reader.threshold_csv(expected, most=TABLE_ROWS // len(shown.scores))
    elif kind == "scores" and shown.scores:
        text = reader.scores_csv(reader.at_prevalence(shown, stakes.prevalence), settings["model"])
    else:
        raise Refusal("These columns give no such table.")
    return Download(f"{kind}{context.file_suffix}.csv", "text/csv", text.encode())


def offline_copy(analysis: Analysis, settings: DecisionSettings) -> str:
    """The lab as one file, opening where it stands now."""
    findings = analysis.findings(settings, scores_only=True)
    # The copy's own heading shows the title.
    findings["name"], findings["title"] = findings["title"] or findings["name"], None
    choice = analysis.predictions.choice
    # The other notes may name other sheets and columns.
    findings["notes"] = [note for note in analysis.notes if note == SIMULATED]
    findings["cautions"][:0] = [_IGNORED[role] for role in choice.unused if role in _IGNORED]
    beside = " with each case’s group" if findings["scores"] and choice.group else ""
    about = (
        f"This file holds {_held(findings)}{beside}, and no column that its figures do not use. "
        "Share it as you would them. The figures count every case."
    )
    data: YourDataPage = {"copy": {"findings": findings, "about": about}}
    return offline_page("your_data", data, findings["name"])
