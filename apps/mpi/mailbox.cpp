#include "mailbox.hpp"

#include <mpi.h>

#include <optional>
#include <utility>

namespace gavotte::cli {
namespace {

struct Message {
    int rank;
    std::string text;
};

void send(int rank, const std::string& text) {
    if (text.size() > std::size_t{1} << 30)
        throw std::length_error("the problem is too big to send to the other processes");
    MPI_Send(text.data(), static_cast<int>(text.size()), MPI_CHAR, rank, 0, MPI_COMM_WORLD);
}

// If nothing has arrived, it sleeps for a moment. MPI's own waiting spins, and would take a core
// from the search.
std::optional<Message> try_receive() {
    int has_arrived = 0, size = 0;
    MPI_Status status;
    for (int tries = 0; tries < 2 && has_arrived == 0; ++tries)
        MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_arrived, &status);
    if (has_arrived == 0) {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        return std::nullopt;
    }
    MPI_Get_count(&status, MPI_CHAR, &size);
    Message message{status.MPI_SOURCE, std::string(size, '\0')};
    MPI_Recv(message.text.data(), size, MPI_CHAR, message.rank, 0, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return message;
}

}  // namespace

Mailbox::~Mailbox() {
    thread_.request_stop();
    thread_.join();
    for (int rank = 1; rank < ranks_; ++rank)
        MPI_Send(nullptr, 0, MPI_CHAR, rank, 0, MPI_COMM_WORLD);
}

std::string Mailbox::call(int rank, const std::string& request) {
    std::unique_lock lock(mutex_);
    outgoing_.emplace_back(rank, request);
    std::future<std::string> reply = awaited_[rank].get_future();
    lock.unlock();
    return reply.get();
}

void Mailbox::exchange_messages(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        std::optional<Message> reply = try_receive();
        const std::lock_guard lock(mutex_);
        if (reply) awaited_.extract(reply->rank).mapped().set_value(std::move(reply->text));
        for (const auto& [rank, request] : std::exchange(outgoing_, {})) {
            try {
                send(rank, request);
            } catch (const std::length_error&) {
                awaited_.extract(rank).mapped().set_exception(std::current_exception());
            }
        }
    }
}

void answer_requests(const std::function<std::string(std::string_view)>& serve) {
    while (true) {
        const std::optional<Message> request = try_receive();
        if (request && request->text.empty()) return;
        if (request) send(0, serve(request->text));
    }
}

}  // namespace gavotte::cli
