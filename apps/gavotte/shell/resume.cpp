#include "resume.hpp"

#include <support/paths.hpp>
#include <support/text.hpp>

#include <cerrno>
#include <filesystem>
#include <fstream>

#include "output.hpp"
#include "system.hpp"

namespace gavotte::cli {
namespace {

/// 0 if it is no regular file.
std::uintmax_t length_of(const std::string& path) {
    std::error_code error;
    const std::uintmax_t length = std::filesystem::file_size(to_path(path), error);
    return error ? 0 : length;
}

/// The last few of the file's first `length` bytes, or fewer if they cannot be read.
std::string tail_of(const std::string& path, std::uintmax_t length) {
    if (length == 0) return "";
    std::string tail(std::min<std::uintmax_t>(length, 200), '\0');
    std::ifstream file(to_path(path), std::ios::binary);
    file.seekg(static_cast<std::streamoff>(length - tail.size()))
        .read(tail.data(), std::ssize(tail));
    tail.resize(file.gcount());
    return tail;
}

/// The tail tells this file from another that is long enough.
std::string bookmark_at(const std::string& path, std::uintmax_t length) {
    return concat(length, ' ', tail_of(path, length));
}

}  // namespace

std::string bookmark_of(const std::string& path, std::string_view format) {
    flush_output();
    if (!std::filesystem::is_regular_file(to_path(path))) return "";
    if (holds_old_output()) return concat(format, ' ', bookmark_at(path, 0));
    if (!os::sync(os::standard_output))
        throw std::system_error(errno, std::generic_category(), "cannot write " + path);
    // On Windows, the length that a folder lists can lag behind that of an open file.
    return concat(format, ' ', bookmark_at(path, os::file_size(os::standard_output).value_or(0)));
}

void return_to_bookmark(const std::string& path, std::string_view format,
                        std::string_view bookmark) {
    if (!std::filesystem::is_regular_file(to_path(path))) return;
    if (pop_word(bookmark) != format)
        refuse<Failure>(
            path, ": the checkpoint's list is in another format; give the same --to as before");
    bookmark.remove_prefix(std::min<std::size_t>(bookmark.size(), 1));
    const std::uintmax_t length =
        to_number<std::uintmax_t>(bookmark.substr(0, bookmark.find(' '))).value_or(0);
    if (length > length_of(path) || bookmark_at(path, length) != bookmark)
        refuse<Failure>(path, ": this file lacks the ", counted(length, "byte"),
                        " that the checkpoint's list has had; give that list to --output, or "
                        "delete the checkpoint to start again");
    std::filesystem::resize_file(to_path(path), length);
}

void end_cut_solution(const std::string& path, std::string_view ending) {
    const std::string tail = tail_of(path, length_of(path));
    if (tail.empty()) return;
    std::size_t there = ending.size();
    while (!tail.ends_with(ending.substr(0, there))) --there;
    print(ending.substr(there));
}

}  // namespace gavotte::cli
