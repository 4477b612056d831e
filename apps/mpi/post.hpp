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
class Post {
public:
    explicit Post(int ranks) : ranks_(ranks) {}
    Post(const Post&) = delete;
    Post& operator=(const Post&) = delete;
    /// Sends the other ranks home.
    ~Post();

    /// Any thread may call it, but only one at a time for each rank.
    std::string call(int rank, const std::string& request);

private:
    void carry(const std::stop_token& stop);

    int ranks_;
    std::mutex mutex_;
    std::vector<std::pair<int, std::string>> outgoing_;
    std::map<int, std::promise<std::string>> awaited_;
    std::jthread carrier_{[this](const std::stop_token& stop) { carry(stop); }};
};

/// The other ranks' end. It returns when they are sent home.
void answer_requests(const std::function<std::string(std::string_view)>& serve);

}  // namespace gavotte::cli
