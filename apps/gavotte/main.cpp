#include "program.hpp"

int main(int argc, char** argv) { return gavotte::cli::run_program({{argv + 1, argv + argc}}); }
