"""The page that steps through a search."""

import html

from ._sources import Path


class Lesson:
    """A web page that steps through a real search. A notebook shows it in place.

    `html` is the whole page, which needs no network.
    """

    __module__ = "gavotte"

    def __init__(self, page: str) -> None:
        self.html = page

    def save(self, path: Path) -> None:
        """Writes the page to a file, for any browser."""
        with open(path, "w", encoding="utf-8", newline="") as file:
            file.write(self.html)

    def __repr__(self) -> str:
        return "<gavotte.Lesson: show it in a notebook, or save() it>"

    # A frame keeps the page's styles, keys and script apart from the notebook's.
    def _repr_html_(self) -> str:
        return (
            '<iframe title="A search, step by step" sandbox="allow-scripts" '
            f'style="width: 100%; height: 760px; border: 0" srcdoc="{html.escape(self.html)}">'
            "</iframe>"
        )
