"""The lab's cases as a frequency tree: split by the actual class, and then by the prediction."""

from typing import Literal

from typing_extensions import TypedDict

from .context import BaseSpec, Context


class Spec(BaseSpec):
    gather: Literal["flagged", "cleared"] = "flagged"
    blank: Literal["nothing", "result", "everything"] = "nothing"


class TreePicture(TypedDict):
    """The cases in `gather` meet at the foot of the tree. `blank` is kept back until the answer."""

    gather: Literal["flagged", "cleared"]
    blank: Literal["nothing", "result", "everything"]


def build(spec: Spec, context: Context) -> TreePicture:
    context.require_lab()
    return {"gather": spec.gather, "blank": spec.blank}
