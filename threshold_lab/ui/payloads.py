"""What the app's host is told in the browser."""

from typing_extensions import TypedDict

from threshold_lab.page import PageLink


class StreamlitFiles(TypedDict):
    script: str
    styles: str


class SiteData(TypedDict):
    """`standalone` holds the addresses of pages that are documents of their own."""

    pages: list[PageLink]
    standalone: list[str]
    streamlit: StreamlitFiles


class OpenedPage(TypedDict):
    title: str
    module: str
    assets: str
    data: object


class Mistakes(TypedDict):
    lines: list[str]
