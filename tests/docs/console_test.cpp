// Replays each ```console block of the manual in Bash, and compares what a terminal would show.
//
// A line that starts with "$ " is a command, which goes on after a final backslash. A line "..."
// stands for any lines. Each page has its own directory, with examples/ and a ./dev that can `run`.
#include <apps/program.hpp>
#include <kit/test.hpp>

using namespace test;
namespace fs = std::filesystem;

namespace {

struct Block {
    std::size_t line;
    Words text{};
};

std::vector<fs::path> pages() {
    std::vector<fs::path> paths{source_path("README.md")};
    for (const auto& file : fs::directory_iterator(source_path("docs")))
        if (file.path().extension() == ".md") paths.push_back(file);
    return paths;
}

std::vector<Block> console_blocks(const fs::path& page) {
    const Words lines = lines_of(read_file(page));
    std::vector<Block> blocks;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i] != "```console") continue;
        Block& block = blocks.emplace_back(Block{i + 1});
        while (lines.at(++i) != "```") block.text.push_back(lines[i]);
    }
    return blocks;
}

/// Shows each command before running it, and keeps $? from one to the next.
std::string script_for(const Words& block) {
    std::string script = "exec 2>&1\nshow() { local status=$?; cat; return $status; }\n";
    for (std::size_t i = 0; i < block.size(); ++i) {
        if (!block[i].starts_with("$ ")) continue;
        std::string typed = block[i] + '\n';
        while (block[i].ends_with('\\')) typed += block.at(++i) + '\n';
        script += "show <<'TYPED'\n" + typed + "TYPED\n" + typed.substr(2);
    }
    return script;
}

bool matches(std::span<const std::string> pattern, std::span<const std::string> lines) {
    for (; !pattern.empty() && pattern[0] != "..."; pattern = pattern.subspan(1)) {
        if (lines.empty() || lines[0] != pattern[0]) return false;
        lines = lines.subspan(1);
    }
    if (pattern.empty()) return lines.empty();
    for (std::size_t skipped = 0; skipped <= lines.size(); ++skipped)
        if (matches(pattern.subspan(1), lines.subspan(skipped))) return true;
    return false;
}

/// A page need not show the empty line that ends a grid.
Words without_empty_end(Words lines) {
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

void lay_out_repository(const Scratch& root) {
    fs::copy(source_path("examples"), root.path() / "examples", fs::copy_options::recursive);
    const std::string dev = root.write("dev", R"(#!/bin/sh
[ "$1" = run ] && shift && exec gavotte "$@"
echo "only ./dev run may appear in a console block; use an sh block"
)");
    fs::permissions(dev, fs::perms::owner_all);
}

}  // namespace

BOOST_AUTO_TEST_CASE(three_dots_stand_for_any_lines_and_the_rest_must_match) {
    const Words lines{"a", "b", "c", "b"};
    BOOST_TEST(matches(Words{"a", "...", "b"}, lines));
    BOOST_TEST(matches(Words{"...", "a", "b", "..."}, lines));
    BOOST_TEST(!matches(Words{"a", "...", "c"}, lines));
    BOOST_TEST(!matches(Words{"a", "b"}, lines));
}

BOOST_AUTO_TEST_CASE(a_replay_shows_commands_errors_and_exit_statuses) {
    const Words block{"$ echo 'a' \\", "  b >&2; false", "a b", "$ echo $?", "1"};
    BOOST_TEST(lines_of(Scratch().bash(script_for(block)).out) == block,
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(every_console_block_shows_what_its_commands_print) {
    std::size_t replayed = 0;
    for (const fs::path& page : pages()) {
        const Scratch root;
        lay_out_repository(root);
        for (const Block& block : console_blocks(page)) {
            const std::string shown = root.bash(script_for(block.text)).out;
            BOOST_TEST(matches(without_empty_end(block.text), without_empty_end(lines_of(shown))),
                       page.string() << ':' << block.line << ": the block really gives\n"
                                     << shown);
            ++replayed;
        }
    }
    BOOST_TEST(replayed > 0U);
}
