#include "form.hpp"

#include <support/concat.hpp>
#include <support/random.hpp>
#include <support/text.hpp>

#include "usage.hpp"

namespace gavotte::detail {

// FNV-1a, scrambled.
std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
    return mix(hash);
}

// ---- Writing

FormWriter::FormWriter(std::string_view kind, int version) : text_(concat(kind, ' ', version)) {}

void FormWriter::start(std::string_view name) { ((text_ += ' ') += name) += '='; }

void FormWriter::number(std::string_view name, WideCost value) {
    start(name);
    if (value >> 64 != 0) text_ += concat(static_cast<std::uint64_t>(value >> 64), ':');
    append(text_, static_cast<std::uint64_t>(value));
}

void FormWriter::text(std::string_view name, std::string_view value) {
    constexpr std::string_view hex = "0123456789abcdef";
    start(name);
    for (const unsigned char byte : value) {
        if (byte > ' ' && byte < 0x7f && byte != '%')
            text_ += static_cast<char>(byte);
        else
            text_ += {'%', hex[byte / 16], hex[byte % 16]};
    }
}

void FormWriter::numbers(std::string_view name, std::span<const Index> values) {
    start(name);
    for (const Index& value : values) {
        if (&value != values.data()) text_ += ',';
        value == none ? append(text_, '-') : append(text_, value);
    }
}

void FormWriter::options(std::string_view name, std::span<const Option> values) {
    std::vector<Index> indices;
    for (const Option option : values) indices.push_back(option.index);
    numbers(name, indices);
}

void FormWriter::solutions(std::string_view name, std::span<const Solution> values) {
    number(name, values.size());
    for (const Solution& solution : values) options("solution", solution.options);
}

std::string FormWriter::sealed() const { return concat(text_, " check=", hash_of(text_), '\n'); }

// ---- Reading

FormReader::FormReader(std::string_view text, std::string_view kind, int newest_version,
                       std::string source, std::string_view noun)
    : rest_(trim(text)), source_(std::move(source)), noun_(noun) {
    check_kind(rest_, kind, source_, noun);
    const std::size_t seal = std::min(rest_.rfind(" check="), rest_.size());
    const std::string_view body = rest_.substr(0, seal);
    const bool is_intact = rest_.substr(seal) == concat(" check=", hash_of(body));
    rest_ = body.substr(std::min(kind.size(), body.size()));
    const int version = to_number<int>(pop_word(rest_)).value_or(0);
    if (version > newest_version)
        fail(concat("has format version ", version, ", which needs a newer gavotte"));
    if (!is_intact || version < 1) fail("is damaged or cut short: its checksum is wrong");
}

void FormReader::check_kind(std::string_view text, std::string_view kind, const std::string& source,
                            std::string_view noun) {
    if (!text.starts_with(concat(kind, ' ')))
        throw StoredDataError(concat(source, ": this is not a ", noun));
}

std::string_view FormReader::value(std::string_view name) {
    const std::string_view word = pop_word(rest_);
    if (!word.starts_with(name) || word.substr(name.size(), 1) != "=") fail_at(name);
    return word.substr(name.size() + 1);
}

std::uint64_t FormReader::number(std::string_view name, std::uint64_t most) {
    const WideCost number = wide_number(name);
    if (number > most) fail_at(name);
    return static_cast<std::uint64_t>(number);
}

WideCost FormReader::wide_number(std::string_view name) {
    const std::string_view digits = value(name);
    const std::size_t colon = digits.find(':');
    const auto high =
        colon == std::string_view::npos ? 0 : to_number<std::uint64_t>(digits.substr(0, colon));
    const auto low =
        to_number<std::uint64_t>(digits.substr(colon == std::string_view::npos ? 0 : colon + 1));
    if (!high || !low) fail_at(name);
    return WideCost{*high} << 64 | *low;
}

