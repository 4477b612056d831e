#include <gavotte/count.hpp>
#include <kit/test.hpp>
#include <support/random.hpp>

#include <cmath>

using gavotte::Count;

namespace {

Count power(const Count& base, int exponent) {
    Count result = 1;
    while (exponent-- > 0) result *= base;
    return result;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(counts)

BOOST_AUTO_TEST_CASE(grow_past_64_bits) {
    Count doubled = 1;
    for (int i = 0; i < 128; ++i) doubled += doubled;
    BOOST_TEST(doubled.to_string() == "340282366920938463463374607431768211456");
    BOOST_TEST((Count(UINT64_MAX) + 1).to_string() == "18446744073709551616");
    BOOST_TEST(Count().to_string() == "0");
    BOOST_TEST(Count(UINT64_MAX) < doubled);
    BOOST_TEST(doubled < doubled + 1);
    BOOST_CHECK(Count(UINT64_MAX).to_uint64() == UINT64_MAX);
    BOOST_CHECK(!(Count(UINT64_MAX) + 1).to_uint64());
    BOOST_CHECK_THROW(Count(-1), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(multiply_to_known_values) {
    Count factorial = 1;
    for (int i = 1; i <= 52; ++i) factorial *= i;
    BOOST_TEST(factorial.to_string() ==
               "80658175170943878571660636856403766975289505440883277824000000000000");
    // The Sudoku grids, as Felgenhauer and Jarvis factor their number.
    BOOST_TEST((Count(362'880) * 72 * 72 * 128 * 27'704'267'971).to_string() ==
               "6670903752021072936960");
    BOOST_TEST(power(10, 57).to_string() == '1' + std::string(57, '0'));
    BOOST_TEST(factorial * 0 == 0);
    Count square = power(2, 100);
    square *= square;
    BOOST_TEST(square == power(2, 200));
}

BOOST_AUTO_TEST_CASE(obey_the_laws_of_arithmetic_and_survive_each_conversion) {
    gavotte::Random random(1);
    const auto any_count = [&] {
        std::vector<std::uint64_t> words(random.below(5));
        for (std::uint64_t& word : words)
            word = std::array<std::uint64_t, 3>{random.next(), UINT64_MAX, 0}[random.below(3)];
        return Count::from_words(words);
    };
    for (int i = 0; i < 300; ++i) {
        const Count a = any_count(), b = any_count(), c = any_count();
        BOOST_TEST(a * (b + c) == b * a + a * c);
        BOOST_TEST(Count::from_string(a.to_string()) == a);
        BOOST_TEST(Count::from_words(a.to_words()) == a);
        BOOST_TEST(a.to_double() == std::stod(a.to_string()));
    }
}

BOOST_AUTO_TEST_CASE(round_to_the_nearest_double) {
    // Halfway between two doubles, the even one wins; the least bit more tips it.
    const Count halfway = power(2, 200) + power(2, 147);
    BOOST_TEST(halfway.to_double() == std::ldexp(1, 200));
    BOOST_TEST((halfway + 1).to_double() == std::ldexp(1, 200) + std::ldexp(1, 148));
    BOOST_TEST(std::isinf(power(10, 309).to_double()));
}

BOOST_AUTO_TEST_CASE(are_read_from_digits_alone) {
    BOOST_TEST(Count::from_string("007") == 7);
    for (const char* text : {"", "-1", "+1", "1 ", "1e3", "1,000"})
        BOOST_CHECK_THROW(Count::from_string(text), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()
