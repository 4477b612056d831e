#pragma once

#include <support/concat.hpp>

namespace gavotte {

/// Appends JSON to a string, with no white space. It puts in the commas, and escapes text:
///
///     json.object([&] {
///         json.member("status", "solved");
///         json.key("ids").array(ids, [&](int id) { json.value(id); });
///     });
///
/// Bytes that are not UTF-8 become U+FFFD. No '<' is written, so the text is safe in a <script>.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(out) {}

    void value(std::string_view text);
    void value(std::same_as<bool> auto truth) { raw(truth ? "true" : "false"); }
    template <std::integral Number>
    void value(Number number) requires(!std::same_as<Number, bool>) {
        separate();
        append(out_, +number);
    }
    /// Text that is JSON already: a formatted number, or what another writer has written.
    void raw(std::string_view json);

    /// Starts a member of an object. Its value comes next.
    JsonWriter& key(std::string_view name);
    void member(std::string_view name, const auto& its_value) { key(name).value(its_value); }

    void object(const auto& write_members) {
        open('{');
        write_members();
        close('}');
    }
    void array(const auto& write_elements) {
        open('[');
        write_elements();
        close(']');
    }
    void array(const auto& range, const auto& write_element) {
        array([&] {
            for (const auto& element : range) write_element(element);
        });
    }

private:
    void separate();
    void open(char bracket);
    void close(char bracket);

    std::string& out_;
    bool needs_comma_ = false;
};

/// Appends one object and a line end. `write_members` is given the writer.
void write_json_line(std::string& out, const auto& write_members) {
    JsonWriter json(out);
    json.object([&] { write_members(json); });
    out += '\n';
}

}  // namespace gavotte
