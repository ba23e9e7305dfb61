"""Precision, recall, their plain average and F1 as bars. The lab already has every figure."""

from .context import BaseSpec, Context

Spec = BaseSpec


def build(spec: Spec, context: Context) -> dict[str, object]:
    context.require_lab()
    return {}
