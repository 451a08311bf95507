#include "disk/platform.hpp"
#include "parsing/command_line.hpp"

#include <iostream>

int main(int argc, char** argv) {
    std::vector<std::string> arguments = warpline::start_command_line(argc, argv);
    const warpline::cli::Console console{std::cin, std::cout, std::cerr, warpline::errors_go_to_terminal()};
    return static_cast<int>(warpline::cli::run(std::move(arguments), console));
}
