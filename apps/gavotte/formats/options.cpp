// Solutions as lists of options, for problems that have no terms of their own.
#include <support/concat.hpp>

#include "problem_writer.hpp"

namespace gavotte::cli {

std::unique_ptr<ProblemWriter> make_option_writer(OutputFormat format, const OptionText& text_of) {
    if (format == OutputFormat::json)
        return make_json_writer([text_of](JsonWriter& json, const Solution& solution) {
            json.key("ids").array(solution, [&](Option option) { json.value(option.index + 1); });
            json.key("options").array(solution,
                                      [&](Option option) { json.value(text_of(option)); });
        });
    if (format == OutputFormat::ids)
        return make_line_writer([](std::string& out, const Solution& solution) {
            for (const Option& option : solution) {
                if (&option != solution.options.data()) out += ' ';
                append(out, option.index + 1);
            }
            out += '\n';
        });
    return make_block_writer([text_of](std::string& out, const Solution& solution) {
        for (const Option option : solution) (out += text_of(option)) += '\n';
        out += '\n';
    });
}

}  // namespace gavotte::cli
