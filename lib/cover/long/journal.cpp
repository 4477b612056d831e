#include "journal.hpp"

#include <support/concat.hpp>

#include <fstream>

namespace gavotte::detail {
namespace {

constexpr std::string_view kind = "gavotte-checkpoint", noun = "checkpoint";
constexpr int version = 1;

std::string contents(const std::filesystem::path& path) {
    std::ifstream file;
    if (std::filesystem::is_regular_file(path)) file.open(path, std::ios::binary);
    if (!file.is_open())
        throw StoredDataError(
            concat(path.string(), ": the checkpoint is not a file that can be read"));
    std::string text(kind.size() + 1, ' ');
    file.read(text.data(), std::ssize(text));
    FormReader::check_kind(text, kind, path.string(), noun);
    return text.append(std::istreambuf_iterator<char>(file), {});
}

}  // namespace

void write_branches(FormWriter& form, std::span<const Branches> list) {
    form.number("nodes", list.size());
    for (const auto& [node, options] : list) {
        form.options("taken", node.taken);
        form.options("banned", node.banned);
        form.numbers("branches", options);
    }
}

std::vector<Branches> read_branches(FormReader& form, std::size_t options) {
    std::vector<Branches> list;
    for (std::uint64_t left = form.number("nodes"); left > 0; --left) {
        list.push_back({{form.options("taken", options), form.options("banned", options)},
                        form.numbers("branches", options)});
        if (list.back().options.empty()) form.fail("is damaged: a node has no branches");
    }
    return list;
}

Journal::Journal(const Problem& problem, const Settings& settings, std::string_view question,
                 std::optional<Shard> its_shard)
    : shard(its_shard), problem_(problem), checkpoint_(settings.checkpoint) {
    if (!has_file()) return;
    const Shard part = shard.value_or(Shard{0, 0});
    search_ = fingerprint(problem, settings, concat(question, ' ', part.number, '/', part.count));
    const bool exists = std::filesystem::exists(checkpoint_.path);
    if (!exists || std::filesystem::is_regular_file(checkpoint_.path))
        claim_.emplace(checkpoint_.path);
    if (exists) read(contents(checkpoint_.path));
}

void Journal::save(Progress progress, std::vector<Branches> rest) {
    ledger.pass = {progress, std::move(rest), kept ? kept() : std::vector<Solution>()};
    if (checkpoint_.before_saving) checkpoint_.before_saving();
    replace_file(checkpoint_.path, text());
    last_save_ = Stopper::Clock::now();
}

std::string Journal::text() const {
    FormWriter form(kind, version);
    form.number("search", search_);
    form.number("solutions", ledger.pass->progress.solutions);
    form.number("nodes", ledger.pass->progress.nodes);
    form.solutions("kept", ledger.pass->kept);
    form.number("passes", ledger.passes);
    form.number("earlier_nodes", ledger.nodes);
    form.number("least", ledger.least);
    form.number("enough", ledger.enough);
    form.solutions("best", ledger.best);
    write_branches(form, ledger.pass->rest);
    return form.sealed();
}

void Journal::read(std::string_view text) {
    const std::size_t options = problem_.option_count();
    FormReader form(text, kind, version, checkpoint_.path.string(), noun);
    if (form.number("search") != search_)
        form.fail(
            "is of another problem, question, limit, branching rule or shard; name another file");
    Ledger::Pass& pass = ledger.pass.emplace(Ledger::Pass{});
    pass.progress.solutions = form.number("solutions");
    pass.progress.nodes = form.number("nodes");
    pass.kept = form.solutions("kept", options);
    ledger.passes = form.number("passes", 5);
    ledger.nodes = form.number("earlier_nodes");
    ledger.least = form.wide_number("least");
    ledger.enough = form.wide_number("enough");
    ledger.best = form.solutions("best", options);
    pass.rest = read_branches(form, options);
    for (const auto* list : {&pass.kept, &ledger.best})
        for (const Solution& solution : *list)
            if (!verify(problem_, solution)) form.fail("is damaged: it holds a wrong solution");
}

}  // namespace gavotte::detail
