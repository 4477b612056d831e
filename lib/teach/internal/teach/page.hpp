#pragma once

#include <gavotte/narrator.hpp>

#include <map>

namespace gavotte::teach {

/// How a page shows a puzzle. page/data.js describes the pictures that it can draw.
struct Lesson {
    std::string title;
    /// What to say before the search starts.
    std::string remark{};
    Wording wording{};
    /// A JSON object.
    std::string picture = R"({"kind":"choices"})";
    /// Runs of items that the matrix labels together: a name, and how many.
    std::vector<std::pair<std::string, std::size_t>> groups{};
};

/// Records a search, and makes of it one HTML page that needs no other file.
class Page {
public:
    static constexpr std::size_t most_events = 250'000, most_entries = 250'000;

    /// Throws std::length_error if the problem is too big.
    Page(const Problem& problem, const Lesson& lesson);

    void add(const Event& event);
    std::size_t events() const { return count_; }
    bool is_cut() const { return is_cut_; }
    std::string html(bool stopped) const;

private:
    std::size_t number_of(const std::string& sentence);

    Narrator narrator_;
    std::string problem_;  // these three are JSON
    std::string events_, sentences_ = R"("")";
    std::map<std::string, std::size_t> numbers_{{R"("")", 0}};
    std::size_t count_ = 0;
    bool is_cut_ = false;
};

}  // namespace gavotte::teach
