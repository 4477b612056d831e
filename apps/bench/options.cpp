#include "options.hpp"

#include <sstream>
#include <stdexcept>

namespace bench {

Entrant Entrant::with(std::string_view placeholder, const std::string& value) const {
    Entrant filled = *this;
    for (std::string& word : filled.words)
        if (const auto at = word.find(placeholder); at != std::string::npos)
            word.replace(at, placeholder.size(), value);
    return filled;
}

po::variables_map parse(po::options_description options, const Strings& arguments) {
    options.add_options()("file", po::value<Strings>());
    po::positional_options_description positional;
    positional.add("file", -1);
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;

    po::command_line_parser parser(arguments);
    po::variables_map values;
    po::store(parser.options(options).positional(positional).style(style).run(), values);
    return values;
}

// Read as signed, because an unsigned -1 would wrap round.
std::size_t positive(const po::variables_map& values, const std::string& option,
                     std::size_t fallback) {
    const long value = value_or(values, option, static_cast<long>(fallback));
    if (value < 1) throw std::runtime_error("--" + option + " must be at least 1");
    return static_cast<std::size_t>(value);
}

std::vector<Entrant> entrants(const po::variables_map& values, const std::string& option) {
    std::vector<Entrant> all;
    for (const std::string& text : value_or(values, option, Strings{})) {
        const auto equals = text.find('=');
        if (equals == 0 || equals == std::string::npos)
            throw std::runtime_error("--" + option + " '" + text + "' should start with 'NAME='");
        all.push_back({text.substr(0, equals), po::split_unix(text.substr(equals + 1))});
    }
    return all;
}

Strings instruction_sets(const po::variables_map& values) {
    Strings names;
    std::istringstream text(value_or(values, "simd", std::string{}));
    for (std::string name; std::getline(text, name, ',');) names.push_back(name);
    if (names.empty()) names.emplace_back();
    return names;
}

}  // namespace bench
