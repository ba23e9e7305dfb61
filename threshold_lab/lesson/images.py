"""Picture files in a lesson's folder. Each goes into the page itself, so it shows wherever the page does."""

import base64
import re
from pathlib import Path
from xml.etree import ElementTree

from threshold_lab.errors import Refusal

FILE_LIMIT = 500_000
LESSON_LIMIT = 2_000_000

_SIGNATURES = {
    "png": rb"\x89PNG\r\n\x1a\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF.{4}WEBP",
}
_SVG = "{http://www.w3.org/2000/svg}"


class Images:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._sizes: dict[tuple[object, str], int] = {}

    def source(self, name: str, use: object) -> str:
        """The file as a `data:` address. Each `use` of it counts towards the lesson's limit."""
        path = self._find(name)
        if (size := path.stat().st_size) > FILE_LIMIT:
            raise Refusal(
                f"the picture '{name}' is over the limit of {FILE_LIMIT // 1000} kB. Save it smaller"
            )
        if sum((sizes := self._sizes | {(use, name): size}).values()) > LESSON_LIMIT:
            limit = f"{LESSON_LIMIT // 1_000_000} MB"
            raise Refusal(
                f"with '{name}', the lesson's pictures are over the limit of {limit}. Save them smaller"
            )
        self._sizes = sizes
        try:
            content = path.read_bytes()
        except OSError as error:
            raise Refusal(f"the picture '{name}' cannot be read: {error.strerror}") from None
        return f"data:image/{_format(name, content)};base64,{base64.b64encode(content).decode()}"

    def _find(self, name: str) -> Path:
        fix = "Put the file in the lesson's folder, and give its name"
        if re.match(r"[a-zA-Z][\w+.-]+:|//", name):
            raise Refusal(f"the picture '{name[:80]}' is an address, and a lesson fetches nothing. {fix}")
        try:
            path = (self._folder / name).resolve()
            exists = path.is_file()
        except (OSError, ValueError, RuntimeError):  # Too long a name, a null in it, or a loop of links.
            raise Refusal(f"'{name[:80]}' cannot be the name of a picture. {fix}") from None
        if not path.is_relative_to(self._folder):
            raise Refusal(f"the picture '{name}' is outside the lesson's folder. {fix}")
        # The cache does not watch hidden files.
        if any(part.startswith(".") for part in path.relative_to(self._folder).parts):
            raise Refusal(f"the picture '{name}' is a hidden file. Take the dot off its name")
        if not exists:
            raise Refusal(f"there is no picture '{name}'. {fix}")
        return path


def _format(name: str, content: bytes) -> str:
    for known, signature in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            return known
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise Refusal(f"'{name}' is not a readable PNG, JPEG, GIF, WebP or SVG. Save it as one") from None
    if root.tag != f"{_SVG}svg":
        raise Refusal(
            f"'{name}' is not an SVG that browsers draw. Start it with <svg xmlns=\"{_SVG[1:-1]}\">"
        )
    # Inside an <img> a browser runs no script and fetches nothing, so these parts would be missing.
    for node in root.iter():
        tag = node.tag.rpartition("}")[2]
        attributes = {key.rpartition("}")[2]: value for key, value in node.attrib.items()}
        if tag == "script" or any(key.startswith("on") for key in attributes):
            raise Refusal(f"the picture '{name}' holds a script, which is never run. Save it as a plain SVG")
        if tag in ("image", "use") and not attributes.get("href", "#").startswith(("#", "data:")):
            raise Refusal(
                f"the picture '{name}' links to another file, which is never fetched. Embed that file"
            )
    return "svg+xml"
