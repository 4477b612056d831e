// Requests from rank 0 to the other ranks, and their replies.
#pragma once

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

    /// Any thread may call it, but only one at a time for each rank.
    std::string call(int rank, const std::string& request);

private:
    void exchange_messages(const std::stop_token& stop);

    int ranks_;
    std::mutex mutex_;  // it protects the two members below
    std::vector<std::pair<int, std::string>> outgoing_;
    std::map<int, std::promise<std::string>> awaited_;  // the replies, by rank
    std::jthread thread_{[this](const std::stop_token& stop) { exchange_messages(stop); }};
};

/// The other ranks' end. It returns when rank 0 tells them to end.
void answer_requests(const std::function<std::string(std::string_view)>& serve);

}  // namespace gavotte::cli
