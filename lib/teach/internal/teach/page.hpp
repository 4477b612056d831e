#pragma once

#include <support/json_writer.hpp>
#include <teach/lessons.hpp>

#include <map>

namespace gavotte::teach {

/// Records a search, and makes of it one HTML page that needs no other file.
class Page {
public:
    static constexpr std::size_t most_events = 250'000, most_entries = 250'000;

    /// Throws std::length_error if the problem is too big.
    Page(const Problem& problem, const Lesson& lesson);
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    void add(const Event& event);
    std::size_t events() const { return count_; }
    /// Whether there were more events than it holds.
    bool is_cut() const { return is_cut_; }
    std::string html(bool stopped) const;

private:
    std::size_t number_of(const std::string& sentence);

    Narrator narrator_;
    // The parts of the page's data, as page/data.js describes it: the members that tell the
    // problem, and the elements of two arrays.
    std::string problem_, events_, sentences_;
    JsonWriter events_json_{events_}, sentences_json_{sentences_};
    std::map<std::string, std::size_t> numbers_;  // of the sentences
    std::size_t count_ = 0;
    bool is_cut_ = false;
};

/// The page of a search with these settings, which also assumes the lesson's givens. The search
/// ends once the page is full.
std::string page_of_search(const Problem& problem, const Lesson& lesson, Settings settings);

/// Whether a file that starts with this text is a page that some version has written.
bool starts_page(std::string_view text);

}  // namespace gavotte::teach
