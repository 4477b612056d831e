#pragma once

#include <support/paths.hpp>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "exit.hpp"

namespace gavotte::cli {

/// A file that an option names. Every failure to write it throws.
class OutputFile {
public:
    explicit OutputFile(std::string path)
        : path_(std::move(path)), out_(to_path(path_), std::ios::binary) {
        check();
    }

    void write(std::string_view text) {
        out_ << text;
        check();
    }

    void close() {
        out_.close();
        check();
    }

private:
    void check() const {
        if (!out_) throw Failure(path_ + ": cannot write it: " + std::strerror(errno));
    }

    std::string path_;
    std::ofstream out_;
};

}  // namespace gavotte::cli
