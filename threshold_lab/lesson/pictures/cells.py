"""The lab's confusion matrix drawn large: with names on its cells, its totals, or a printout beside it."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing import Annotated, Literal

from typing_extensions import TypedDict

from threshold_lab.lab.glossary import CELLS, COUNTS
from threshold_lab.tasks.fields import Text, one_of

from .context import BaseSpec, Context


class Spec(BaseSpec):
    show: Literal["dots", "totals", "printout"] = "dots"
    names: dict[Annotated[str, one_of(CELLS)], Text] = {}
    blank: list[Annotated[str, one_of(COUNTS)]] = []


class CellsPicture(TypedDict):
    """The counts in `blank` are kept back until the step's question is answered."""

    show: Literal["dots", "totals", "printout"]
    names: dict[str, str]
    blank: list[str]


def build(spec: Spec, context: Context) -> CellsPicture:
    context.require_lab()
    return {"show": spec.show, "names": spec.names, "blank": spec.blank}
