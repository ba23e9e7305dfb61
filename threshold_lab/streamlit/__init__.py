"""The lab and the lessons as elements of a Streamlit app.

`lab` and `lesson` work in any app. `page` shows this app's other pages, which need its routes.
"""

from ._lab import lab
from ._pages import lesson, page

__all__ = ["lab", "lesson", "page"]
