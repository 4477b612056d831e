// Where a list goes on when its search does, in the file that standard output leads to.
#pragma once

#include <string>
#include <string_view>

namespace gavotte::cli {

/// Puts the output on the disk, and returns a note of how far it has come. That is empty if `path`
/// is no regular file.
std::string bookmark_of(const std::string& path, std::string_view format);

/// Cuts off what was written after the bookmark. Throws Failure, and leaves the file alone, if it
/// is not the one that the bookmark was made in, or the format has changed.
void return_to_bookmark(const std::string& path, std::string_view format,
                        std::string_view bookmark);

/// If the file ends in the middle of a solution, prints the rest of `ending`, such as "\n".
void end_cut_solution(const std::string& path, std::string_view ending);

}  // namespace gavotte::cli
