#include <nlohmann/json.hpp>

#include <sudoku/known_grids.hpp>

#include "checks.hpp"

using namespace test;

namespace {

/// A folder with a file `d` of dominoes, in which `tile BOARD OPTION...` packs them.
struct Workshop : Scratch {
    Ended operator()(const std::string& script) const {
        write("d", "D any\n##\n");
        return bash("tile() { gavotte pack --pieces d --board \"$@\"; }\n" + script);
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(long_searches)

BOOST_AUTO_TEST_CASE(after_kill_9_at_any_moment_the_count_is_still_exact) {
    // Only with --foreground does `timeout` wait until the program is dead, and its lock free.
    const Ended ended = Workshop()(R"(
        for moment in 0.01 0.03 0.05 0.07 0.09; do
            timeout --foreground -s KILL $moment gavotte pack --pieces d --board 6x8 --count \
                --engine links --checkpoint saved --checkpoint-every 0.002 > /dev/null
        done 2> /dev/null
        tile 6x8 --count --threads 3 --checkpoint saved)");
    check_answer(ended, "167089\n");
}

BOOST_AUTO_TEST_CASE(a_signal_saves_first_and_tells_the_count_so_far) {
    const Ended ended = Workshop()(R"(
        gavotte pack --pieces d --board 12x12 --count --checkpoint saved > first &
        until [ -e saved ]; do sleep 0.01; done
        sleep 0.1; kill -TERM $!; wait $!; echo $?
        grep -c " solutions=$(cut -c 10- first) " saved; cut -c 1-9 first)");
    BOOST_TEST(ended.out == "3\n1\nat least \n");
}

BOOST_AUTO_TEST_CASE(a_damaged_or_foreign_file_is_refused_and_left_alone) {
    const Workshop shop;
    shop("tile 4x4 --count --checkpoint good");
    const std::string good = read_file(shop.path() / "good");
    std::string changed = good;
    changed.replace(changed.find("=36"), 3, "=37");
    const std::vector<std::pair<std::string, std::string>> cases{
        {good.substr(0, 60), "checksum"},
        {changed, "checksum"},
        {"", "not a checkpoint"},
        {"my notes", "not a checkpoint"},
        {"gavotte-checkpoint 99 ...", "newer gavotte"},
        {good, "another problem"}};
    for (const auto& [text, cause] : cases) {
        const std::string path = shop.write("bad", text);
        const Ended ended = shop(text == good ? "tile 4x6 --count --checkpoint bad"
                                              : "tile 4x4 --count --checkpoint bad");
        BOOST_TEST(contains(ended.err, cause));
        BOOST_TEST((ended.exit == 2 && ended.err.starts_with("bad: ") && read_file(path) == text));
    }
}

BOOST_AUTO_TEST_CASE(a_full_disk_keeps_the_previous_checkpoint,
                     *boost::unit_test::precondition(can_be_limited)) {
    const Ended ended = Workshop()(R"(
        tile 12x12 --count --quiet --checkpoint saved --time-limit 0.02 > /dev/null; cp saved before
        (ulimit -f 0; tile 12x12 --count --checkpoint saved); echo $?; cmp saved before; ls)");
    BOOST_TEST(ended.out == "2\nbefore\nd\nsaved\n");
    BOOST_TEST(contains(ended.err, "cannot write saved"));
}

BOOST_AUTO_TEST_CASE(a_resumed_list_is_the_whole_list_and_one_search_has_the_file_at_a_time) {
    check_answer(Workshop()(R"(
        tile 6x6 --all --quiet --engine links --checkpoint saved --time-limit 0.004 > list
        tile 6x6 --all --quiet --checkpoint saved >> list
        tile 6x6 --all | cmp - list
        gavotte pack --pieces d --board 12x12 --count --quiet --checkpoint busy > /dev/null &
        until [ -e busy ]; do sleep 0.01; done
        tile 12x12 --count --checkpoint busy 2>&1 | grep -c 'another search'; kill $!; wait)"),
                 "1\n");
}

BOOST_AUTO_TEST_CASE(merge_prints_what_the_whole_command_does) {
    for (const std::string question :
         {"4x6 --count", "4x6 --count --distinct", "4x6 --count --limit 9", "4x6", "4x6 --to json",
          "3x3", "4x4 --hole r1c2,r2c1,r3c3,r4c4"}) {
        const Workshop shop;
        const Ended whole = shop("tile " + question);
        const Ended merged = shop("for i in 3 1 2; do tile " + question +
                                  " --shard $i/3 --checkpoint $i; done | gavotte merge");
        BOOST_TEST(merged.out == whole.out);
        // Only the whole command can also say how it read its files.
        BOOST_TEST(merged.err == whole.err.substr(0, whole.err.find("gavotte: the puzzle, as")));
        BOOST_TEST(merged.exit == whole.exit);
    }
}

BOOST_AUTO_TEST_CASE(merge_names_the_shard_that_is_wrong) {
    const Workshop shop;
    shop(R"(for i in 1 2 3; do tile 4x6 --count --shard $i/3 > $i; done; : > empty
            tile 4x4 --count --shard 3/3 > other; tile 4x6 --count --shard 3/3 --time-limit 0 > cut)");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1 3", "missing: shard 2/3"},
        {"1 2 3 2", "2:1: the shard result 2/3 repeats 2:1"},
        {"1 2 cut", "cut:1: the shard result 3/3 is unfinished"},
        {"1 2 other", "other:1: the shard result 3/3 is of another"},
        {"1 2 empty", "empty: there is no result"},
        {"d", "d:1: this is not"}};
    for (const auto& [files, cause] : cases) {
        const Ended ended = shop("gavotte merge " + files);
        BOOST_TEST(contains(ended.err, cause));
        BOOST_TEST((ended.exit == 2 && ended.out.empty()));
    }
}

BOOST_AUTO_TEST_CASE(one_sudoku_can_be_estimated_remembered_sampled_and_sharded) {
    const std::string small(16, '.');
    BOOST_TEST(nlohmann::json::parse(
                   run({"sudoku", "--count", "--estimate", "--to", "json", small}).out)["solutions"]
                   .get<int>() == 288);
    check_answer(run({"sudoku", "--count", "--memo", small}), "288\n");
    check_answer(run({"sudoku", "--sample", "2", classic}), repeated(classic_solution + '\n', 2));
    check_answer(run({"merge"}, run({"sudoku", "--count", "--shard", "1/1", small}).out), "288\n");
    check_refused({"sudoku", "--estimate", small}, "needs --count or --all");
}

BOOST_AUTO_TEST_CASE(options_that_do_not_fit_are_named) {
    check_refused({"solve", "--shard", "0/4"}, "--shard needs I/N");
    check_refused({"solve", "--shard", "1/4", "--all"}, "--shard and --all");
    check_refused({"solve", "--count", "--memo", "--checkpoint", "c"}, "--checkpoint and --memo");
    check_refused({"solve", "--memo"}, "--memo needs --count");
    check_refused(
        {"pack", "--board", "3x3x3", "--pieces", "soma", "--distinct", "--count", "--memo"},
        "--memo and --distinct");
}

BOOST_AUTO_TEST_SUITE_END()
