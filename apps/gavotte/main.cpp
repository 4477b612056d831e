#include "program.hpp"
#include "shell/system.hpp"

int main(int argc, char** argv) {
    using namespace gavotte::cli;
    return run_program({os::arguments(argc, argv)});
}
