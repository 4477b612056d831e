// A link is only taken apart. Nothing is ever fetched.
#include <support/refuse.hpp>

#include "read/data/document.hpp"
#include "variants.hpp"

namespace gavotte::sudoku {
namespace {

enum class Site { other, iss, fpuzzles, sudokupad, solo, shortener };

/// The parts of a link.
struct Address {
    explicit Address(std::string_view link) {
        if (const std::size_t end = link.substr(0, 8).find("://"); end != std::string_view::npos)
            link.remove_prefix(end + 3);
        const std::size_t hash = std::min(link.find('#'), link.size());
        fragment = link.substr(std::min(hash + 1, link.size()));
        link = link.substr(0, hash);
        const std::size_t mark = std::min(link.find('?'), link.size());
        const std::size_t slash = std::min(link.find('/'), mark);
        host = link.substr(0, slash);
        path = link.substr(slash, mark - slash);
        query = link.substr(mark);
    }

    Site site() const {
        const auto is_at = [&](std::string_view domain) {
            return host == domain || host.ends_with(concat('.', domain));
        };
        if (path.starts_with("/Interactive-Sudoku-Solver")) return Site::iss;
        if (path.ends_with("/solo.html")) return Site::solo;
        if (is_at("f-puzzles.com")) return Site::fpuzzles;
        if (is_at("sudokupad.app") || is_at("crackingthecryptic.com")) return Site::sudokupad;
        return is_at("tinyurl.com") || is_at("bit.ly") ? Site::shortener : Site::other;
    }

    std::string_view parameter(std::string_view name) const {
        for (const std::string_view pair : split_at(query, "?&"))
            if (pair.starts_with(concat(name, '='))) return pair.substr(name.size() + 1);
        return "";
    }

    std::string_view host, path, query, fragment;
};

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned byte = 0;
        const char* const digits = text.data() + at + 1;
        const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                               std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[at];
        at += is_escape ? 2 : 0;
    }
    return decoded;
}

[[noreturn]] void refuse_empty_link() {
    refuse(
        "this link holds no puzzle, at most the key to one on a server, and gavotte fetches "
        "nothing; give a long link, or the puzzle itself");
}

Variant read_compressed(std::string_view data) {
    std::string base64 = percent_decoded(data);
    std::ranges::replace(base64, ' ', '+');
    try {
        const std::string json = decompress_lz_string(base64);
        Lines lines(json, longest_line);
        if (json.starts_with('{')) {
            Document document{TextCursor(lines)};
            const Value value = document.whole();
            if (document.is_cut_short()) refuse("the link is damaged");
            if (has_size_and_grid(value)) return read_fpuzzle(value);
        }
    } catch (const InputError& error) {
        refuse("the link is damaged: ", error.what());
    }
    refuse("the link's data is not a puzzle of f-puzzles, with a size and a grid");
}

/// The compressed data in an ID of SudokuPad's or f-puzzles', or nothing.
std::string_view data_in(std::string_view id) {
    for (const std::string_view start : {"fpuzzles", "fpuz"})
        if (id.starts_with(start)) return id.substr(start.size());
    return "";
}

bool is_bare_data(std::string_view text) {
    return (text.starts_with("N4I") || data_in(text).starts_with("N4I")) && text.size() > 16;
}

Variant read_sudokupad(const Address& address) {
    constexpr std::size_t longest_key = 64;
    std::string_view id = address.parameter("puzzleid");
    if (id.empty() && !address.path.empty())
        id = address.path.substr(address.path.starts_with("/sudoku/") ? 8 : 1);
    id = id.substr(0, id.find('&'));
    if (data_in(id).starts_with("N4") || data_in(id).size() > longest_key)
        return read_compressed(data_in(id));
    if (id.size() > longest_key && is_among(id.substr(0, 3), "scl ctc scf"))
        refuse("this link is in SudokuPad's own format '", id.substr(0, 3),
               "', which holds a drawing and no rules that a program can read; type the clues "
               "instead");
    refuse_empty_link();
}

}  // namespace

bool is_link(std::string_view text) {
    return is_bare_data(text) ||
           (text.find_first_of("/?") != std::string_view::npos &&
            Address(text.substr(0, 200)).site() != Site::other &&
            Address(text.substr(0, 200)).host.find_first_of(" \t,") == std::string_view::npos);
}

Variant read_link(std::string_view text) {
    if (is_bare_data(text)) return read_compressed(text.starts_with("N4I") ? text : data_in(text));
    const Address address(text);
    if (address.site() == Site::sudokupad) return read_sudokupad(address);
    if (address.site() == Site::solo) {
        const std::string id = percent_decoded(address.fragment);
        if (is_solo_id(id)) return read_solo_id(id);
    }
    if (address.site() == Site::fpuzzles && !address.parameter("load").empty())
        return read_compressed(address.parameter("load"));
    std::string query(address.site() == Site::iss ? address.parameter("q") : "");
    std::ranges::replace(query, '+', ' ');
    query = percent_decoded(query);
    if (query.find_first_not_of(". \r\n") == std::string::npos) refuse_empty_link();
    return read_iss(query);
}

}  // namespace gavotte::sudoku
