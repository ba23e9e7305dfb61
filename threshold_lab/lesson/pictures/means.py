"""Precision, recall, their plain average and F1 as bars. The lab already has every figure."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing import Literal

from typing_extensions import TypedDict

from .context import BaseSpec, Context


class Spec(BaseSpec):
    after_answer: list[Literal["precision", "recall", "plain_mean", "f1"]] = []


class MeansPicture(TypedDict):
    after_answer: list[str]


def build(spec: Spec, context: Context) -> MeansPicture:
    context.require_lab()
    return {"after_answer": list(spec.after_answer)}
