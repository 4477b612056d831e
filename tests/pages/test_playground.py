"""The playground, with the library inside it."""

import re
from urllib.parse import urlencode

import pytest
from conftest import DESKTOP, PHONE, ROOT, SENTENCE_FITS
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

FILE = ROOT / "build/playground/gavotte.html"
CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


@pytest.fixture
def start(page):
    return lambda size=DESKTOP, **fields: page.open(f"{FILE.as_uri()}#{urlencode(fields)}", size)


def choose(page, selector, text):
    Select(page.find(selector)).select_by_visible_text(text)
    page.settle()


def value(page, selector):
    return page.find(selector).get_property("value")


def reload(page):
    page.driver.refresh()
    page.settle()


def test_it_is_one_small_file_that_needs_no_other(page, tmp_path):
    assert FILE.stat().st_size < 3_000_000
    alone = tmp_path / "alone.html"
    no_network = "default-src blob: data: 'unsafe-inline' 'wasm-unsafe-eval'"
    policy = f'<meta http-equiv="Content-Security-Policy" content="{no_network}">'
    alone.write_text(FILE.read_text().replace("<head>", f"<head>{policy}", 1))
    page.open(f"{alone.as_uri()}#show=solve")
    assert page.text("#verdict") == "This is the only solution."


# ---- Input


def test_typing_into_the_grid_writes_the_text_and_a_clash_is_marked(page, start):
    start(sudoku="." * 16)
    page.click(".grid-editor input")
    page.press("3z  3")
    page.settle()
    assert page.texts(".fault") == ["two 3s in row 1 (r1c1, r1c4)"]
    assert len(page.texts("input[aria-invalid=true]")) == 2
    page.press(Keys.BACKSPACE, Keys.RIGHT, "..2...3...42")
    page.click("#go-solve")
    assert value(page, "#sudoku").split() == ["3...", "..2.", "..3.", "..42"]
    assert page.text("#solution-shown pre").split() == ["3214", "4123", "2431", "1342"]


def test_an_edit_in_the_grid_keeps_the_clues(page, start):
    start(sudoku=".Shape~4x4.Diagonal~1.Cage~3~R1C1~R1C2")
    page.click(".grid-editor input")
    page.press("2")
    assert value(page, "#sudoku").startswith("rising-diagonal\ncage 3 r1c1 r1c2\n2...\n")


def test_rubbing_out_letters_keeps_the_alphabet(page, start):
    start(sudoku="A...\n..B.\n.C..\n...D\n")
    page.click(".grid-editor input", 15)
    page.press(" ")
    page.click("#go-count")
    assert (value(page, "#symbols"), page.texts(".remarks li")) == ("ABCD", [])


def test_every_sample_file_gets_the_answer_of_the_program(page, start, gavotte, tmp_path):
    files = [*sorted((ROOT / "tests/samples/files").iterdir()), tmp_path / "escaped.json"]
    files[-1].write_text(f'{{"puzzle": "\\u0035{CLASSIC[1:]}"}}')
    start()
    compared = set()
    for path in files:
        try:
            text = path.read_text()
            [first, *_] = gavotte("sudoku", "--to", "grid", path).split("\n\n")
        except (UnicodeDecodeError, AssertionError):
            continue
        page.run("location.hash = arguments[0]", urlencode({"sudoku": text, "show": "solve"}))
        page.wait(lambda: "v=1" in page.driver.current_url)
        page.settle()
        assert page.text("#solution-shown pre").strip() == first.strip(), path.name
        compared.add(path.suffix)
    assert compared >= {".txt", ".csv", ".opensudoku", ".json"}


def test_a_fault_stands_below_its_text_and_that_text_is_kept(page, start):
    text = "a b\n<img/src=x>\n"
    start(kind="cover", cover=text, show="watch")
    assert re.match("line 2.*'<img/src=x>'", page.text("#cover-remarks .fault"))
    assert page.texts("img") == [] and not page.find("#player").is_displayed()
    page.click(".fault button")
    assert page.find("#cover").get_property("selectionStart") == 4
    assert value(page, "#cover") == text


def test_a_board_is_drawn_by_dragging(page, start):
    start(kind="packing", board="", pieces="domino any\n##")
    page.point(*(page.centre_of(".board-editor button", at) for at in [11, 13, 23, 21]), press=True)
    page.click("#go-count")
    assert page.text("#verdict") == "It has 3 solutions."
    assert page.texts(".remarks li") == []


@pytest.mark.parametrize("kind", ["sudoku", "packing", "cover"])
def test_every_example_can_be_solved_and_watched(page, start, kind):
    start(kind=kind)
    for name in page.texts("#example option")[1:]:
        choose(page, "#example", name)
        page.click("#go-solve")
        assert page.texts(".remarks li") == [], name
        has_none = page.text("#verdict").startswith("There is no solution")
        assert has_none == name.startswith("Dominoes"), name
        page.click("#go-watch")
        page.click("#last")
        assert page.text("#so-far").endswith("0 solutions" if has_none else "1 solution"), name
        page.click("#go-edit")


def test_a_colouring_is_shown_in_place_of_a_search(page, start):
    start(kind="packing", board="14x15", pieces="hexominoes", show="solve")
    assert page.text("#verdict") == "There is no solution: a colouring shows it."
    assert page.text("#solution-shown pre").startswith("#o#o#o#o#o#o#o#\n")


def test_counts_are_those_that_are_known(page, start):
    start(kind="packing", board="3x3x3", pieces="soma", distinct="true", show="count")
    assert page.text("#verdict") == "It has 240 solutions."
    start(kind="packing", board="12x12", pieces="domino any\n##", show="count")
    assert page.text("#verdict") == "It has 53,060,477,521,960,000 solutions."