std::string FormReader::text(std::string_view name) {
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

std::vector<Index> FormReader::numbers(std::string_view name, std::size_t bound) {
    std::vector<Index> numbers;
    for (const std::string_view digits : split_at(value(name), ",")) {
        numbers.push_back(to_number<Index>(digits).value_or(none));
        if (digits != "-" && numbers.back() >= bound) fail_at(name);
    }
    return numbers;
}

std::vector<Option> FormReader::options(std::string_view name, std::size_t bound) {
    std::vector<Option> options;
    for (const Index index : numbers(name, bound)) {
        if (index == none) fail_at(name);
        options.push_back({index});
    }
    return options;
}

std::vector<Solution> FormReader::solutions(std::string_view name, std::size_t bound) {
    std::vector<Solution> solutions;
    for (std::uint64_t left = number(name); left > 0; --left)
        solutions.push_back({options("solution", bound)});
    return solutions;
}

void FormReader::fail(std::string_view cause) const {
    throw StoredDataError(concat(source_, ": the ", noun_, ' ', cause));
}
void FormReader::fail_at(std::string_view name) const {
    fail(concat("is damaged at '", name, '\''));
}

// ---- Problems. Stored fingerprints are made from this text, so it must never change.

void write_problem(FormWriter& form, const Problem& problem, const Settings& settings) {
    const Matrix& matrix = Matrix::of(problem);
    form.number("items", matrix.item_count());
    for (Index item = 0; item < matrix.item_count(); ++item) {
        form.text("name", matrix.item_names[item]);
        form.number("least", matrix.items[item].least);
        form.number("most", matrix.items[item].primary ? matrix.items[item].most : 0);
    }
    form.number("options", matrix.option_count());
    std::vector<Index> items, colours;
    for (Index option = 0; option < matrix.option_count(); ++option) {
        items.clear();
        colours.clear();
        for (const Matrix::Cell cell : matrix.row(option)) {
            items.push_back(cell.item);
            colours.push_back(cell.colour);
        }
        form.numbers("items", items);
        form.numbers("colours", colours);
        form.number("cost", matrix.costs[option]);
    }
    form.number("branch", static_cast<int>(settings.branch));
    form.numbers("taken", Assumed::as_set(matrix, settings.assumptions.taken));
    form.numbers("banned", Assumed::as_set(matrix, settings.assumptions.banned));
}

Problem read_problem(FormReader& form, Settings& settings) {
    Problem problem;
    for (std::uint64_t left = form.number("items"); left > 0; --left) {
        const std::string name = form.text("name");
        const std::uint64_t least = form.number("least"), most = form.number("most");
        most == 0 ? problem.add_secondary_item(name) : problem.add_item(name, {least, most});
    }
    for (std::uint64_t left = form.number("options"); left > 0; --left) {
        const std::vector<Index> items = form.numbers("items", problem.item_count()),
                                 colours = form.numbers("colours", none);
        std::vector<Entry> entries;
        for (std::size_t i = 0; i < items.size(); ++i)
            entries.push_back(colours.at(i) == none ? Item{items[i]}
                                                    : Item{items[i]}.coloured(colours[i]));
        problem.add_option(entries, static_cast<Cost>(form.number("cost")));
    }
    settings.branch =
        static_cast<Branch>(form.number("branch", static_cast<int>(Branch::nonsharp)));
    settings.assumptions.taken = form.options("taken", problem.option_count());
    settings.assumptions.banned = form.options("banned", problem.option_count());
    return problem;
}

std::uint64_t fingerprint(const Problem& problem, const Settings& settings, std::string_view more) {
    FormWriter form("search", 1);
    write_problem(form, problem, settings);
    form.number("limit", settings.limit ? WideCost{*settings.limit} + 1 : 0);
    form.number("filter", settings.filter ? 1 : 0);
    form.text("more", more);
    return hash_of(form.sealed());
}

}  // namespace gavotte::detail
