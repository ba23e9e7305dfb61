"""The pictures that a step can show. Each kind has a module here, and one in `web/lesson/pictures/`.

A kind's module has a `Spec`, which is its fields in `lesson.yaml`, a TypedDict for what the browser gets,
and `build(spec, context)`, which makes one from the other.
"""

from importlib import import_module
from typing import cast

from threshold_lab.errors import unknown
from threshold_lab.lesson.payloads import StepPicture
from threshold_lab.lesson.schema import PictureSpec

from .context import Context

# One to a line, in alphabetical order. List each in `web/lesson/pictures.js` too.
KINDS = (
    "accuracy",
    "cells",
    "compare",
    "expected_costs",
    "folds",
    "image",
    "inbox",
    "matrix",
    "means",
    "neighbours",
    "pairgrid",
    "pairs",
    "results",
    "strips",
    "tradeoff",
    "tree",
)


def compile_picture(spec: PictureSpec, context: Context) -> StepPicture:
    if spec.kind not in KINDS:
        raise unknown("kind of picture called", spec.kind, list(KINDS))
    kind = import_module(f"{__name__}.{spec.kind}")
    own_spec = context.file.validated(kind.Spec, spec.model_dump(exclude_none=True))
    common = {"kind": spec.kind, "caption": context.writer.inline(spec.caption or "")}
    return cast(StepPicture, common | kind.build(own_spec, context))
