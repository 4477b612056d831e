// Between Python's values and the library's. All of it needs the GIL.
#pragma once

#include <gavotte/search.hpp>
#include <support/lines.hpp>

#include <nanobind/nanobind.h>
#include <nanobind/stl/chrono.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

namespace gavotte::python {

namespace nb = nanobind;

/// Bytes that are not UTF-8 become U+FFFD.
nb::str to_str(std::string_view text);
/// What str() gives, in UTF-8. A lone surrogate becomes an escape.
std::string to_text(nb::handle value);

nb::object to_int(const Count& count);

/// The numbers of some options or items.
template <class Numbered>
nb::list to_list(const std::vector<Numbered>& all) {
    nb::list numbers;
    for (const Numbered one : all) numbers.append(one.index);
    return numbers;
}

std::vector<Option> to_options(const std::vector<std::uint32_t>& numbers);

/// The lines of a file that is open for bytes. It must outlive them.
Lines to_lines(nb::handle file, std::size_t longest_line);

/// A user's keywords, after gavotte/_keywords.py has checked them.
class Keywords {
public:
    explicit Keywords(nb::dict values) : values_(std::move(values)) {}

    /// A null handle if the keyword was not given.
    nb::handle find(const char* name) const { return PyDict_GetItemString(values_.ptr(), name); }

    /// Leaves the field alone if the keyword was not given.
    template <class Field>
    void read(const char* name, Field& field) const {
        if (const nb::handle value = find(name)) field = nb::cast<Field>(value);
    }

private:
    nb::dict values_;
};

}  // namespace gavotte::python
