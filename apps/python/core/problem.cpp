// A problem as Python sees it: its parts, its text and its lesson.
#include <cover/source.hpp>
#include <gavotte/dlx.hpp>

#include <sstream>

#include "bindings.hpp"
#include "settings.hpp"

namespace gavotte::python {
namespace {

enum class ProblemFormat { dlx, matrix, orlib, miniexact, dlx_cpp };

text::Reader* reader_of(ProblemFormat format) {
    constexpr std::array readers{text::read_dlx, text::read_matrix, text::read_orlib,
                                 text::read_miniexact, text::read_dlx_cpp};
    return readers.at(static_cast<std::size_t>(format));
}

nb::tuple read_problem(nb::handle file, const nb::str& name, ProblemFormat format) {
    Lines lines = to_lines(file, text::longest_line);
    const std::string file_name = to_text(name);
    const text::Source source(lines, reader_of(format));
    const Problem& problem = source.problem();
    nb::list items, warnings;
    for (const Item item : problem.items()) items.append(to_str(problem.name(item)));
    for (const auto& warning : source.warnings())
        warnings.append(to_str(warning.message(file_name)));
    return nb::make_tuple(FilteredProblem{problem}, items, warnings);
}

nb::str dlx_text(const FilteredProblem& self) {
    std::ostringstream text;
    write_dlx(text, self.problem);
    return to_str(text.str());
}

nb::list entries_of(const FilteredProblem& self, std::uint32_t option) {
    nb::list entries;
    for (const auto& [item, colour] : self.problem.entries({option}))
        entries.append(nb::make_tuple(item.index, to_str(colour)));
    return entries;
}

nb::str problem_lesson(const FilteredProblem& self, const nb::list& option_names,
                       const nb::dict& keywords) {
    std::vector<std::string> names;
    for (const nb::handle name : option_names) names.push_back(to_text(name));
    teach::Lesson lesson{"Exact cover"};
    if (!names.empty())
        lesson.wording.option = [&](Option option) { return names.at(option.index); };
    return page_for(self, lesson, Keywords(keywords));
}

}  // namespace

void bind_problem(nb::module_& module) {
    nb::enum_<Engine>(module, "Engine")
        .value("auto", Engine::automatic)
        .value("links", Engine::links)
        .value("cells", Engine::cells)
        .value("bits", Engine::bits)
        .value("sat", Engine::sat);
    nb::enum_<Branch>(module, "Branch")
        .value("fewest", Branch::fewest)
        .value("first", Branch::first)
        .value("sharp", Branch::sharp)
        .value("nonsharp", Branch::nonsharp);
    nb::enum_<MethodChoice>(module, "Method")
        .value("auto", MethodChoice::automatic)
        .value("tree", MethodChoice::tree);
    nb::enum_<ProblemFormat>(module, "ProblemFormat")
        .value("dlx", ProblemFormat::dlx)
        .value("matrix", ProblemFormat::matrix)
        .value("orlib", ProblemFormat::orlib)
        .value("miniexact", ProblemFormat::miniexact)
        .value("dlx-cpp", ProblemFormat::dlx_cpp);

    nb::class_<FilteredProblem>(module, "Problem")
        .def("option_count",
             [](const FilteredProblem& self) { return self.problem.option_count(); })
        .def("entries", entries_of)
        .def("to_dlx", dlx_text)
        .def("lesson", problem_lesson);
    module.def("read_problem", read_problem);
}

}  // namespace gavotte::python
