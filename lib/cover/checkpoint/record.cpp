#include "record.hpp"

#include <support/concat.hpp>
#include <support/random.hpp>
#include <support/text.hpp>

namespace gavotte::detail {

// FNV-1a, with a last step that spreads its bits.
std::uint64_t checksum_of(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
    return mix(hash);
}

// ---- Writing

RecordWriter::RecordWriter(const RecordKind& kind)
    : text_(concat(kind.tag, ' ', kind.version)), version_(kind.version) {}

void RecordWriter::start(std::string_view name) { ((text_ += ' ') += name) += '='; }

void RecordWriter::number(std::string_view name, WideCost value) {
    start(name);
    if (value >> 64 != 0) text_ += concat(static_cast<std::uint64_t>(value >> 64), ':');
    append(text_, static_cast<std::uint64_t>(value));
}

void RecordWriter::text(std::string_view name, std::string_view value) {
    constexpr std::string_view hex = "0123456789abcdef";
    start(name);
    for (const unsigned char byte : value) {
        if (byte > ' ' && byte < 0x7f && byte != '%')
            text_ += static_cast<char>(byte);
        else
            text_ += {'%', hex[byte / 16], hex[byte % 16]};
    }
}

void RecordWriter::numbers(std::string_view name, std::span<const Index> values) {
    start(name);
    for (const Index& value : values) {
        if (&value != values.data()) text_ += ',';
        value == none ? append(text_, '-') : append(text_, value);
    }
}

void RecordWriter::options(std::string_view name, std::span<const Option> values) {
    std::vector<Index> indices;
    for (const Option option : values) indices.push_back(option.index);
    numbers(name, indices);
}

void RecordWriter::solutions(std::string_view name, std::span<const Solution> values) {
    number(name, values.size());
    for (const Solution& solution : values) options("solution", solution.options);
}

void RecordWriter::subtrees(std::span<const Subtrees> values) {
    number("nodes", values.size());
    for (const auto& [node, branches, route] : values) {
        options("taken", node.taken);
        options("banned", node.banned);
        numbers("branches", branches);
        if (version_ >= 2) numbers("route", route);
    }
}

std::string RecordWriter::finish() const {
    return concat(text_, " check=", checksum_of(text_), '\n');
}

// ---- Reading

RecordReader::RecordReader(const RecordKind& kind, std::string_view text, std::string source)
    : rest_(trim(text)), source_(std::move(source)), noun_(kind.noun) {
    kind.check_start(rest_, source_);
    const std::size_t checksum_at = std::min(rest_.rfind(" check="), rest_.size());
    const std::string_view body = rest_.substr(0, checksum_at);
    const bool is_intact = rest_.substr(checksum_at) == concat(" check=", checksum_of(body));
    rest_ = body.substr(std::min(kind.tag.size(), body.size()));
    version_ = to_number<int>(pop_word(rest_)).value_or(0);
    if (version_ > kind.version)
        fail(concat("has format version ", version_, ", which needs a newer gavotte"));
    if (!is_intact || version_ < 1) fail("is damaged or cut short: its checksum is wrong");
}

void RecordKind::check_start(std::string_view text, const std::string& source) const {
    if (!text.starts_with(concat(tag, ' ')))
        throw StoredDataError(concat(source, ": this is not a ", noun));
}

std::string_view RecordReader::value(std::string_view name) {
    const std::string_view word = pop_word(rest_);
    if (!word.starts_with(name) || word.substr(name.size(), 1) != "=") fail_at(name);
    return word.substr(name.size() + 1);
}

std::uint64_t RecordReader::number(std::string_view name, std::uint64_t most) {
    const WideCost number = wide_number(name);
    if (number > most) fail_at(name);
    return static_cast<std::uint64_t>(number);
}

WideCost RecordReader::wide_number(std::string_view name) {
    const std::string_view digits = value(name);
    const std::size_t colon = digits.find(':');
    const auto high =
        colon == std::string_view::npos ? 0 : to_number<std::uint64_t>(digits.substr(0, colon));
    const auto low =
        to_number<std::uint64_t>(digits.substr(colon == std::string_view::npos ? 0 : colon + 1));
    if (!high || !low) fail_at(name);
    return WideCost{*high} << 64 | *low;
}

std::string RecordReader::text(std::string_view name) {
    std::string text;
    for (std::string_view coded = value(name); !coded.empty();) {
        unsigned char byte = coded[0];
        const std::size_t size = byte == '%' ? 3 : 1;
        if (size == 3 &&
            (coded.size() < 3 ||
             std::from_chars(&coded[1], coded.data() + 3, byte, 16).ptr != coded.data() + 3))
            fail_at(name);
        text += static_cast<char>(byte);
        coded.remove_prefix(size);
    }
    return text;
}

std::vector<Index> RecordReader::numbers(std::string_view name, std::size_t bound) {
    std::vector<Index> numbers;
    for (const std::string_view digits : split_at(value(name), ",")) {
        numbers.push_back(to_number<Index>(digits).value_or(none));
        if (digits != "-" && numbers.back() >= bound) fail_at(name);
    }
    return numbers;
}

std::vector<Option> RecordReader::options(std::string_view name, std::size_t bound) {
    std::vector<Option> options;
    for (const Index index : numbers(name, bound)) {
        if (index == none) fail_at(name);
        options.push_back({index});
    }
    return options;
}

std::vector<Solution> RecordReader::solutions(std::string_view name, std::size_t bound) {
    std::vector<Solution> solutions;
    for (std::uint64_t left = number(name); left > 0; --left)
        solutions.push_back({options("solution", bound)});
    return solutions;
}

std::vector<Subtrees> RecordReader::subtrees(std::size_t bound) {
    std::vector<Subtrees> list;
    for (std::uint64_t left = number("nodes"); left > 0; --left) {
        list.push_back(
            {{options("taken", bound), options("banned", bound)}, numbers("branches", bound)});
        if (version_ >= 2) list.back().route = numbers("route", bound);
        if (list.back().options.empty()) fail("is damaged: a node has no branches");
    }
    return list;
}

void RecordReader::fail(std::string_view cause) const {
    throw StoredDataError(concat(source_, ": the ", noun_, ' ', cause));
}
void RecordReader::fail_at(std::string_view name) const {
    fail(concat("is damaged at '", name, '\''));
}

}  // namespace gavotte::detail
