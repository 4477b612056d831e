// What the benchmarks' command lines have in common.
#pragma once

#include <boost/program_options.hpp>

#include <string>
#include <vector>

namespace bench {

namespace po = boost::program_options;
using Strings = std::vector<std::string>;

/// A contestant as the command line gives it: NAME=WORDS.
struct Entrant {
    std::string name;
    Strings words;

    /// The words, with `value` for each `placeholder`.
    Entrant with(std::string_view placeholder, const std::string& value) const;
};

/// The words that are not options become the values of "file".
po::variables_map parse(po::options_description options, const Strings& arguments);

template <class T>
T value_or(const po::variables_map& values, const std::string& option, const T& fallback) {
    return values.contains(option) ? values[option].as<T>() : fallback;
}

std::size_t positive(const po::variables_map& values, const std::string& option,
                     std::size_t fallback);
std::vector<Entrant> entrants(const po::variables_map& values, const std::string& option);
/// Those of --simd, or else one empty name, which leaves the choice to gavotte.
Strings instruction_sets(const po::variables_map& values);

}  // namespace bench
