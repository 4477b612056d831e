// That no output and no work is lost, and that every run can be stopped.
#include <sudoku/known_grids.hpp>

#include <csignal>

#include "checks.hpp"

using namespace test;

namespace {

/// A folder with a file `d` of dominoes. `$tile BOARD OPTION...` packs them, and `saved TEXT` waits
/// until the checkpoint `ck` holds that text.
struct Folder : Scratch {
    Ended operator()(const std::string& script) const {
        write("d", "D any\n##\n");
        return bash(R"(tile="gavotte pack --pieces d --board"
            saved() { until grep -qs "$1" ck; do sleep 0.01; done; }
            )" + script);
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(output)

BOOST_AUTO_TEST_CASE(a_list_that_cannot_be_written_is_an_error_and_is_not_lost) {
    for (const std::string sink : {"> /dev/full", ">&-", "--output /dev/full"}) {
        BOOST_TEST_INFO_SCOPE(sink);
        const Ended ended = Folder()("$tile 2x2 --all --checkpoint ck " + sink +
                                     "; echo $?; $tile 2x2 --all --checkpoint ck");
        BOOST_TEST(ended.out == "2\nDD\nAA\n\nDA\nDA\n\n");
        BOOST_TEST(contains(ended.err, "cannot write"));
    }
}

BOOST_AUTO_TEST_CASE(after_kill_9_a_list_in_an_output_file_is_exact) {
    check_answer(Folder()(R"(
        list="$tile 6x6 --all --quiet --checkpoint ck --checkpoint-every 0.002 --output list"
        echo old > list
        $list --engine links & saved 'solutions=[1-9]'; kill -KILL $!; wait $! 2> /dev/null
        echo -n 'half a solu' >> list
        $list; $list; $tile 6x6 --all | cmp - list)"),
                 "");
}

BOOST_AUTO_TEST_CASE(a_list_is_resumed_only_in_its_own_file) {
    const Ended ended = Folder()(R"(
        $tile 4x4 --all --checkpoint ck --output list; seq 1000 > notes
        for file in notes missing; do $tile 4x4 --all --checkpoint ck --output $file; echo $?; done
        $tile 4x4 --all --checkpoint ck --output list --to json; echo $?
        seq 1000 | cmp - notes)");
    BOOST_TEST(ended.out == "2\n2\n2\n");
    BOOST_TEST(contains(ended.err, "notes: this file lacks the 756 bytes"));
}

BOOST_AUTO_TEST_CASE(stored_checkpoints_of_format_2_go_on) {
    check_answer(Folder()("cp " + source_path("tests/samples/stored").string() +
                          R"(/{dominoes.txt,checkpoint-2-*} .
        (echo '398|a'; yes a | head -n 400) | gavotte solve --count --checkpoint checkpoint-2-route.txt
        gavotte pack --board 2x2 --pieces dominoes.txt --all > list; echo cut >> list
        gavotte pack --board 2x2 --pieces dominoes.txt --all --quiet --output list \
            --checkpoint checkpoint-2-bookmark.txt
        wc -l < list)"),
                 "79800\n6\n");
}

// Release 1.0 made the file before it had enough solutions for a first bound, and gave this list.
BOOST_AUTO_TEST_CASE(a_checkpoint_of_format_1_from_the_start_of_a_ranking_goes_on) {
    check_answer(Folder()("cp " + source_path("tests/samples/stored").string() +
                          R"(/{queens-11.dlx,checkpoint-1-cheapest-begun.txt} .
        gavotte solve --cheapest --limit 2000 --to ids --checkpoint checkpoint-1-* queens-11.dlx | cksum)"),
                 "1183801509 86269\n");
}

BOOST_AUTO_TEST_CASE(a_stored_checkpoint_of_format_3_goes_on) {
    const Ended ended = Folder()("cp " + source_path("tests/samples/stored").string() +
                                 R"(/{queens-11.dlx,checkpoint-3-*} .
        best='gavotte solve --cheapest --limit 3 --checkpoint checkpoint-3-cheapest.txt queens-11.dlx'
        $best --below 300; echo $?
        $best --time-limit 0 | grep cost | tail -n 1
        $best | grep cost)");
    BOOST_TEST(ended.out == "2\ncost 309\ncost 228\ncost 238\ncost 241\n");
    BOOST_TEST(contains(ended.err, "cost to beat"));
}

BOOST_AUTO_TEST_CASE(an_appended_list_goes_on_after_the_end_of_a_cut_solution) {
    check_answer(Folder()(R"(
        for sink in '>> list' '--output list'; do
            rm -f ck; $tile 2x2 --all --quiet --checkpoint ck --time-limit 0
            printf 'DD\nA' > list; eval "$tile 2x2 --all --checkpoint ck $sink"; cat list
        done)"),
                 repeated("DD\nA\n\nDD\nAA\n\nDA\nDA\n\n", 2));
}

BOOST_AUTO_TEST_CASE(every_command_starts_its_output_file_afresh_unless_it_fails_first) {
    const Ended ended = Folder()(R"(
        run() { echo old > out; "$@" --output out --quiet; echo $? `cat out`; }
        run gavotte sudoku 3.....2...3...42
        run gavotte generate --number 0
        run $tile 4x4 --count
        run $tile 3x3
        $tile 4x4 --count --shard 1/1 | run gavotte merge
        run gavotte solve missing
        run $tile 2x2 --all --checkpoint no/folder
        gavotte solve --output ./d d)");
    BOOST_TEST(ended.out == "0 3214412324311342\n0\n0 36\n1\n0 36\n2 old\n2 old\n");
    BOOST_TEST(contains(ended.err, "--output would overwrite"));
}

BOOST_AUTO_TEST_CASE(a_page_or_a_trace_replaces_only_its_own_kind) {
    const Ended ended = Folder()(R"(
        try() { $tile 2x2 "$@" > /dev/null; echo -n "$? "; }
        for name in a.json a.html a.jsonl; do echo mine > $name; done
        echo '<!DOCTYPE html><title>mine</title>' > site; : > empty
        try --html a.json; try --trace a.json; try --html a.jsonl; try --trace a.html
        try --html site; try --trace site; cat a.json a.html a.jsonl
        try --html a.html --trace a.jsonl; try --html empty; try --html empty; try --trace empty
        try --trace t; try --trace t; try --html t)");
    BOOST_TEST(ended.out == "2 2 2 2 2 2 mine\nmine\nmine\n0 0 0 2 0 0 2 ");
}

BOOST_AUTO_TEST_CASE(a_checkpoint_is_saved_and_locked_through_a_link_and_keeps_its_mode) {
    const Ended ended = Folder()(R"(
        ln -s ck link
        $tile 12x12 --count --checkpoint link --time-limit 0 > /dev/null; chmod 600 ck
        cp ck old; $tile 12x12 --count --checkpoint ck --checkpoint-every 0.01 > /dev/null &
        while cmp -s ck old; do sleep 0.01; done  # until it has saved, and so holds the lock
        $tile 12x12 --count --checkpoint link --time-limit 0; kill $!; wait
        readlink link; stat -c %a ck)");
    BOOST_TEST(ended.out == "ck\n600\n");
    BOOST_TEST(contains(ended.err, "another search is using link"));
}

BOOST_AUTO_TEST_CASE(a_failed_periodic_save_is_told_once_and_tried_again) {
    const Ended ended = Folder()(R"(
        mkdir here; $tile 12x12 --count --checkpoint here/ck --checkpoint-every 0.01 > /dev/null 2> err &
        until [ -e here/ck ]; do sleep 0.01; done
        mv here away; until [ -s err ]; do sleep 0.01; done; sleep 0.1
        mkdir here; cd here; saved solutions; kill $!; wait $!; echo $?; grep -c 'warning: cannot write' ../err)");
    BOOST_TEST(ended.out == "3\n1\n");
}

BOOST_AUTO_TEST_CASE(a_schedulers_signals_save_and_stop_but_an_ignored_one_stays_ignored) {
    for (const int number : {SIGHUP, SIGUSR1, SIGXCPU}) {
        const Scratch scratch;
        Program program({"sudoku", "--all", "--checkpoint", scratch.path() / "ck", empty});
        program.read_line();
        program.signal(number);
        const Ended ended = program.wait();
        BOOST_TEST(ended.exit == 3);
        BOOST_TEST(contains(read_file(scratch.path() / "ck"),
                            " solutions=" + std::to_string(lines_of(ended.out).size() + 1) + ' '));
    }
    check_answer(Folder()(R"(
        mkfifo in; (trap '' HUP; exec gavotte sudoku in > out) & exec 3> in
        echo 3.....2...3...42 >&3; until [ -s out ]; do sleep 0.01; done
        kill -HUP $!; sleep 0.2; echo 3.....2...3...42 >&3; exec 3>&-; wait $!; echo $?; wc -l < out)"),
                 "0\n2\n");
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_does_not_hide_a_failed_check) {
    const Scratch scratch;
    scratch.write("in", repeated(classic + '\n', 100'000));
    scratch.write("right", repeated(classic_solution + '\n', 100'000));
    check_answer(scratch.bash(R"(sed '$s/53/35/' right > wrong
        for file in right wrong; do gavotte sudoku --check $file in | head -1; echo "${PIPESTATUS[0]}"; done)"),
                 "ok\n0\nok\n1\n");
}

BOOST_AUTO_TEST_CASE(a_reader_that_takes_nothing_does_not_keep_a_run_from_stopping) {
    const Ended ended = Folder()(R"(
        mkfifo pipe; exec 3<> pipe
        $tile 12x12 --all --time-limit 0.3 > pipe; echo $?
        $tile 12x12 --all --checkpoint ck > pipe & saved solutions; sleep 0.2; kill $!; wait $!; echo $?)");
    BOOST_TEST(ended.out == "3\n3\n");
}

BOOST_AUTO_TEST_CASE(a_stop_is_noticed_before_the_search_begins) {
    const Ended ended = Folder()(R"(
        $tile 1000x1000 --distinct --count --time-limit 0 --checkpoint ck; echo $?
        $tile 1000x1000 --all --time-limit 0 --checkpoint ck; echo $?
        yes a | gavotte solve --time-limit 0; echo $?; ls)");
    BOOST_TEST(ended.out == "at least 0\n3\n3\nstopped\n3\nd\n");
}

BOOST_AUTO_TEST_CASE(far_too_many_shards_get_a_warning) {
    const auto notes = [](const std::string& shard) {
        return run({"pack", "--board=6x10", "--pieces=pentominoes", "--count", "--time-limit=2",
                    "--shard", shard})
            .err;
    };
    BOOST_TEST(contains(notes("1/10000"), "finding each of 10000 shards takes longer"));
    BOOST_TEST(notes("1/8").find("warning") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_default_threads_are_the_cores_that_it_may_use) {
    const Ended ended =
        Folder()(R"(taskset -c $(taskset -cp $$ | grep -o '[0-9]*$') $tile 2x2 --stats)");
    BOOST_TEST(contains(ended.err, R"("threads":1,)"));
}

BOOST_AUTO_TEST_CASE(control_characters_in_names_do_not_reach_a_terminal) {
    const Scratch scratch;
    const std::string name = "a\x1b[31m\xc2\x9b\a",
                      file = scratch.write("p\x1b", name + " b\n" + name + " b\n");
    for (const Words& arguments : {Words{"solve", file},
                                   {"solve", "--explain", file},
                                   {"solve", "--emit-dlx", file},
                                   {"solve", "--to=json", file},
                                   {"solve", file + "-missing"}}) {
        const std::string shown = Program::on_terminal(arguments).wait().out;
        BOOST_TEST((shown.find_first_of("\x1b\x9b\a") == std::string::npos && shown.size() > 10),
                   shown);
    }
    BOOST_TEST(run({"solve", file}).out == name + " b\n\n");
}

BOOST_AUTO_TEST_SUITE_END()
