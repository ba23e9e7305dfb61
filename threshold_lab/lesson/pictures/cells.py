"""The lab's confusion matrix drawn large: with its totals, or beside scikit-learn's printout."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing import Annotated, Literal

from typing_extensions import TypedDict

from threshold_lab.lab.glossary import COUNTS
from threshold_lab.tasks.fields import one_of

from .context import BaseSpec, Context


class Spec(BaseSpec):
    show: Literal["totals", "printout"] = "totals"
    blank: list[Annotated[str, one_of(COUNTS)]] = []


class CellsPicture(TypedDict):
    """The counts in `blank` are kept back until the step's question is answered."""

    show: Literal["totals", "printout"]
    blank: list[str]


def build(spec: Spec, context: Context) -> CellsPicture:
    context.require_lab()
    return {"show": spec.show, "blank": spec.blank}
