#include <support/refuse.hpp>
#include <support/text.hpp>
#include <teach/recording.hpp>

#include <algorithm>
#include <map>

namespace gavotte::teach {
namespace {

/// Long names must not make a page too big for a browser.
constexpr std::size_t most_problem_bytes = 14'000'000, most_sentence_bytes = 6'000'000;

std::string shortened(std::string_view text, std::size_t longest = 120) {
    if (text.size() <= longest) return std::string(text);
    return concat(characters_within(text, longest), "…");
}

void require_room(bool fits) {
    if (!fits)
        refuse<std::length_error>("the problem is too big for a page, which holds ",
                                  Recording::most_entries, " entries and ",
                                  most_problem_bytes / 1'000'000, " MB of names");
}

void write_item(JsonWriter& json, const Problem& problem, const Wording& wording, Item item) {
    const Wording::Need need = wording.item(item);
    json.object([&] {
        json.member("name", shortened(problem.name(item)));
        json.member("text",
                    shortened(concat(need.who, need.purpose.empty() ? "" : " ", need.purpose)));
        json.member("primary", problem.is_primary(item));
        json.member("least", problem.multiplicity(item).least);
        json.member("most", problem.multiplicity(item).most);
    });
}

void write_option(JsonWriter& json, std::string_view text, const std::vector<Entry>& entries) {
    json.object([&] {
        json.member("text", shortened(text));
        json.key("items").array(entries, [&](const Entry& entry) { json.value(entry.item.index); });
        if (std::ranges::all_of(entries, &std::string::empty, &Entry::colour)) return;
        json.key("colours").array(
            entries, [&](const Entry& entry) { json.value(shortened(entry.colour, 20)); });
    });
}

bool is_guess(const Event& event) {
    return event.branches > 1 &&
           (event.kind == Event::Kind::try_option || event.kind == Event::Kind::skip);
}

}  // namespace

// ---- The problem

Recording::Recording(const Problem& problem, const Lesson& lesson)
    : narrator_(problem, lesson.wording) {
    const Wording& wording = narrator_.wording();
    std::size_t size = problem.item_count();
    require_room(size <= most_entries);
    JsonWriter json(problem_);
    json.member("title",
                shortened(lesson.remark.empty() ? lesson.title
                                                : concat(lesson.title, " (", lesson.remark, ')')));
    json.key("picture").raw(lesson.picture);
    json.key("groups").array(lesson.groups, [&](const auto& group) {
        json.object([&] {
            json.member("name", shortened(group.first));
            json.member("size", group.second);
        });
    });
    json.key("items").array(problem.items(),
                            [&](Item item) { write_item(json, problem, wording, item); });
    json.key("options").array(problem.options(), [&](Option option) {
        const std::vector<Entry> entries = problem.entries(option);
        size += std::max<std::size_t>(entries.size(), 1);
        require_room(size <= most_entries);
        write_option(json, wording.option(option), entries);
    });
    require_room(problem_.size() <= most_problem_bytes);
}

// ---- The search

void Recording::add(const Event& event) {
    std::string sentence = narrator_.sentence(event);
    const Counts before = totals_;
    totals_.add(event);
    // Nothing is kept after a solution in a full recording, so the last step stays that solution.
    is_cut_ = is_full() && steps_.back().event.kind == Event::Kind::solution;
    if (is_cut_) return;
    // Guesses are undone in the reverse order, so while any is open, the last one is meant.
    if (event.kind == Event::Kind::undo && event.branches > 1 && !open_.empty())
        return omit_last_guess(std::move(sentence));
    if (is_guess(event) && is_full()) open_.push_back({steps_.size(), before});
    sentence_bytes_ += sentence.size();
    steps_.push_back({event, std::move(sentence)});
}

bool Recording::is_full() const {
    return steps_.size() >= most_events || sentence_bytes_ > most_sentence_bytes;
}

// Its events have undone each other, so the state of the links is right without them.
void Recording::omit_last_guess(std::string ending) {
    const auto [step, before] = open_.back();
    open_.pop_back();
    steps_.resize(step + 1);
    while (!omitted_.empty() && omitted_.back().step > step) omitted_.pop_back();
    const Counts own{0, totals_.guesses - before.guesses, totals_.forced - before.forced,
                     totals_.dead_ends - before.dead_ends};
    omitted_.push_back({step, own, std::move(ending)});
}

void Recording::Counts::add(const Event& event) {
    solutions += event.kind == Event::Kind::solution ? 1 : 0;
    guesses += is_guess(event) ? 1 : 0;
    forced += event.kind == Event::Kind::try_option && event.branches == 1 ? 1 : 0;
    dead_ends += event.kind == Event::Kind::dead_end ? 1 : 0;
}

// ---- Writing

void Recording::Counts::write(JsonWriter& json) const {
    json.member("solutions", solutions);
    json.member("guesses", guesses);
    json.member("forced", forced);
    json.member("deadEnds", dead_ends);
}

// Each sentence is written once, and an event has its number.
void Recording::write_steps(JsonWriter& json) const {
    constexpr std::size_t longest = 400;
    std::map<std::string_view, std::size_t> numbers;
    std::vector<std::string_view> sentences;
    json.key("events").array(steps_, [&](const Step& step) {
        const auto [known, is_new] = numbers.try_emplace(step.sentence, numbers.size());
        if (is_new) sentences.push_back(step.sentence);
        json.value(static_cast<int>(step.event.kind));
        json.value(step.event.item ? step.event.item->index + 1 : 0);
        json.value(step.event.option ? step.event.option->index + 1 : 0);
        json.value(step.event.branches);
        json.value(known->second);
    });
    json.key("sentences").array(sentences, [&](std::string_view sentence) {
        json.value(shortened(sentence, longest));
    });
    json.key("omitted").object([&] {
        for (const Omission& guess : omitted_) {
            json.key(concat(guess.step)).object([&] {
                guess.within.write(json);
                json.member("ending", shortened(guess.ending, longest));
            });
        }
    });
}

std::string Recording::json(Outcome outcome) const {
    std::string data;
    JsonWriter json(data);
    json.object([&] {
        json.raw(problem_);
        write_steps(json);
        json.key("totals").object([&] { totals_.write(json); });
        json.member("cut", is_cut_);
        json.member("ending", outcome == Outcome::stopped     ? "stopped"
                              : outcome == Outcome::exhausted ? "exhausted"
                                                              : "limit");
    });
    return data;
}

std::string record_search(const Problem& problem, const Lesson& lesson, Settings settings,
                          const Guide& guide) {
    constexpr std::uint64_t most_events_searched = 200'000'000;
    Recording recording(problem, lesson);
    std::stop_source enough;
    const std::stop_callback pass_on(settings.stop, [&] { enough.request_stop(); });
    settings.stop = enough.get_token();
    std::ranges::copy(lesson.givens, std::back_inserter(settings.assumptions.taken));
    std::uint64_t seen = 0;
    settings.observer = [&](const Event& event) {
        if (!recording.is_cut()) recording.add(event);
        if (recording.is_cut() || ++seen == most_events_searched) enough.request_stop();
    };
    const Outcome outcome =
        guide ? guided_search(problem, settings, guide) : count(problem, settings).outcome;
    return recording.json(recording.is_cut() ? Outcome::stopped : outcome);
}

}  // namespace gavotte::teach
