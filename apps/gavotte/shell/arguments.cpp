#include "arguments.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <boost/program_options.hpp>

#include <cmath>

namespace gavotte::cli {
namespace {

namespace po = boost::program_options;

[[noreturn]] void refuse_unknown(const Syntax& syntax, const std::string& word) {
    std::vector<std::string> spelled{"--help"};
    for (const Flag& flag : syntax.flags) spelled.push_back(concat("--", flag.name));
    const std::vector<std::string_view> names(spelled.begin(), spelled.end());
    const std::string hint = suggestion(word.substr(0, word.find('=')), names);
    throw std::runtime_error(
        concat("there is no option ", in_quotes(word), hint.empty() ? "; see --help" : hint));
}

std::vector<po::option> parse(const Syntax& syntax, const std::vector<std::string>& words) {
    po::options_description description;
    description.add_options()("help,h", "")("help-all", "");
    for (const Flag& flag : syntax.flags) {
        const std::string name(flag.name);
        if (flag.value.empty())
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
    for (const Flag& flag : flags) {
        if (flag.is_rare && !all) {
            const std::size_t used = more.size() - (more.rfind('\n') + 1);
            more += concat(used + flag.name.size() + 3 > width ? "\n " : "", " --", flag.name);
            continue;
        }
        std::string start = concat("  --", flag.name, ' ', flag.value);
        start.resize(std::max(column, start.size() + 1), ' ');
        text += concat(start, flag.help, '\n');
    }
    if (!more.ends_with(':')) text += more + '\n';
    return concat(text, "\nExamples:\n", examples);
}

Arguments::Arguments(const Syntax& syntax, const std::vector<std::string>& words) {
    for (const po::option& option : parse(syntax, words)) {
        const std::string value = option.value.empty() ? "" : option.value.front();
        if (option.position_key >= 0) {
            files_.push_back(value);
            continue;
        }
        std::string& kept = values_.emplace(option.string_key, value).first->second;
        if (kept == value) continue;
        if (!std::ranges::find(syntax.flags, option.string_key, &Flag::name)->is_list)
            throw std::runtime_error(concat("--", option.string_key, " is given twice"));
        kept += ',' + value;
    }
    if (has("help") || has("help-all")) throw Help{syntax.help(has("help-all"))};
    if (files_.empty()) files_.emplace_back("-");
}

void Arguments::refuse_files() const {
    if (files_.front() != "-")
        throw std::runtime_error(in_quotes(files_.front()) + " is not an option; see --help");
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
    const auto found = values_.find(flag);
    if (found == values_.end()) return std::nullopt;
    return found->second;
}

std::optional<std::uint64_t> Arguments::number(std::string_view flag, std::uint64_t least,
                                               std::uint64_t most) const {
    if (!has(flag)) return std::nullopt;
    const auto number = to_number<std::uint64_t>(*text(flag));
    if (number && *number >= least && *number <= most) return number;
    throw std::runtime_error(concat("--", flag, " needs a whole number from ", least, " to ", most,
                                    ", not ", in_quotes(*text(flag))));
}

std::optional<double> Arguments::seconds(std::string_view flag) const {
    if (!has(flag)) return std::nullopt;
    const auto number = to_number<double>(*text(flag));
    if (number && std::isfinite(*number) && *number >= 0) return number;
    throw std::runtime_error(concat("--", flag, " needs a number of seconds, such as 2.5, not ",
                                    in_quotes(*text(flag))));
}

std::size_t Arguments::position(std::string_view flag, std::string_view word,
                                std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, word);
    if (found != names.end()) return found - names.begin();
    throw std::runtime_error(concat("--", flag, " takes ", listed(names, " or "), ", not ",
                                    in_quotes(word), suggestion(word, names)));
}

}  // namespace gavotte::cli
