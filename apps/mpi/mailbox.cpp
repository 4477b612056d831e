// MPI's own waiting spins, and would take a core from the search. So both ends look for messages,
// and sleep in between.
#include "mailbox.hpp"

#include <optional>
#include <utility>

namespace gavotte::cli {
namespace {

using namespace std::chrono_literals;

struct Message {
    int rank;
    std::string text;
};

int size_of(std::string_view text) {
    if (text.size() > std::size_t{1} << 30)
        throw std::length_error("the problem is too big to send to the other processes");
    return static_cast<int>(text.size());
}

std::optional<Message> try_receive() {
    int has_arrived = 0, size = 0;
    MPI_Status status;
    // The first probe may only fetch a message, for the second to see.
    for (int tries = 0; tries < 2 && has_arrived == 0; ++tries)
        MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_arrived, &status);
    if (has_arrived == 0) return std::nullopt;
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
    std::future<std::string> reply =
        unsent_.emplace_back(Call{rank, request.data(), size_of(request)}).reply.get_future();
    lock.unlock();
    has_unsent_.notify_one();
    return reply.get();
}

// A send must not wait, since the other rank may be busy with an earlier request.
void Mailbox::exchange_messages(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        for (Call& unsent : wait_for_calls(stop)) {
            Call& call = awaited_[unsent.rank].emplace_back(std::move(unsent));
            MPI_Isend(call.request, call.size, MPI_CHAR, call.rank, 0, MPI_COMM_WORLD,
                      &call.sending);
        }
        pass_on_replies();
    }
}

// A reply can wait a little, since its rank has another request to go on with.
std::vector<Mailbox::Call> Mailbox::wait_for_calls(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    has_unsent_.wait_for(lock, stop, awaited_.empty() ? 1000ms : 2ms,
                         [this] { return !unsent_.empty(); });
    return std::exchange(unsent_, {});
}

void Mailbox::pass_on_replies() {
    while (std::optional<Message> reply = try_receive()) {
        std::deque<Call>& calls = awaited_.at(reply->rank);
        MPI_Wait(&calls.front().sending, MPI_STATUS_IGNORE);
        calls.front().reply.set_value(std::move(reply->text));
        calls.pop_front();
        if (calls.empty()) awaited_.erase(reply->rank);
    }
}

void answer_requests(const std::function<std::string(std::string_view)>& serve) {
    while (true) {
        const std::optional<Message> request = try_receive();
        if (!request) {
            std::this_thread::sleep_for(100us);
            continue;
        }
        if (request->text.empty()) return;
        const std::string reply = serve(request->text);
        MPI_Send(reply.data(), size_of(reply), MPI_CHAR, 0, 0, MPI_COMM_WORLD);
    }
}

}  // namespace gavotte::cli
