#pragma once

#include <cover/readers.hpp>

namespace gavotte::text {

/// Makes a problem from the rows of a 0/1 matrix, and checks them against its header. It throws
/// InputError.
class MatrixBuilder {
public:
    /// The cells of one row.
    struct Row {
        /// Adds a field, which is a run of 0s and 1s, or one of them as a program prints it.
        void add(std::string_view field, std::size_t line);

        std::vector<Item> ones{};
        std::uint32_t columns = 0;
    };

    /// The callback must outlive it.
    explicit MatrixBuilder(const OnOption& on_option) : on_option_(on_option) {}

    /// ROWS COLUMNS, or just one of them. The first row tells which.
    void set_header(std::size_t first, std::optional<std::size_t> second, std::size_t line);
    void add(const Row& row, const Line& line);
    bool is_empty() const { return problem_.option_count() == 0; }
    Problem finish() const;

private:
    void add_columns(std::size_t columns, std::size_t line);

    const OnOption& on_option_;
    Problem problem_;
    std::size_t header_line_ = 0;
    std::optional<std::size_t> rows_, columns_;  // that the header gives
};

/// The 0s and 1s that a field stands for, such as "1" for "1.0" or "True"; or nothing.
std::string_view bits_in(std::string_view field);

}  // namespace gavotte::text
