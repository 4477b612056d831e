"""Files and strings, as the bytes that the library reads."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from ._errors import ParseError, add_place

Path = str | os.PathLike[str]


@contextmanager
def open_file(path: Path) -> Iterator[BinaryIO]:
    """A ParseError that is raised meanwhile gets the file's name."""
    with open(os.fspath(path), "rb") as file:
        try:
            yield file
        except ParseError as error:
            add_place(os.fspath(path), error)
            raise


def open_text(text: str | bytes) -> BinaryIO:
    if isinstance(text, str):
        return io.BytesIO(text.encode(errors="backslashreplace"))
    if isinstance(text, bytes):
        return io.BytesIO(text)
    raise TypeError(f"the text must be a str or bytes, not {type(text).__name__}")
