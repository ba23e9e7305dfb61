"""What a feature tells the app about its page: where it is, what it opens with, and what it may ask."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from typing_extensions import TypedDict

if TYPE_CHECKING:
    from threshold_lab.lesson.catalogue import Catalogue

Menu = Literal["top", "more"]


@dataclass(frozen=True, kw_only=True)
class Page:
    """`web/<module>/page.js` mounts what `data` gives.

    Each of `requests` is a plain function that the browser calls by its name. Its `params` are checked
    against their annotation. It may also take the `catalogue`, and an uploaded `file`.

    A page with `html` is a document of its own, outside Streamlit. A page that `yields_address` came
    after instructors could name their lessons: it moves aside for a lesson of the same name.
    """

    slug: str
    title: str
    module: str
    menu: Menu | None = None
    summary: str = ""
    data: Callable[["Catalogue"], Mapping[str, object]] = lambda catalogue: {}
    requests: Sequence[Callable[..., Any]] = ()
    html: Callable[[], str] | None = None
    yields_address: bool = False

    @property
    def entry(self) -> str:
        return f"{self.module}/page.js"


@dataclass(frozen=True)
class Download:
    """An answer that reaches the browser as a `File`."""

    name: str
    media_type: str
    content: bytes


class PageLink(TypedDict):
    """A page as others link to it. `slug` is its address, which is its `name` unless a lesson has that."""

    name: str
    slug: str
    title: str
    menu: Menu | None
    summary: str


class PackedCode(TypedDict):
    """The browser's code as base64, all but the font gzipped. `plotly` is empty where no chart is drawn."""

    script: str
    styles: str
    plotly: str
    font: str


class ServedSite(TypedDict):
    """What a page is told of the server behind it.

    `assets` is the address of the browser's code. `addresses` are those of all lessons and pages, and
    `standalone` those of the pages that are documents of their own.
    """

    assets: str
    pages: list[PageLink]
    addresses: list[str]
    standalone: list[str]


class Mistakes(TypedDict):
    """What the page of a broken lesson shows."""

    lines: list[str]
