"""What Python gives our Streamlit component, and what it hears back."""

from typing import Literal

from typing_extensions import TypedDict

from threshold_lab.page import PackedCode, ServedSite
from threshold_lab.your_data.payloads import DecisionSettings


class CodeElement(TypedDict):
    """An invisible element that brings the browser's code to an app without our routes."""

    kind: Literal["code"]
    entry: str
    code: PackedCode


class PageElement(TypedDict):
    """`content` is a packed `PageElementContent`. The page is mounted again only when `digest` changes."""

    kind: Literal["page"]
    entry: str
    site: ServedSite | None
    digest: str
    content: str


class PageElementContent(TypedDict):
    """With `answers`, the page asks nothing of a server: each request gets its entry there."""

    data: object
    answers: dict[str, object] | None


class LabElement(TypedDict):
    """`findings` are packed. The lab is drawn again only when `edition` changes.

    `heard` is the `id` of the last report that Python has read, and `refusal` says why it was not taken.
    `asked` is as in the last `LabReport` that was taken.
    """

    kind: Literal["lab"]
    entry: str
    site: ServedSite | None
    edition: str
    findings: str
    heard: int
    asked: int
    refusal: str | None


class LabReport(TypedDict):
    """Where a lab stands. `asked` is the `id` of the last report that needed new findings."""

    id: int
    asked: int
    settings: DecisionSettings
