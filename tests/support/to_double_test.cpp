#include <kit/test.hpp>
#include <support/text.hpp>

#include <clocale>
#include <cmath>
#include <limits>

using namespace gavotte;

namespace {

using Limits = std::numeric_limits<double>;

/// The compiler reads the same digits. 2^53 + 1 lies half way between two doubles.
void check_numbers() {
    for (const auto& [text, number] : std::vector<std::pair<std::string_view, double>>{
             {"0", 0},
             {"007", 7},
             {"-2.5", -2.5},
             {".5", .5},
             {"5.", 5.},
             {"0.1", 0.1},
             {"1e3", 1e3},
             {"1.25E+2", 1.25E+2},
             {"12.5e-3", 12.5e-3},
             {"0e99999999999", 0},
             {"9007199254740993", 9007199254740992.},
             {"9007199254740993.01", 9007199254740994.},
             {"1.7976931348623157e308", Limits::max()},
             {"2.2250738585072014e-308", Limits::min()},
             {"inf", Limits::infinity()},
             {"-Infinity", -Limits::infinity()}})
        BOOST_TEST((to_number<double>(text) == number), text);
}

/// Windows has every locale, and other systems only those that are installed.
bool use_decimal_comma() {
    return std::ranges::any_of(std::array{"de_DE.UTF-8", "fr_FR.UTF-8", "German"}, [](auto name) {
        return std::setlocale(LC_NUMERIC, name) != nullptr &&
               *std::localeconv()->decimal_point == ',';
    });
}

boost::test_tools::assertion_result has_decimal_comma(boost::unit_test::test_unit_id) {
    const bool has = use_decimal_comma();
    std::setlocale(LC_NUMERIC, "C");
    return has;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(doubles)

BOOST_AUTO_TEST_CASE(a_number_is_read_as_the_nearest_double) {
    check_numbers();
    BOOST_TEST(std::signbit(to_number<double>("-0").value()));
    BOOST_TEST(std::isnan(to_number<double>("NaN").value()));
}

BOOST_AUTO_TEST_CASE(other_text_and_numbers_out_of_range_are_refused) {
    for (const char* text :
         {"", "-", ".", "+1", "--1", " 1", "1 ", "1,5", "1.2.3", "e3", "1e", "1e+", "1e2.5", "0x10",
          "infinite", "1e309", "1e-400", "1e99999999999"})
        BOOST_TEST(!to_number<double>(text).has_value(), text);
}

BOOST_AUTO_TEST_CASE(the_locale_makes_no_difference,
                     *boost::unit_test::precondition(has_decimal_comma)) {
    use_decimal_comma();
    check_numbers();
    BOOST_TEST(!to_number<double>("1,5").has_value());
    std::setlocale(LC_NUMERIC, "C");
}

BOOST_AUTO_TEST_SUITE_END()
