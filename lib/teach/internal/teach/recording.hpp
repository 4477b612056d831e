#pragma once

#include <cover/guided_search.hpp>
#include <support/json_writer.hpp>
#include <teach/lessons.hpp>

namespace gavotte::teach {

/// A search as a page replays it.
///
/// A long search does not fit. So once the recording is full, each guess that fails is *omitted*:
/// one event then stands for all that came of it. The recording ends at the next solution.
class Recording {
public:
    static constexpr std::size_t most_events = 250'000, most_entries = 250'000;

    /// Throws std::length_error if the problem is too big.
    Recording(const Problem& problem, const Lesson& lesson);

    void add(const Event& event);

    /// Those of the whole search.
    std::uint64_t solutions() const { return totals_.solutions; }
    bool has_omissions() const { return !omitted_.empty(); }
    /// Whether it has ended before the search did.
    bool is_cut() const { return is_cut_; }
    /// An object, as page/data.js describes it.
    std::string json(Outcome outcome) const;

private:
    struct Counts {
        void add(const Event& event);
        void write(JsonWriter& json) const;

        std::uint64_t solutions = 0, guesses = 0, forced = 0, dead_ends = 0;
    };

    struct Step {
        Event event;
        std::string sentence;
    };

    /// A guess that was made when the recording was full, and that has not been undone yet.
    struct OpenGuess {
        std::size_t step;
        Counts before;
    };

    struct Omission {
        std::size_t step;
        Counts within;
        /// What was said when the guess was undone.
        std::string ending;
    };

    bool is_full() const;
    void omit_last_guess(std::string ending);
    void write_steps(JsonWriter& json) const;

    Narrator narrator_;
    std::string problem_;  // the members of the object that describe it
    std::vector<Step> steps_;
    std::vector<OpenGuess> open_;
    std::vector<Omission> omitted_;
    std::size_t sentence_bytes_ = 0;
    Counts totals_;
    bool is_cut_ = false;
};

/// Runs a search with these settings and the lesson's givens, and returns its recording's JSON. The
/// search is stopped once the recording is cut, or after 200 million events.
std::string record_search(const Problem& problem, const Lesson& lesson, Settings settings,
                          const Guide& guide = {});

}  // namespace gavotte::teach
