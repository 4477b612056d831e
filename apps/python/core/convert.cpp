#include "convert.hpp"

#include <algorithm>

#include "interruption.hpp"

namespace gavotte::python {
namespace {

/// Takes over what a function of Python's C API has returned.
template <class Object>
Object adopted(PyObject* result) {
    if (result == nullptr) throw nb::python_error();
    return nb::steal<Object>(result);
}

}  // namespace

nb::str to_str(std::string_view text) {
    return adopted<nb::str>(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

std::string to_text(nb::handle value) {
    const auto bytes = adopted<nb::bytes>(
        PyUnicode_AsEncodedString(nb::str(value).ptr(), "utf-8", "backslashreplace"));
    return {bytes.c_str(), bytes.size()};
}

// Python refuses to read more than a few thousand decimal digits, so a big count goes as bytes.
nb::object to_int(const Count& count) {
    if (const std::optional<std::uint64_t> small = count.to_uint64()) return nb::int_(*small);
    std::string bytes;
    for (const std::uint64_t word : count.to_words())
        for (int shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(word >> shift);
    return nb::int_(0).attr("from_bytes")(nb::bytes(bytes.data(), bytes.size()), "little");
}

std::vector<Option> to_options(const std::vector<std::uint32_t>& numbers) {
    std::vector<Option> options;
    for (const std::uint32_t number : numbers) options.push_back({number});
    return options;
}

Lines to_lines(nb::handle file, std::size_t longest_line) {
    const auto read = [file](std::span<char> buffer) {
        handle_signals();
        const auto bytes = nb::cast<nb::bytes>(file.attr("read")(buffer.size()));
        const std::size_t size = std::min(bytes.size(), buffer.size());
        std::copy_n(bytes.c_str(), size, buffer.data());
        return size;
    };
    return {read, longest_line};
}

}  // namespace gavotte::python
