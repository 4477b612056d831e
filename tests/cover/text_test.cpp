#include <cover/readers.hpp>
#include <gavotte/dlx.hpp>
#include <gavotte/model.hpp>
#include <kit/test.hpp>

#include <fstream>
#include <sstream>

#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

Problem read(const std::string& text) {
    std::istringstream in(text);
    return read_dlx(in);
}

std::string written(const Problem& problem) {
    std::ostringstream out;
    write_dlx(out, problem);
    return out.str();
}

std::string matrix(std::string_view text) {
    Lines lines(text, text::longest_line);
    return written(text::read_matrix(lines, [](const Line&, bool) {}));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(dlx_text)

BOOST_AUTO_TEST_CASE(every_part_of_the_format_is_read) {
    const Problem problem = read(
        "\ufeff| a comment\r\n\r\n\t:2|a 3|b 1:4|#c é |x y\r\n"
        "  | another\n a |3 x:red |4\n b x:: y:|\n y\n é");
    BOOST_TEST(written(problem) == "0:2|a 3|b 1:4|#c é | x y\na x:red |7\nb x:: y:|\ny\né\n");
}

BOOST_AUTO_TEST_CASE(an_item_may_have_no_upper_bound_or_allow_no_use) {
    for (const auto& [item, ways] :
         {std::pair("1:|a", 7), {"2:|a", 4}, {"4:|a", 0}, {":|a", 8}, {"0|a", 1}, {"0:0|a", 1}})
        BOOST_TEST(count(read(std::string(item) + "\na\na\na")).solutions == ways, item);
    BOOST_TEST(written(read("0|a b\na b\nb")) == "0|a b\na b\nb\n");
}

BOOST_AUTO_TEST_CASE(the_formats_of_other_programs_are_read) {
    for (const char* text : {"// two ways\n1:2|a b | x // items\na x:red |3 // the first\n//\nb",
                             "a[1:2] b \\\n | x\na \\\n x:red $3\nb", "a:1;2 b | x\na x:red $3\nb",
                             "<a : 1;2 b>[x] a\n x:red $3; b"})
        BOOST_TEST(written(read(text)) == "1:2|a b | x\na x:red |3\nb\n", text);
    BOOST_TEST(written(read("p xcc 2 1\n1 3 -7 0 2\n$5 0")) == "1 2 | 3\n1 3:7\n2 |5\n");
    BOOST_TEST(written(read("3 2\n9 2 1\n3 8 1 2")) == "1 2 3\n1 3 |9\n2 |8\n");
    for (const char* text : {"3 1\n1 0 1\n0 1 0", "3 1\n0 2\n\n1\n"})
        BOOST_TEST(written(read(text)) == "1 2 | 0\n0 2\n1\n", text);
}

BOOST_AUTO_TEST_CASE(text_that_knuth_can_read_is_read_his_way) {
    for (const char* text :
         {"// a\n// a\n", "< a >\n< >\n", "p xc\np\n", "2 1\n1\n", "a \\ $1\na \\\na $1\n"})
        BOOST_TEST(written(read(text)) == text);
    // Each is a plain matrix, and would also pass for another format.
    for (const char* text : {"3 2\n1 0\n0 1\n1 0", "3 3\n0 1 1\n1 1 1\n0 1 1", "3 2\n1 0 1\n0 1 0"})
        BOOST_CHECK_THROW(read(text), ParseError);
}

BOOST_AUTO_TEST_CASE(names_and_colours_have_any_length) {
    const std::string name(100'000, 'n'), text = name + " | x\n" + name + " x:" + name + '\n';
    BOOST_CHECK(written(read(text)) == text);
}

BOOST_AUTO_TEST_CASE(what_is_written_reads_back_with_the_same_solutions) {
    for (unsigned seed = 0; seed < 64; ++seed) {
        const Problem problem = random_problem(seed, {4, 2, 10, 3});
        const Problem again = read(written(problem));
        BOOST_CHECK(list(again, {}) == list(problem, {}));
        BOOST_CHECK(cheapest(again).solutions == cheapest(problem).solutions);
    }
}

BOOST_AUTO_TEST_CASE(an_error_names_the_line_and_the_token) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"| nothing\n", "line 1: there is no line of items"},
        {"// x\na\nb", "line 3: there is no item 'b'"},
        {"< a b >\na; c;", "line 2: there is no item 'c'"},
        {"p xc 2 0\n1 3 0", "line 2: miniexact's format has an item from 1 to 2 here, not '3'"},
        {"a b a", "line 1: the item 'a' is listed twice"},
        {"a | b | c", "line 1: the items have a second '|'"},
        {"a| x", "'a|' is not an item"},
        {"1:2a", "'1:2a' is not an item"},
        {"a | 2|x", "'2|x' has bounds"},
        {"3:2|a", "'3:2|a' has bad bounds"},
        {"1::|a", "'1::|a' has bad bounds"},
        {"-1:2|a", "'-1:2|a' has bad bounds"},
        {"99999999999999999999|a", "has bad bounds"},
        {"north south\n\nnroth", "line 3: there is no item 'nroth'; did you mean 'north'?"},
        {"a | x\na x:1 x:1", "line 2: the option holds the item 'x' twice"},
        {"a\na:red", "line 2: 'a:red' colours a primary item"},
        {"a | x\na x:", "'x:' has no colour"},
        {"a\na |-3", "'|-3' is not a cost"},
        {"a\na |1.5", "'|1.5' is not a cost"},
        {"a\na | 3", "'|' is not a cost"},
        {"a\na|3", "'a|3'; a cost needs a space"},
        {"a\na |9223372036854775807 |1", "with '|1' the cost passes"},
    };
    for (const auto& bad : cases)
        BOOST_TEST(contains(message_of<ParseError>([&] { read(bad.first); }), bad.second));
}

