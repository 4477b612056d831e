// The folders depend one way, in the order that docs/architecture.md gives.
#include <kit/test.hpp>

using namespace test;
namespace fs = std::filesystem;

namespace {

/// Each file in one of the folders may include only files of that folder and of the earlier ones.
void check_order(const fs::path& root, const std::vector<std::string>& folders) {
    constexpr std::string_view directive = "#include \"";
    int crossings = 0;
    for (auto own = folders.begin(); own != folders.end(); ++own) {
        for (const auto& entry : fs::recursive_directory_iterator(root / *own)) {
            const fs::path& file = entry.path();
            if (!is_regular_file(file)) continue;
            for (const std::string& line : lines_of(read_file(file))) {
                if (!line.starts_with(directive)) continue;
                const fs::path header =
                    line.substr(directive.size(), line.rfind('"') - directive.size());
                const fs::path beside = (file.parent_path() / header).lexically_normal();
                const fs::path place = exists(beside) ? beside.lexically_relative(root) : header;
                const auto other = std::ranges::find(folders, place.begin()->string());
                BOOST_TEST((other <= own), file << " must not include " << header);
                crossings += other < own ? 1 : 0;
            }
        }
    }
    BOOST_TEST(crossings > 0);
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_folders_of_cover_depend_one_way) {
    check_order(source_path("lib/cover"), {"model", "engines", "tree", "linear", "methods",
                                           "optimise", "checkpoint", "parallel", "search", "text"});
}

BOOST_AUTO_TEST_CASE(the_folders_of_sudoku_depend_one_way) {
    check_order(source_path("lib/sudoku"), {"constraints", "rules", "lanes", "masks", "search",
                                            "hints", "logic", "tools", "generator"});
}

BOOST_AUTO_TEST_CASE(the_folders_of_the_program_depend_one_way) {
    check_order(source_path("apps/gavotte"), {"shell", "options", "formats", "ask", "commands"});
}
