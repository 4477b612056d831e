#include <support/concat.hpp>
#include <support/escape.hpp>
#include <teach/page.hpp>

#include <algorithm>
#include <stdexcept>

namespace gavotte::teach {

extern const char* const page_text;

namespace {

/// With the events, these keep a page under 30 MB.
constexpr std::size_t most_problem_bytes = 14'000'000, most_sentence_bytes = 6'000'000;

std::string label(std::string_view text, std::size_t longest = 120) {
    if (text.size() <= longest) return json_string(text);
    while (longest > 0 && (text[longest] & 0xc0) == 0x80) --longest;
    return json_string(concat(text.substr(0, longest), "…"));
}

[[noreturn]] void refuse() {
    throw std::length_error(concat("the problem is too big for a page, which holds ",
                                   Page::most_entries, " entries and ",
                                   most_problem_bytes / 1'000'000, " MB of names"));
}

}  // namespace

Page::Page(const Problem& problem, const Lesson& lesson) : narrator_(problem, lesson.wording) {
    const Wording& wording = narrator_.wording();
    std::size_t size = 0;
    const auto item = [&](std::uint32_t index) {
        if (++size > most_entries) refuse();
        const auto [who, noun, purpose] = wording.item({index});
        return concat(R"({"name":)", label(problem.name({index})), R"(,"text":)",
                      label(concat(who, purpose.empty() ? "" : " ", purpose)), R"(,"primary":)",
                      problem.is_primary({index}) ? "true" : "false", '}');
    };
    const auto option = [&](std::uint32_t index) {
        const std::vector<Entry> entries = problem.entries({index});
        if ((size += std::max<std::size_t>(entries.size(), 1)) > most_entries) refuse();
        std::string text = concat(
            R"({"text":)", label(wording.option({index})), R"(,"items":)",
            json_array(entries.size(), [&](std::size_t i) { return entries[i].item.index; }));
        if (std::ranges::any_of(entries, [](const Entry& entry) { return !entry.colour.empty(); }))
            text += R"(,"colours":)" + json_array(entries.size(), [&](std::size_t i) {
                        return label(entries[i].colour, 20);
                    });
        return text + '}';
    };
    const auto group = [&](std::size_t i) {
        return concat(R"({"name":)", label(lesson.groups[i].first), R"(,"size":)",
                      lesson.groups[i].second, '}');
    };
    problem_ = concat(R"("title":)",
                      label(lesson.remark.empty() ? lesson.title
                                                  : concat(lesson.title, " (", lesson.remark, ')')),
                      R"(,"picture":)", lesson.picture, R"(,"groups":)",
                      json_array(lesson.groups.size(), group), R"(,"items":)",
                      json_array(problem.item_count(), item));
    problem_ += R"(,"options":)" + json_array(problem.option_count(), option);
    if (problem_.size() > most_problem_bytes) refuse();
}

void Page::add(const Event& event) {
    const std::string sentence = narrator_.sentence(event);
    is_cut_ |= count_ == most_events || sentences_.size() > most_sentence_bytes;
    if (is_cut_) return;
    events_ += concat(count_++ > 0 ? "," : "", static_cast<int>(event.kind), ',',
                      event.item ? event.item->index + 1 : 0, ',',
                      event.option ? event.option->index + 1 : 0, ',', event.branches, ',',
                      number_of(sentence));
}

std::size_t Page::number_of(const std::string& sentence) {
    const auto [known, is_new] = numbers_.emplace(label(sentence, 400), numbers_.size());
    if (is_new) sentences_ += ',' + known->first;
    return known->second;
}

std::string Page::html(bool stopped) const {
    constexpr std::string_view place = "{/* the lesson */}";
    std::string page = page_text;
    return page.replace(
        page.find(place), place.size(),
        concat('{', problem_, R"(,"events":[)", events_, R"(],"sentences":[)", sentences_,
               R"(],"totals":)", json_string(narrator_.totals()), R"(,"cut":)",
               is_cut_ ? "true" : "false", R"(,"stopped":)", stopped ? "true" : "false", '}'));
}

}  // namespace gavotte::teach
