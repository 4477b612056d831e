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

class Xml : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        if (games_.empty()) {
            if (!text.starts_with('<') ||
                (!text.starts_with("<?xml") && !text.starts_with("<opensudoku")))
                return Match::no;
            games_ = games_in(gather(context.lines), parsed.line);
        }
        const Game& game = games_.front();
        parsed.line = game.line;
        parsed.error = game.error;
        if (parsed.error.empty() && !read_classic_line(trim(game.data), context.expected, parsed))
            read_line_of_cells(marks_of(trim(game.data)), {.side = 9}, parsed);
        games_.pop_front();
        if (games_.empty()) context.lines.skip(lines_held_);
        return Match::puzzle;
    }

private:
    /// The lines stay unskipped until the last game, so that the reader keeps coming back.
    std::string gather(Lines& lines) {
        std::string text;
        for (lines_held_ = 0; const std::optional<Line> line = lines.peek(lines_held_);) {
            ++lines_held_;
            text += concat(text.empty() ? trim(line->text) : line->text, '\n');
            if (text.size() + 32 * lines_held_ > most_mib << 20)
                throw InputError(line->number,
                                 concat("the XML passes the limit of ", most_mib, " MiB"));
            if (line->text.find("</opensudoku") != std::string::npos) break;
        }
        return text;
    }

    std::deque<Game> games_;
    std::size_t lines_held_ = 0;
};

}  // namespace

std::unique_ptr<Layout> xml_layout() { return std::make_unique<Xml>(); }

}  // namespace gavotte::sudoku
