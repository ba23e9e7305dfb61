"""Rapid tests along the score axis, with stripes from faint to dark. The lab has all that it needs."""

from .context import BaseSpec, Context

Spec = BaseSpec


def build(spec: Spec, context: Context) -> dict[str, object]:
    context.require_lab()
    return {}
