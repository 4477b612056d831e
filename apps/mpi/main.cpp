// Rank 0 is the ordinary program, and the other ranks are its remote workers. Only it reads and
// writes files.
#include <gavotte/long_search.hpp>

#include <mpi.h>

#include <cstdlib>

#include "mailbox.hpp"
#include "program.hpp"
#include "shell/output.hpp"
#include "shell/system.hpp"

int main(int argc, char** argv) {
    using namespace gavotte;
    // Every rank gets the signal, and the others must live on until rank 0 has saved.
    cli::os::hold_signals();
    // mpirun passes the output on through a terminal of its own, even to a file.
    setenv("NO_COLOR", "1", 1);
    int threading = 0, rank = 0, ranks = 1, status = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (threading < MPI_THREAD_SERIALIZED) {
        if (rank == 0)
            cli::tell("gavotte: this MPI lacks MPI_THREAD_SERIALIZED; use --shard instead");
        status = static_cast<int>(cli::Exit::bad_input);
    } else if (rank == 0) {
        cli::Mailbox mailbox(ranks);
        const auto call = [&](unsigned worker, const std::string& request) {
            return mailbox.call(static_cast<int>(worker) + 1, request);
        };
        const RemoteWorkers workers{
            .size = static_cast<unsigned>(ranks - 1), .call = call, .requests_in_flight = 2};
        status = cli::run_program({{argv + 1, argv + argc}, workers});
    } else {
        RemoteWorker worker;
        cli::answer_requests([&](std::string_view request) { return worker.serve(request); });
    }
    MPI_Finalize();
    return status;
}
