"""The pages that --html writes. Above all, each picture must agree with its sentence."""

import itertools
import re

import pytest
from conftest import DESKTOP, PHONE, SENTENCE_FITS
from selenium.webdriver import Keys

MARKUP = "</script><img/src=x>"
SEARCHES = {
    "sudoku": (["sudoku", "examples/hard.txt"], ""),
    "killer": (["sudoku", "--variant", "anti-king"], "cage 7 r1c1 r1c2\nempty 6"),
    "seven": (["solve", "--all", "examples/seven-items.dlx"], ""),
    "colours": (["solve", "--all"], "a 1:2|b | x\na x:red\na b x:blue\nb x:red\nb x:blue\nb\n"),
    "open bounds": (["solve", "--all"], "0|a 1:|b\na b\nb\nb\n"),
    "markup": (["solve"], f"2|{MARKUP} b | x\n{MARKUP} x:1\n{MARKUP} b x:2\n{MARKUP} x:2\nb\n"),
    "long names": (["solve"], "{0}\n{0}\n{0}\n".format("W" * 150)),
    "pentominoes": (["pack", "--board", "6x10", "--pieces", "pentominoes"], ""),
    "hexagons": (["pack", "--board", "hexagon:2", "--pieces", "-"], "A\n# #\n #\nB 2\n# #\n"),
    "triangles": (["pack", "--board", "triangle:2", "--pieces", "-"], "T\n ^\n^v^\n"),
    "soma": (["pack", "--board", "3x3x3", "--pieces", "soma"], ""),
}
SENTENCE = "all('#sentence')[0].textContent"


