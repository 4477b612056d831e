#include <support/refuse.hpp>
#include <teach/page.hpp>

#include <algorithm>

namespace gavotte::teach {

extern const char* const page_text;

namespace {

/// With the events, these keep a page under 30 MB.
constexpr std::size_t most_problem_bytes = 14'000'000, most_sentence_bytes = 6'000'000;

/// It is cut between two characters of UTF-8.
std::string shortened(std::string_view text, std::size_t longest = 120) {
    if (text.size() <= longest) return std::string(text);
    while (longest > 0 && (text[longest] & 0xc0) == 0x80) --longest;
    return concat(text.substr(0, longest), "…");
}

void require_room(bool fits) {
    if (!fits)
        refuse<std::length_error>("the problem is too big for a page, which holds ",
                                  Page::most_entries, " entries and ",
                                  most_problem_bytes / 1'000'000, " MB of names");
}

void write_item(JsonWriter& json, const Problem& problem, const Wording& wording, Item item) {
    const Wording::Need need = wording.item(item);
    json.object([&] {
        json.member("name", shortened(problem.name(item)));
        json.member("text",
                    shortened(concat(need.who, need.purpose.empty() ? "" : " ", need.purpose)));
        json.member("primary", problem.is_primary(item));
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

}  // namespace

Page::Page(const Problem& problem, const Lesson& lesson) : narrator_(problem, lesson.wording) {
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
    number_of("");  // the page takes sentence 0 for none
}

void Page::add(const Event& event) {
    const std::string sentence = narrator_.sentence(event);
    is_cut_ |= count_ == most_events || sentences_.size() > most_sentence_bytes;
    if (is_cut_) return;
    ++count_;
    events_json_.value(static_cast<int>(event.kind));
    events_json_.value(event.item ? event.item->index + 1 : 0);
    events_json_.value(event.option ? event.option->index + 1 : 0);
    events_json_.value(event.branches);
    events_json_.value(number_of(sentence));
}

std::size_t Page::number_of(const std::string& sentence) {
    const auto [known, is_new] = numbers_.emplace(shortened(sentence, 400), numbers_.size());
    if (is_new) sentences_json_.value(known->first);
    return known->second;
}

std::string Page::html(bool stopped) const {
    std::string data;
    JsonWriter json(data);
    json.object([&] {
        json.raw(problem_);
        json.key("events").array([&] { json.raw(events_); });
        json.key("sentences").array([&] { json.raw(sentences_); });
        json.member("totals", narrator_.totals());
        json.member("cut", is_cut_);
        json.member("stopped", stopped);
    });
    constexpr std::string_view place = "{/* the lesson */}";
    std::string page = page_text;
    return page.replace(page.find(place), place.size(), data);
}

std::string page_of_search(const Problem& problem, const Lesson& lesson, Settings settings) {
    Page page(problem, lesson);
    std::stop_source enough;
    const std::stop_callback pass_on(settings.stop, [&] { enough.request_stop(); });
    settings.stop = enough.get_token();
    std::ranges::copy(lesson.givens, std::back_inserter(settings.assumptions.taken));
    settings.observer = [&](const Event& event) {
        page.add(event);
        if (page.is_cut()) enough.request_stop();
    };
    return page.html(count(problem, settings).outcome == Outcome::stopped);
}

bool starts_page(std::string_view text) {
    return text.starts_with("<!DOCTYPE html>") &&
           text.find("<title>gavotte</title>") != std::string_view::npos;
}

}  // namespace gavotte::teach