BOOST_AUTO_TEST_CASE(a_file_that_did_not_open_is_not_taken_for_an_empty_one) {
    std::ifstream missing(source_path("no such file"));
    BOOST_CHECK_THROW(read_dlx(missing), std::ios_base::failure);
}

BOOST_AUTO_TEST_CASE(published_problems_have_their_published_counts, NEEDS_SHARED_DATA) {
    std::istringstream table(read_file(shared_path("data/dlx/counts.tsv")));
    int checked = 0;
    for (std::string file, solutions; table >> file >> solutions;) {
        // The benchmark checks the others, which take seconds.
        if (!file.starts_with("nocentini") && !file.starts_with("nam-fillomino")) continue;
        const Problem problem = read(read_file(shared_path("data/dlx/" + file)));
        for (const Engine engine : engines)
            BOOST_TEST(count(problem, {.engine = engine}).solutions.to_string() == solutions);
        ++checked;
    }
    BOOST_TEST(checked == 3);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(matrix_text)

BOOST_AUTO_TEST_CASE(separators_header_and_title_change_nothing) {
    for (const char* text :
         {"2 3\n1 0 1\n0 1 0\n", "1 0 1\n0 1 0", "101\n010",
          "```\n1.0 0. 1e+00\n0.000 1.0 0.0\n```", "1 0 1 # the first row\n0 1 0",
          "2,3\n1,0,1\n0,1,0", "2 3\n101\n010", "\"1\";\"0\";\"1\"\r\n;;\r\n\"0\";\"1\";\"0\"\r\n",
          "[[1, 0, 1],\n [0, 1, 0]]", "My matrix 1 of 2\nA,B,C\n# 1 1 1\n1\t0\t1\n0\t1\t0\n"})
        BOOST_TEST(matrix(text) == "c1 c2 c3\nc1 c3\nc2\n", text);
}

BOOST_AUTO_TEST_CASE(brackets_and_labels_change_nothing) {
    for (const char* text :
         {"[[1,0,1],[0,1,0]]",
          "import numpy as np\nm = np.array([[1., 0., 1.],\n [0., 1., 0.]], dtype=bool)\nprint(m)",
          "int m[2][3] = {{1, 0, 1}, /* [1, 1, 1] */ {0, 1, 0}};",
          "[1 0 1; 0 1 0]",
          "m = [1 0 1\n 0 1 0]",
          "m = [| 1, 0, 1 | 0, 1, 0 |];",
          "m = array2d(1..2, 1..3, [1, 0, 1, 0, 1, 0]);",
          "[1, 0, 1]\n[0, 1, 0]",
          "((True, False, True), (False, True, False))",
          R"(["101", "010"])",
          "A = {'x': [1, 0, 1], 'y': [0, 1, 0]}",
          R"({"columns": ["a", "b", "c"], "size": 3, "rows": [[1, 0, 1], [0, 1, 0]]})",
          "Matrix (2x3)\n3\n101\n010",
          ",a,b,c\n0,1,0,1\n1,0,1,0",
          ",0,1,2\n0,1,0,1\n1,0,1,0",
          "A 1 0 1\nB 0 1 0",
          "set,a,b,c\n#1,1,0,1\nB,0,1,0",
          "#1,1,1\n1,0,1\n0,1,0",
          "| | a | b | c |\n|---|---|---|---|\n| A | 1 | 0 | 1 |\n| B | 0 | 1 | 0 |",
          "int m[2][3] = {1, 0, 1, 0, 1, 0};",
          "   0  1  2\n0  1  0  1\n1  0  1  0",
          "/*\n{{1, 1, 1}}\n*/\n{{1, 0, 1}, {0, 1, 0}}"})
        BOOST_TEST(matrix(text) == "c1 c2 c3\nc1 c3\nc2\n", text);
}

BOOST_AUTO_TEST_CASE(a_row_is_shown_as_it_was_written_if_it_has_a_line_to_itself) {
    std::string shown;
    Lines lines("[[1,0],\n [0,1], [1,1],\n [0,\n 1]]", text::longest_line);
    text::read_matrix(lines, [&](const Line& line, bool) { (shown += line.text) += '/'; });
    BOOST_TEST(shown == "[[1,0],/0 1/1 1/0 1/");
}

BOOST_AUTO_TEST_CASE(a_first_line_of_two_numbers_is_a_row_only_if_it_fits) {
    BOOST_TEST(matrix("1 1\n1 0\n") == "c1 c2\nc1 c2\nc1\n");
    BOOST_TEST(matrix("1 1\n1\n") == "c1\nc1\n");
    BOOST_TEST(lines_of(matrix("10 10\n" + repeated("1 0 0 0 0 0 0 0 0 0\n", 10))).size() == 11U);
}

BOOST_AUTO_TEST_CASE(a_row_of_zeros_keeps_its_number) {
    BOOST_TEST(matrix("00\n11") == "c1 c2 | unused\nunused\nc1 c2\n");
}

BOOST_AUTO_TEST_CASE(a_damaged_matrix_is_refused) {
    const auto error = [](const char* text) {
        return message_of<InputError>([&] { matrix(text); });
    };
    BOOST_TEST(error("101\n01") == "the row has 2 columns, but the first has 3");
    BOOST_TEST(error("2 4\n101\n010") == "the row has 3 columns, but the header says 4");
    BOOST_TEST(error("3 3\n101\n010") == "the header says 3 rows, but there are 2");
    BOOST_TEST(contains(error("1 O 1\n0 1 0"), "column 2 is 'O'"));
    BOOST_TEST(contains(error("1,,\n,1,\n,,1"), "a field is empty"));
    BOOST_TEST(contains(error("1 O O\n0 1 0"), "column 2 is 'O'"));
    BOOST_TEST(contains(error("1,,0\n0,1,1"), "a field is empty"));
    BOOST_TEST(contains(error("1,1,0\n#REF!,1,1"), "column 1 is '#REF!'"));
    BOOST_TEST(contains(error("[[1,0],[0,,1]]"), "a field is empty"));
    BOOST_TEST(contains(error("[[1,0],\n[0,1]"), "no closing ]"));
    BOOST_TEST(contains(error("[[1 0 ... 0]\n [0 1 ... 1]]"), "column 3 is '...'"));
    BOOST_TEST(contains(error("a = [[1,0],[0,1]]\nb = [[1,0],[0,1]]"), "a second matrix"));
    BOOST_TEST(contains(error(R"({"a": [[1,0],[0,1]], "solution": [0,1]})"), "a second matrix"));
    BOOST_TEST(contains(error(R"({"rows": [[1,0],[0,1]], "secondary": 1})"), "'secondary'"));
    for (const char* text :
         {"np.array([[1,0],[1,1]]).T", "A = [1 0; 1 1]';", "np.transpose([[1,0],[1,1]])",
          "list(zip(*[[1,0],[1,1]]))", "[[1,0]] * 3"})
        BOOST_TEST(contains(error(text), "not carried out"));
    BOOST_TEST(contains(error("the rows are 1 0\n0 1"), "this may be a row"));
    BOOST_TEST(contains(error("3 2\n1 0 1\n0 1 0"), "read as ROWS COLUMNS"));
    BOOST_TEST(error("1 0\n0\n") == "the row has 1 column, but the first has 2");
    BOOST_TEST(contains(error("0 9999999"), "no row"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(models)

BOOST_AUTO_TEST_CASE(labels_come_back_and_keys_name_the_items) {
    enum class Kind { day = 7 };
    Model<std::tuple<Kind, std::string, int>, char> model;
    const Item monday = model.item({Kind::day, "week", 1}, 2);
    for (const char label : {'a', 'b'})
        model.add_option(label, {model.item({Kind::day, "week", 1})});
    BOOST_TEST(model.problem().name(monday) == "7,week,1");
    BOOST_CHECK(model.labels(solve(model).solution.value()) == (std::vector{'a', 'b'}));
}

BOOST_AUTO_TEST_CASE(keys_that_print_alike_or_not_at_all_stay_apart) {
    struct Secret {
        int value;
        bool operator<(const Secret& other) const { return value < other.value; }
    };
    Model<std::pair<char, Secret>, int> model;
    for (int i = 0; i < 3; ++i) model.add_option(i, {model.item({'s', {i}})});
    BOOST_TEST(solve(model).solution.value().options.size() == 3U);
}

BOOST_AUTO_TEST_CASE(a_key_cannot_change_its_kind) {
    Model<std::string, int> model;
    model.item("a");
    model.secondary_item("x");
    BOOST_TEST(contains(message_of([&] { model.secondary_item("a"); }), "'a'"));
    BOOST_TEST(contains(message_of([&] { model.item("x"); }), "'x'"));
    BOOST_TEST(contains(message_of([&] { model.item("a", 2); }), "'a'"));
    BOOST_TEST(contains(message_of([&] { model.item("x", {0, 1}); }), "'x'"));
}

BOOST_AUTO_TEST_CASE(a_matrix_is_read_from_a_stream) {
    std::istringstream text("3 4\n1 1 0 0\n0 1 1 0\n0 0 1 1\n"), ragged("1 1 0\n0 1 0\n1 0\n");
    const Problem problem = gavotte::read_matrix(text);
    BOOST_TEST(problem.name({3}) == "c4");
    BOOST_CHECK(solve(problem).solution == (Solution{{{0}, {2}}}));
    BOOST_TEST(message_of<ParseError>([&] { gavotte::read_matrix(ragged); }) ==
               "line 3: the row has 2 columns, but the first has 3");
}

BOOST_AUTO_TEST_SUITE_END()
