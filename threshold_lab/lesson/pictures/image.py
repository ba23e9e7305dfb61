"""A picture file from the lesson's folder."""

from typing_extensions import TypedDict

from threshold_lab.tasks.fields import Text

from .context import BaseSpec, Context


class Spec(BaseSpec):
    file: Text
    alt: Text


class ImagePicture(TypedDict):
    source: str
    alt: str


def build(spec: Spec, context: Context) -> ImagePicture:
    return {"source": context.file.image(spec.file), "alt": context.writer.plain(spec.alt)}
