#include "arguments.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <boost/program_options.hpp>

#include <cmath>

#include "shell/exit.hpp"

namespace gavotte::cli {
namespace {

namespace po = boost::program_options;

std::string_view name_of_use(const FlagUse& use) { return name_in(flag_names, use.flag); }

[[noreturn]] void refuse_unknown(const Syntax& syntax, const std::string& word) {
    std::vector<std::string> known{"--help"};
    for (const FlagUse& use : syntax.flags) known.push_back(spelled(use.flag));
    const std::vector<std::string_view> names(known.begin(), known.end());
    const std::string hint = suggestion(word.substr(0, word.find('=')), names);
    refuse_usage("there is no option ", in_quotes(word), hint.empty() ? "; see --help" : hint);
}

std::vector<po::option> parse(const Syntax& syntax, const std::vector<std::string>& words) {
    po::options_description description;
    description.add_options()("help,h", "")("help-all", "");
    for (const FlagUse& use : syntax.flags) {
        const std::string name(name_of_use(use));
        if (use.value.empty())
            description.add_options()(name.c_str(), "");
        else
            description.add_options()(name.c_str(), po::value<std::string>());
    }
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(words).options(description).style(style).run().options;
    } catch (const po::unknown_option& error) {
        refuse_unknown(syntax, error.get_option_name());
    }
}

}  // namespace

std::string Syntax::help(bool all) const {
    constexpr std::size_t column = 24, width = 80;
    std::string text = concat("Usage: ", usage, "\n\n");
    std::string more = "More, explained by --help-all:";
    for (const FlagUse& use : flags) {
        const std::string name = spelled(use.flag);
        if (use.is_rare && !all) {
            const std::size_t used = more.size() - (more.rfind('\n') + 1);
            more += concat(used + name.size() + 1 > width ? "\n " : "", ' ', name);
            continue;
        }
        std::string start = concat("  ", name, ' ', use.value);
        start.resize(std::max(column, start.size() + 1), ' ');
        text += concat(start, use.help, '\n');
    }
    if (!more.ends_with(':')) text += more + '\n';
    return concat(text, "\nExamples:\n", examples);
}

Arguments::Arguments(const Syntax& syntax, const std::vector<std::string>& words) {
    std::string_view usage = syntax.usage;
    command_ = {std::string(pop_word(usage)), std::string(pop_word(usage))};
    bool wants_help = false, wants_all_help = false;
    for (const po::option& option : parse(syntax, words)) {
        const std::string value = option.value.empty() ? "" : option.value.front();
        if (option.position_key < 0) command_.push_back("--" + option.string_key);
        if (!value.empty()) command_.push_back(value);
        if (option.position_key >= 0)
            files_.push_back(value);
        else if (option.string_key == "help")
            wants_help = true;
        else if (option.string_key == "help-all")
            wants_all_help = true;
        else
            add(*std::ranges::find(syntax.flags, option.string_key, name_of_use), value);
    }
    if (wants_help || wants_all_help) throw Help{syntax.help(wants_all_help)};
    if (files_.empty()) files_.emplace_back("-");
}

void Arguments::add(const FlagUse& use, const std::string& value) {
    std::string& kept = values_.emplace(use.flag, value).first->second;
    if (kept == value) return;
    if (!use.is_list) refuse_usage(spelled(use.flag), " is given twice");
    kept += ',' + value;
}

void Arguments::refuse_files() const {
    if (files_.front() != "-")
        refuse_usage(in_quotes(files_.front()) + " is not an option; see --help");
}

std::optional<std::string> Arguments::text(Flag flag) const {
    const auto found = values_.find(flag);
    if (found == values_.end()) return std::nullopt;
    return found->second;
}

std::optional<std::uint64_t> Arguments::number(Flag flag, std::uint64_t least,
                                               std::uint64_t most) const {
    if (!has(flag)) return std::nullopt;
    const auto number = to_number<std::uint64_t>(*text(flag));
    if (number && *number >= least && *number <= most) return number;
    refuse_usage(spelled(flag), " needs a whole number from ", least, " to ", most, ", not ",
                 in_quotes(*text(flag)));
}

std::optional<std::chrono::duration<double>> Arguments::seconds(Flag flag) const {
    if (!has(flag)) return std::nullopt;
    const auto number = to_number<double>(*text(flag));
    if (number && std::isfinite(*number) && *number >= 0)
        return std::chrono::duration<double>(*number);
    refuse_usage(spelled(flag), " needs a number of seconds, such as 2.5, not ",
                 in_quotes(*text(flag)));
}

std::optional<OutputFormat> Arguments::format(std::initializer_list<OutputFormat> offered) const {
    std::vector<Named<OutputFormat>> table;
    for (const OutputFormat each : offered) table.push_back({name_in(format_names, each), each});
    return choice(Flag::to, table);
}

std::size_t Arguments::position(Flag flag, std::string_view word,
                                std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, word);
    if (found != names.end()) return found - names.begin();
    refuse_usage(spelled(flag), " takes ", listed(names, " or "), ", not ", in_quotes(word),
                 suggestion(word, names));
}

}  // namespace gavotte::cli
