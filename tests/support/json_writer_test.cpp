#include <kit/test.hpp>
#include <support/json_writer.hpp>

using namespace gavotte;

BOOST_AUTO_TEST_CASE(json_has_commas_just_where_they_belong) {
    std::string text;
    write_json_line(text, [](JsonWriter& json) {
        json.key("none").array([] {});
        json.key("rows").array(std::array{1, 2}, [&](int row) {
            json.object([&] {
                json.member("n", -row);
                json.member("odd", row % 2 == 1);
            });
        });
        json.member("most", UINT64_MAX);
        json.member("least", INT64_MIN);
        json.key("raw").raw("1e3");
    });
    BOOST_TEST(text == R"({"none":[],"rows":[{"n":-1,"odd":true},{"n":-2,"odd":false}],)"
                       R"("most":18446744073709551615,"least":-9223372036854775808,"raw":1e3})"
                       "\n");
}

BOOST_AUTO_TEST_CASE(text_stays_text_in_json) {
    std::string text;
    JsonWriter(text).member("a\"b", "x\\\n\t</script>\xff é");
    BOOST_TEST(text == "\"a\\\"b\":\"x\\\\\\n\\u0009\\u003c/script>\ufffd é\"");
}
