// The one function that the page's worker calls. Requests and replies are JSON.
#include "puzzle.hpp"

namespace gavotte::playground {
namespace {

std::unique_ptr<Puzzle> read_puzzle(const Request& request) {
    const std::string kind = request.at("kind");
    if (kind == "sudoku") return read_sudoku(request);
    return kind == "packing" ? read_packing(request) : read_cover(request);
}

void write_remark(JsonWriter& json, const Remark& remark) {
    json.object([&] {
        json.member("field", remark.field);
        json.member("line", remark.line);
        json.member("text", remark.text);
    });
}

void write_answer(JsonWriter& json, const Answer& answer) {
    json.key("answer").object([&] {
        json.member("verdict", answer.verdict);
        json.member("svg", answer.svg);
        json.member("text", answer.text);
    });
}

// A count may be too big for JavaScript's numbers, so it goes as text.
void write_total(JsonWriter& json, const Total& total) {
    json.key("total").object([&] {
        json.member("solutions", total.solutions.to_string());
        json.member("guesses", total.nodes);
    });
}

void write_recording(JsonWriter& json, Puzzle& puzzle, const Request& request,
                     const OnProgress& on_progress) {
    static const std::map<std::string, Branch> rules{{"fewest", Branch::fewest},
                                                     {"first", Branch::first},
                                                     {"sharp", Branch::sharp},
                                                     {"nonsharp", Branch::nonsharp}};
    Settings settings{.branch = rules.at(request.at("rule")), .on_progress = on_progress};
    if (!request.at("all")) settings.limit = 1;
    std::map<std::uint64_t, Pick> picks;
    for (const Request& pick : request.at("picks"))
        picks[pick.at("after")] = {Item{pick.at("item")}, Option{pick.at("option")}};
    const std::int64_t turn = request.at("turn");

    bool is_waiting = false;
    const Guide guide = [&](std::uint64_t guesses, Pick usual) -> std::optional<Pick> {
        if (picks.contains(guesses)) return picks[guesses];
        is_waiting = turn >= 0 && std::cmp_greater_equal(guesses, turn);
        return is_waiting ? std::nullopt : std::optional(usual);
    };
    json.key("lesson").raw(puzzle.record(settings, picks.empty() && turn < 0 ? Guide() : guide));
    json.member("isWaiting", is_waiting);
}

void write_reply(JsonWriter& json, const Request& request, const OnProgress& on_progress) {
    const std::unique_ptr<Puzzle> puzzle = read_puzzle(request);
    json.key("notes").array(puzzle->notes, [&](const Remark& note) { write_remark(json, note); });
    if (puzzle->fault) write_remark(json.key("fault"), *puzzle->fault);
    const std::string action = request.at("action");
    if (action == "read") puzzle->draw(json);
    if (puzzle->fault) return;
    if (action == "solve") write_answer(json, puzzle->solve(on_progress));
    if (action == "count") write_total(json, puzzle->count(on_progress));
    if (action == "watch") write_recording(json, *puzzle, request, on_progress);
}

}  // namespace

/// Calls `send` with any reports of progress, and then with the reply.
extern "C" void serve(const char* request, void (*send)(const char* json)) {
    const auto send_object = [send](const auto& write_members) {
        std::string line;
        write_json_line(line, write_members);
        send(line.c_str());
    };
    const OnProgress on_progress = [&](const Total& total) {
        send_object([&](JsonWriter& json) {
            json.member("isProgress", true);
            write_total(json, total);
        });
    };
    const auto send_failure = [&](std::string_view cause) {
        send_object([&](JsonWriter& json) { json.member("failure", cause); });
    };
    try {
        send_object(
            [&](JsonWriter& json) { write_reply(json, Request::parse(request), on_progress); });
    } catch (const std::bad_alloc&) {
        send_failure("the browser has too little memory for this");
    } catch (const std::exception& error) {
        send_failure(error.what());
    }
}

}  // namespace gavotte::playground
