"""What a notebook shows."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from kit import pairings

import gavotte
from gavotte import pack, sudoku

MARKUP = '"></script><b>'


def tags_in(text):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(text)
    return tags


def test_a_packing_is_a_picture():
    svg = ElementTree.fromstring(pack.solve("1x2", "a<b&c:\n##")._repr_svg_())
    assert svg.tag == "{http://www.w3.org/2000/svg}svg"
    assert "a<b&c" in "".join(svg.itertext())


@pytest.mark.parametrize(
    ("lesson", "word"),
    [
        (lambda: gavotte.lesson({"Alpha": [MARKUP, 2], MARKUP: [3]}), "Alpha"),
        (lambda: gavotte.lesson([[("north", 1)]]), "north,1"),
        (lambda: sudoku.lesson("3.....2...3...42"), "Sudoku"),
        (lambda: pack.lesson("2x2", "twin 2\n##"), "twin"),
    ],
)
def test_a_lesson_is_its_page_in_a_frame(lesson, word, tmp_path):
    page = lesson()
    [(tag, attributes)] = tags_in(page._repr_html_())
    assert (tag, attributes["srcdoc"]) == ("iframe", page.html)
    assert word in page.html and MARKUP not in page.html
    page.save(tmp_path / "page.html")
    assert (tmp_path / "page.html").read_bytes() == page.html.encode()


def test_the_lesson_of_an_endless_search_ends_and_says_so():
    assert '"ending":"stopped"' in gavotte.lesson(pairings(41)).html
