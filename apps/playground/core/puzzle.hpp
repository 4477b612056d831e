#pragma once

#include <support/json_writer.hpp>
#include <support/lines.hpp>
#include <teach/recording.hpp>

#include <nlohmann/json.hpp>

namespace gavotte::playground {

/// What the page asks for. page/solver.js describes its members, and those of the replies.
using Request = nlohmann::json;

/// A remark on what the student has typed.
struct Remark {
    std::string field;  // of the request
    std::size_t line;   // or 0
    std::string text;
};

struct Answer {
    /// Such as "This is the only solution."
    std::string verdict;
    /// The solution, as a picture or as text.
    std::string svg{}, text{};
};

using OnProgress = std::function<void(const Total&)>;

/// What the student has typed, once it has been read. Its constructor keeps a fault and does not
/// throw it, since a puzzle with a fault can often still be drawn.
class Puzzle {
public:
    Puzzle() = default;
    Puzzle(const Puzzle&) = delete;
    Puzzle& operator=(const Puzzle&) = delete;
    virtual ~Puzzle() = default;

    /// Writes the member "drawing" for its editor, if there is anything to draw.
    virtual void draw(JsonWriter& /*json*/) const {}

    // These are only for a puzzle with no fault.
    virtual Answer solve(const OnProgress& on_progress) = 0;
    virtual Total count(const OnProgress& on_progress) = 0;
    /// As teach::record_search().
    virtual std::string record(const Settings& settings, const Guide& guide) = 0;

    std::optional<Remark> fault;
    std::vector<Remark> notes;

protected:
    /// Calls `read` with the lines of a field. Returns false, with the fault set, if that throws.
    bool read_field(const Request& request, const std::string& field,
                    const std::function<void(Lines&)>& read) {
        constexpr std::size_t longest_line = std::size_t{16} << 20;
        const std::string text = request.at(field);
        try {
            Lines lines(text, longest_line);
            read(lines);
        } catch (const InputError& error) {
            fault = {field, error.line(), error.what()};
        } catch (const std::logic_error& error) {
            fault = {field, 0, error.what()};
        }
        return !fault;
    }
};

/// "There is no solution", with the cause if one is known.
inline Answer no_solution(std::string_view why) {
    return {concat("There is no solution", why.empty() ? "" : ": ", why, '.')};
}

std::unique_ptr<Puzzle> read_sudoku(const Request& request);
std::unique_ptr<Puzzle> read_packing(const Request& request);
std::unique_ptr<Puzzle> read_cover(const Request& request);

}  // namespace gavotte::playground
