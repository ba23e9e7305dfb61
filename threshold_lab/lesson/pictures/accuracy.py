"""Two accuracy bars, the lab's and a rival's, each beside the positives that it catches."""

from typing_extensions import TypedDict

from threshold_lab.lab.figures import figures
from threshold_lab.tasks.fields import Name, Text

from .context import BaseSpec, Context


class Spec(BaseSpec):
    of: Name
    names: tuple[Text, Text] = ("This model", "Its rival")


class AccuracyPicture(TypedDict):
    names: list[str]
    rival: dict[str, float | None]


def build(spec: Spec, context: Context) -> AccuracyPicture:
    context.require_lab()
    found = figures(context.counts(spec.of))
    drawn = ("accuracy", "n", "positives", "tp", "fn", "fp", "tn")
    return {"names": list(spec.names), "rival": {key: found[key] for key in drawn}}