# ---- Long searches


def test_a_long_search_leaves_the_page_free_and_a_stop_is_not_no_solution(page, start):
    start(sudoku="." * 81)
    page.find("#go-count").click()
    page.wait(lambda: "solutions" in page.text("#busy-text"))
    page.click("#stop")
    assert re.fullmatch(r"Stopped\. There are at least [\d,]+ solutions\.", page.text("#verdict"))

    # One heptomino has a hole that nothing can fill, which takes a search for ever to find out.
    start(kind="packing", board="27x28", pieces="heptominoes")
    page.find("#go-solve").click()
    page.wait(lambda: "guesses" in page.text("#busy-text"))
    page.click("#stop")
    assert page.text("#verdict") == "Stopped before the answer was known."
    choose(page, "#example", "The Soma cube")
    page.click("#go-solve")
    assert page.text("#verdict") == "This is a solution."


def test_stopping_a_new_search_goes_back_to_the_one_before(page, start):
    start(show="watch", picks="0.0.1", turn=0, step=5)
    before = page.texts("#summary, #sentence")
    page.run("for (const id of ['hand-over', 'stop']) document.getElementById(id).click()")
    page.settle()
    assert page.texts("#summary, #sentence") == before


# ---- Watching and guessing


def test_another_rule_is_shown_beside_the_last(page, start):
    start(show="watch", rule="first")
    choose(page, "#rule", "the item with the fewest options")
    assert page.texts(".caption") == ["fewest options", "23 guesses", "first item", "44 guesses"]
    assert (len(page.texts(".own circle")), len(page.texts(".rival circle"))) == (24, 45)
    choose(page, "#rival", "nothing")
    assert page.texts(".caption") == []


def test_a_student_who_guesses_right_has_the_smaller_tree(page, start, gavotte):
    solution = gavotte("sudoku", "examples/hard.txt").strip()
    start(show="watch")
    page.click("#take-over")
    made = 0
    while "your turn" in page.text("#sentence"):
        cell = page.texts(".digit").index("")
        candidates = f".cell[data-item='{cell}'] .candidate"
        page.click(candidates, page.texts(candidates).index(solution[cell]))
        made += 1
    assert "".join(page.texts(".digit")) == solution
    assert page.texts(".caption") == ["yours", f"{made} guesses", "the algorithm’s", "23 guesses"]
    assert 1 < made < 23


def test_a_wrong_guess_is_undone_and_can_be_taken_back(page, start):
    start(PHONE, kind="cover", show="watch")
    page.click("#take-over", kind="touch")
    page.click(".chip[data-item='3']", kind="touch")
    assert page.texts("#guess-options button") == ["{a d g}", "{a d}", "{d e g}"]
    page.click("#guess-options button", 2, kind="touch")
    assert page.text("#guess-news").startswith("Your guess {d e g} has failed")
    assert page.texts(".caption")[1::2] == ["3 guesses", "2 guesses"]
    assert page.at_every_step(SENTENCE_FITS) == [True]
    page.click("#take-back", kind="touch")
    assert page.texts(".caption")[1] == "0 guesses so far"


def test_a_guess_that_is_undone_after_a_solution_has_not_failed(page, start):
    start(kind="cover", cover="a b\na\nb\na b\n", show="watch", all="true", turn=0)
    page.click(".chip[data-option='2']")
    assert page.text("#guess-news").startswith("Your guess {a b} has led to 1 solution")
    assert "The whole search finds 2 solutions" in page.text("#summary")


def test_a_student_can_take_over_in_the_middle_and_hand_back(page, start):
    start(show="watch")
    page.press("gg")
    page.click("#take-over")
    assert page.texts(".caption")[1] == "2 guesses so far"
    choose(page, "#guess-item", page.texts("#guess-item option")[-1])
    page.click("#guess-options button")
    page.click("#hand-over")
    assert "this is solution 1" in page.text("#sentence")


# ---- The address


def test_the_address_holds_the_puzzle_the_guesses_and_the_step(page, start):
    start(sudoku="." * 16, show="watch")
    page.click("#take-over")
    page.click(".cell[data-item='5'] .candidate", 2)
    page.press("l", Keys.LEFT * 3)
    seen = page.texts("#sentence, #position, .digit")
    page.wait(lambda: f"step={page.step()}" in page.driver.current_url)
    page.open(page.driver.current_url)
    assert page.texts("#sentence, #position, .digit") == seen


def test_an_address_of_version_1_still_opens(page):
    page.open(
        f"{FILE.as_uri()}#v=1&kind=cover&cover=a+b+c%0Aa+b%0Ac%0Aa%0Ab+c%0A&matrix=false"
        "&show=watch&rule=first&all=true&picks=0.2.3&by=choices&step=2"
    )
    assert page.text("#sentence").startswith("Guess 1 of 2: {b c}")


def test_a_reload_loses_no_text_of_any_kind(page, start):
    start(sudoku=CLASSIC)
    page.click("[value=cover]")
    page.find("#cover").send_keys("| half a thou")
    reload(page)
    assert value(page, "#cover").endswith("| half a thou")
    page.click("[value=sudoku]")
    assert value(page, "#sudoku") == CLASSIC


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"v": 2}, "newer playground"),
        ({"flip": 1, "rule": "luck"}, "wrong value for flip and rule"),
        ({"show": "watch", "picks": "0.5.999"}, "guess 1 is not one that can be made"),
    ],
)
def test_a_bad_address_is_explained(page, start, fields, words):
    start(**fields)
    assert words in page.text("#verdict")