@pytest.fixture(scope="session")
def addresses(gavotte, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for name, (arguments, text) in SEARCHES.items():
        gavotte(*arguments, "--html", folder / f"{name}.html", text=text)
    return {name: (folder / f"{name}.html").as_uri() for name in SEARCHES}


@pytest.fixture
def show(page, addresses):
    return lambda name, size=DESKTOP: page.open(addresses[name], size)


def pictures(page):
    return page.run(
        """const views = [...document.querySelectorAll('#puzzle, #links, #tree, #sentence')];
        return [document.querySelector('canvas').toDataURL(), ...views.map((e) => e.innerHTML)];"""
    )


def shown_candidates(state):
    """JavaScript for the candidates that match a selector, as "5 in r3c7"."""
    return f"""all('.candidate{state}').filter((e) => e.textContent).map((e) => {{
        const cell = Number(e.parentNode.dataset.item);
        return `${{e.textContent}} in r${{Math.floor(cell / 9) + 1}}c${{cell % 9 + 1}}`;
    }})"""


# ---- Every page


@pytest.mark.parametrize("name", ["sudoku", "colours", "pentominoes"])
def test_stepping_back_restores_every_view(page, show, name):
    show(name)
    for _level in ["choices", "links"]:
        seen = []
        for _ in range(12):
            seen.append(pictures(page))
            page.press(Keys.RIGHT)
        assert len({tuple(views) for views in seen}) == 12
        for before in reversed(seen):
            page.press(Keys.LEFT)
            assert pictures(page) == before
        page.press(Keys.END, Keys.HOME)
        assert pictures(page) == seen[0]
        page.press("l")


def test_a_page_says_how_it_was_made_and_how_far_it_searched(page, show):
    show("sudoku")
    assert "gavotte sudoku hard.txt --html sudoku.html" in page.text("#origin")
    assert page.text("#summary").startswith("The search stops at its first solution: 23 guesses")
    assert not re.search("row|column", page.text("#sentence"))
    show("seven")
    assert page.text("#summary").startswith("The whole search finds 1 solution")


def test_names_stay_text(page, show):
    show("markup")
    page.press(Keys.END)
    assert page.texts(".chip.taken")[0] == f"{{{MARKUP} b x:2}}"
    assert page.texts("img") == []


# ---- Sudoku


def test_the_candidates_agree_with_every_sentence(page, show, gavotte):
    show("sudoku")
    live, bold = shown_candidates(":not(.struck)"), shown_candidates(".now")
    steps = page.at_every_step(f"[{SENTENCE}, {live}, {bold}, all('.cell.now').length]")
    checked = set()
    for (_, before, _, _), (sentence, after, lit, cells) in itertools.pairwise(steps):
        if left := re.match(r"(.*?) has (no|one|\d) (digit|place)s? left", sentence):
            assert len(lit) == int({"no": 0, "one": 1}.get(left[2], left[2])), sentence
            assert cells == (9 if left[3] == "place" else 1), sentence
            checked.add(left[3])
        elif taken := re.match(r"(Take|Guess \d of \d:) (\d in r\dc\d)", sentence):
            assert taken[2] in before, sentence
            checked.add(taken[1])
        elif undone := re.match(r"Undo the guess (\d in r\dc\d)", sentence):
            assert undone[1] not in after, sentence
            checked.add("undo")
    assert checked >= {"digit", "place", "Take", "Guess 1 of 2:", "Guess 2 of 2:", "undo"}
    assert "".join(page.texts(".digit")) == gavotte("sudoku", "examples/hard.txt").strip()


def test_a_variant_shows_its_clues_and_names_its_rules(page, show):
    show("killer")
    assert "%3E7%3C" in page.find("image.clues").get_dom_attribute("href")
    assert "anti-king" in page.text("#puzzle-key")
    assert page.texts(".ruler text") == [f"{way}{at}" for way in "rc" for at in range(1, 7)]


# ---- Colours and multiplicities


def test_bounds_and_colours_are_shown_and_explained(page, show):
    show("colours")
    assert page.texts(".chip small") == ["has 0 of 1–2", "secondary"]
    page.press("s")
    assert page.text("#sentence").startswith("Every item has all that it needs")
    for view in [".chip small", "#links .head text"]:
        assert {"has 2 of 1–2 ✓", "colour red"} <= set(page.texts(view))
    page.press(Keys.HOME, "l")
    story = " ".join(page.at_every_step(SENTENCE))
    assert "“x” has the colour red, and this option gives it blue" in story
    assert "do without {b}, since every way with it has been tried" in story
    assert "holds “x”" not in story


def test_an_option_of_an_item_that_allows_none_is_never_offered(page, show):
    show("open bounds")
    assert page.texts(".chip small") == ["has 0 of 0 ✓", "has 0 of 1+"]
    assert page.texts(".chip.gone")[-1] == "{a b}"


# ---- The links


def test_the_heads_point_as_a_ring_must_at_every_step(page, show):
    show("seven")
    page.press("l")
    pointers = "all('.arrow.{}').map((e) => [e.dataset.from, e.dataset.to].map(Number))"
    covered = "all('.head.removed').map((e) => Number(e.dataset.item))"
    root = 7
    steps = page.at_every_step(
        f"[{pointers.format('right')}, {pointers.format('left')}, {covered}]"
    )
    for rights, lefts, gone in steps:
        ring = [root, *(head for head in range(7) if head not in gone), root]
        assert [dict(rights)[head] for head in ring[:-1]] == ring[1:]
        assert [dict(lefts)[head] for head in ring[1:]] == ring[:-1]
        assert len(rights) == len(lefts) == 8
    assert max(len(gone) for _, _, gone in steps) == 7


def test_an_arrowhead_has_the_colour_of_its_line(page, show):
    show("seven")
    page.press("l", Keys.RIGHT * 4)
    colours = page.run(
        """return [...document.querySelectorAll('.arrow')].map(({children: [line, head]}) =>
          [getComputedStyle(line).stroke, getComputedStyle(head).fill]);"""
    )
    assert all(line == head for line, head in colours)
    assert len({line for line, _ in colours}) == 3


def test_pointing_at_a_cell_during_an_unlink_shows_its_nodes(page, show):
    show("sudoku")
    page.press("l", Keys.RIGHT * 4)
    assert page.text("#sentence").startswith("Unlink")
    x, y = page.centre_of(".cell", 0)
    page.point([x + 18, y + 18])
    assert page.texts("#links .label") == ["1 in r1c1", "5 in r1c1", "6 in r1c1"]


def test_cut_options_say_so_and_their_names_differ(page, show):
    show("pentominoes")
    labels = "all('#links .label').map((e) => e.textContent)"
    counts = "all('text.more').reduce((sum, e) => sum + Number(e.textContent), all('.node').length)"
    for names, nodes in page.at_every_step(f"[{labels}, {counts}]", most=30):
        assert len(set(names)) == len(names)
        assert nodes == 6 * len(names)


# ---- The matrix


def options_under_the_pointer(page):
    """Their numbers, as the pointer goes down the middle of the matrix."""
    return page.run(
        """const canvas = document.querySelector('canvas'), found = new Set();
        const {left, top, width, height} = canvas.getBoundingClientRect();
        for (let y = 0; y < height; ++y) {
          const spot = {clientX: left + width / 2, clientY: top + y};
          canvas.dispatchEvent(new PointerEvent('pointermove', spot));
          found.add(document.getElementById('pointed').textContent.match(/^option #(\\d+)/)?.[1]);
        }
        return [...found].filter(Boolean).map(Number);"""
    )


def test_each_option_of_a_big_matrix_can_be_pointed_at_once_it_is_zoomed(page, show):
    show("pentominoes")
    page.click("#zoom")
    first = options_under_the_pointer(page)
    assert first == list(range(1, len(first) + 1)) and len(first) > 3
    page.run("document.querySelector('.scroller').scrollTop = 1e6")
    last = options_under_the_pointer(page)
    assert last == list(range(2057 - len(last), 2057)) and len(last) > 3


# ---- The tree


def test_a_click_on_the_tree_goes_to_what_it_shows(page, show):
    show("sudoku")
    page.press(Keys.END)
    label = page.texts("#tree .guess")[2]
    x, y = page.centre_of("#tree .guess", 2)
    page.point([x + 20, y], press=True)
    assert label.split(" +")[0] in page.text("#sentence")
    assert page.text("#pointed") == ""

    page.press(Keys.END)
    page.click(".mark.dead_end")
    assert page.text("#sentence").endswith("so undo that guess.")
    show("seven")
    page.press(Keys.END)
    page.click(".mark.solution")
    assert page.text("#sentence").endswith("this is solution 1.")


# ---- Packing


@pytest.mark.parametrize("name", ["pentominoes", "soma"])
def test_a_long_packing_ends_on_its_solution(page, show, gavotte, name):
    show(name)
    assert "leaves out" in page.text("#summary")
    page.press("s")
    rows = [line.split() for line in gavotte(*SEARCHES[name][0]).strip().splitlines()]
    by_layer = "".join("".join(layer) for layer in zip(*rows, strict=True))
    assert "".join(page.texts(".piece text")) == by_layer
    totals = re.search(r"solution: (.*?)\. ", page.text("#summary"))[1]
    assert page.text("#so-far") == f"So far: {totals}, 1 solution"


def test_the_tray_has_the_shapes_of_the_pieces_that_are_not_on_the_board(page, show):
    show("pentominoes")
    assert len(page.texts(".spare path")) == 60
    letters = "[...new Set(all('{}').map((e) => e.textContent))].sort()"
    steps = page.at_every_step(
        f"[{SENTENCE}, {letters.format('.piece text')}, {letters.format('.spare.used span')}]",
        most=80,
    )
    assert all(placed == used for _, placed, used in steps)
    assert any(sentence.startswith("Undo") for sentence, _, _ in steps)


# The walls are the edges of the pieces, so an edge between two pieces counts twice.
@pytest.mark.parametrize(
    ("name", "cells", "corners", "walls"), [("hexagons", 7, 6, 32), ("triangles", 4, 3, 6)]
)
def test_other_grids_have_their_own_cells_and_walls(page, show, name, cells, corners, walls):
    show(name)
    page.press("s")
    paths = "return [...document.querySelectorAll(arguments[0])].map((e) => e.getAttribute('d'))"
    assert [d.count("L") + 1 for d in page.run(paths, ".piece .area")] == [corners] * cells
    assert page.run(paths, ".wall")[0].count("M") == walls


# ---- The controls


def test_a_control_with_the_focus_keeps_its_keys(page, show):
    show("sudoku")
    page.click("#step")
    page.press(" ")
    assert (page.step(), page.text("#play-label")) == (2, "Play")
    page.run("document.getElementById('speed').focus()")
    page.press("s")
    assert (page.step(), page.find("#speed").get_property("value")) == (2, "0.7")


def test_jumps_go_both_ways_and_the_counts_follow(page, show):
    show("sudoku")
    page.press("dd")
    assert "2 dead ends" in page.text("#so-far")
    page.press_shifted("d")
    assert page.text("#so-far") == "So far: 5 guesses, 31 forced moves, 1 dead end, 0 solutions"
    page.press_shifted("g")
    assert page.text("#sentence").startswith("Guess 1 of 2: 4 in r1c4")
    page.press_shifted("g")
    page.press("g")
    assert page.text("#sentence").startswith("Guess 1 of 2: 4 in r1c4")
    page.press(Keys.HOME, "+", " ")
    page.wait(lambda: page.step() > 2)


# ---- Phones


@pytest.mark.parametrize("name", ["sudoku", "colours", "long names", "soma"])
def test_every_sentence_fits_a_phone(page, show, name):
    show(name, PHONE)
    page.run("scrollTo(0, 300)")
    # A long search repeats its kinds of sentence, so its start and its end will do.
    for most in [500 if name == "sudoku" else 40, 200 if name == "colours" else 30]:
        steps = page.at_every_step(f"[{SENTENCE}, {SENTENCE_FITS}]", most)
        page.press(Keys.END, Keys.LEFT * (30 if name == "soma" else 3))
        steps += page.at_every_step(f"[{SENTENCE}, {SENTENCE_FITS}]")
        assert [sentence for sentence, fits in steps if not fits] == []
        if name == "soma" and page.find("#level").get_property("value") == "choices":
            assert any("leaves out" in sentence for sentence, _ in steps)
        page.press(Keys.HOME, "l")


def test_a_phone_has_big_buttons_and_takes_taps(page, show):
    show("sudoku", PHONE)
    heights = "return [...document.querySelectorAll('button, select')].map((e) => e.offsetHeight)"
    assert min(page.run(heights)) >= 44
    page.click(".cell", 40, kind="touch")
    assert "“r5c5”" in page.text("#pointed")
    page.click("#guess", kind="touch")
    page.click("#tree .guess", kind="touch")
    assert page.step() == 0
