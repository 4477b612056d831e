#include <kit/test.hpp>

#include "readers.hpp"

BOOST_AUTO_TEST_CASE(every_reader_survives_every_sample_and_every_input_that_once_broke_one) {
    int inputs = 0;
    for (const char* folder : {"tests/fuzz/found", "tests/samples", "examples"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(test::source_path(folder))) {
            if (!file.is_regular_file()) continue;
            const std::string bytes = test::read_file(file);
            for (const auto& [name, target] : test::fuzz_targets()) {
                BOOST_TEST_INFO_SCOPE(name << " on " << file.path());
                BOOST_CHECK_NO_THROW(target(bytes));
            }
            ++inputs;
        }
    }
    BOOST_TEST(inputs > 80);
}
