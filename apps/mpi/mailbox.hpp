// Requests from rank 0 to the other ranks, and their replies.
#pragma once

#include <mpi.h>

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace gavotte::cli {

/// Rank 0's end. One thread makes all the calls of MPI.
class Mailbox {
public:
    explicit Mailbox(int ranks) : ranks_(ranks) {}
    Mailbox(const Mailbox&) = delete;
    Mailbox& operator=(const Mailbox&) = delete;
    /// Tells the other ranks to end.
    ~Mailbox();

    /// Any thread may call it. Each rank serves its requests in the order they are sent.
    std::string call(int rank, const std::string& request);

private:
    struct Call {
        int rank;
        const char* request;  // its caller keeps the text until the reply comes
        int size;
        std::promise<std::string> reply{};
        MPI_Request sending = MPI_REQUEST_NULL;
    };

    void exchange_messages(const std::stop_token& stop);
    std::vector<Call> wait_for_calls(const std::stop_token& stop);
    void pass_on_replies();

    int ranks_;
    std::mutex mutex_;  // it protects `unsent_`
    std::condition_variable_any has_unsent_;
    std::vector<Call> unsent_;
    std::map<int, std::deque<Call>> awaited_;  // by rank, for the mailbox's own thread
    std::jthread thread_{[this](const std::stop_token& stop) { exchange_messages(stop); }};
};

/// The other ranks' end. It returns when rank 0 tells them to end.
void answer_requests(const std::function<std::string(std::string_view)>& serve);

}  // namespace gavotte::cli
