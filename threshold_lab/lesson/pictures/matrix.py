"""A fact's confusion matrix, with some metrics worked out from it."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing_extensions import TypedDict

from threshold_lab.lab.figures import worked
from threshold_lab.lab.payloads import Worked
from threshold_lab.lesson.populations import swapped
from threshold_lab.tasks.fields import MetricName

from .context import BaseSpec, Context


class Spec(BaseSpec):
    metrics: list[MetricName] = []
    swap: bool = False
    opens_swapped: bool = False


class MatrixPicture(TypedDict):
    """With two `sides`, a button swaps the classes."""

    sides: list[Worked]
    metrics: list[str]


def build(spec: Spec, context: Context) -> MatrixPicture:
    counts, words = context.counts(spec.of), context.writer.words
    sides = [worked(counts, words), worked(counts.swapped(), swapped(words))]
    if spec.opens_swapped:
        sides.reverse()
    return {"sides": sides[: 1 + spec.swap], "metrics": spec.metrics}
