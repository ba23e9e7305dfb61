"""The kinds of task. Each has one module here, and one of the same name in `web/tasks/kinds/`."""

from typing import Annotated, get_args

from pydantic import Field

from threshold_lab.tasks.kind import TaskKind
from threshold_lab.tasks.payloads import Task

from . import choose, find, number, open, predict, several, trace, write

_Listed = (
    choose.Choose
    | several.Several
    | predict.Predict
    | open.Open
    | write.Write
    | number.Number
    | number.Tree
    | find.Find
    | trace.Trace
)

TaskSpec = Annotated[_Listed, Field(discriminator="kind")]
KINDS: dict[str, type[TaskKind]] = {
    get_args(kind.model_fields["kind"].annotation)[0]: kind for kind in get_args(_Listed)
}


def kind_of(task: Task) -> type[TaskKind]:
    return KINDS[task["kind"]]
