// OpenSudoku's XML:   <opensudoku> ... <game data="530070000..."/> ... </opensudoku>
#include <support/concat.hpp>

#ifdef GAVOTTE_HAS_PUGIXML
#include <pugixml.hpp>
#endif

#include "layouts.hpp"
#include "read/line_of_cells.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::size_t most_mib = 256;

struct Game {
    std::size_t line;
    std::string data, error{};
};

#ifdef GAVOTTE_HAS_PUGIXML
/// Collects the games of a document, and counts lines on the way.
class Games : public pugi::xml_tree_walker {
public:
    Games(const std::string& text, std::size_t first_line) : text_(text), line_(first_line) {
        pugi::xml_document document;
        const auto result = document.load_buffer(text.data(), text.size(), pugi::parse_default,
                                                 pugi::encoding_utf8);
        // What was read before a fault is still in the document.
        document.traverse(*this);
        if (!result)
            found.push_back(
                {line_at(result.offset), "", concat("the XML is broken: ", result.description())});
        if (found.empty()) found.push_back({first_line, "", "the XML has no <game data=\"...\">"});
    }

    bool for_each(pugi::xml_node& node) override {
        constexpr std::size_t deepest = 64;
        if (node.type() != pugi::node_element) return true;
        const std::size_t line = line_at(node.offset_debug());
        if (static_cast<std::size_t>(depth()) >= deepest)
            throw InputError(line, concat("the XML nests more than ", deepest, " deep"));
        if (std::string_view(node.name()) == "game")
            found.push_back({line, node.attribute("data").value()});
        return true;
    }

    std::deque<Game> found;

private:
    std::size_t line_at(std::ptrdiff_t offset) {
        for (; passed_ < std::min(offset, std::ssize(text_) - 1); ++passed_)
            line_ += text_[passed_] == '\n' ? 1 : 0;
        return line_;
    }

    const std::string& text_;
    std::size_t line_;
    std::ptrdiff_t passed_ = 0;
};

std::deque<Game> games_in(const std::string& text, std::size_t first_line) {
    return Games(text, first_line).found;
}
#else
std::deque<Game> games_in(const std::string& /*text*/, std::size_t first_line) {
    return {{first_line, "", "XML needs a build of gavotte with pugixml"}};
}
#endif

/// The app's own exports have "version: N", and then several values for each cell, each ended by a
/// bar. The first is its digit, and the last is 0 for a given and 1 for what the player may edit.
void read_game(std::string_view data, const Expected& expected, ParsedPuzzle& parsed) {
    if (data.find('|') == std::string_view::npos) {
        if (!read_classic_line(data, expected, parsed))
            read_line_of_cells(marks_of(data), {.side = 9}, parsed);
        return;
    }
    if (data.starts_with("version:")) {
        data.remove_prefix(std::string_view("version:").size());
        pop_word(data);
    }
    const Fields values = split_at(trim(data), "|");
    const std::size_t each = values.size() / 81;
    if (each < 3 || values.size() % 81 != 0)
        return fail(parsed, parsed.line,
                    concat("the game has ", values.size(),
                           " values, but needs three or more for each of 81 cells"));
    Fields givens;
    for (std::size_t first = 0; first < values.size(); first += each)
        givens.push_back(values[first + each - 1] == "0" ? values[first] : "0");
    read_line_of_cells(givens, {.side = 9}, parsed);
}

/// The text of the document, whose lines it skips.
std::string gather(Lines& lines) {
    std::string text;
    for (bool has_ended = false; !has_ended && lines.peek(); lines.skip()) {
        const Line line = *lines.peek();
        text += concat(text.empty() ? trim(line.text) : line.text, '\n');
        if (text.size() > most_mib << 20)
            throw InputError(line.number, concat("the XML passes the limit of ", most_mib, " MiB"));
        has_ended = line.text.find("</opensudoku") != std::string::npos;
    }
    return text;
}

class Xml : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        if (!text.starts_with('<') ||
            (!text.starts_with("<?xml") && !text.starts_with("<opensudoku") &&
             !text.starts_with("<game ")))
            return Match::no;
        games_ = games_in(gather(context.lines), parsed.line);
        read_on(context, parsed);
        return Match::puzzle;
    }

    bool read_on(ReadContext& context, ParsedPuzzle& parsed) override {
        if (games_.empty()) return false;
        const Game& game = games_.front();
        parsed.line = game.line;
        parsed.error = game.error;
        if (parsed.error.empty()) read_game(trim(game.data), context.expected, parsed);
        games_.pop_front();
        return true;
    }

private:
    std::deque<Game> games_;
};

}  // namespace

std::unique_ptr<Layout> xml_layout() { return std::make_unique<Xml>(); }

}  // namespace gavotte::sudoku
