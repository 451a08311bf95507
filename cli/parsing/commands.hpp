#pragma once

#include "io/console.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include <CLI/CLI.hpp>

namespace warpline::cli {

/// The program's commands, and the one that the arguments chose.
struct Commands {
    CLI::App app{"Exact movement and fuel for VGA Planets.", "warpline"};
    std::function<Exit(const Console&)> chosen;

    /// A command that takes --json, and the options that it will run with, to bind the others to.
    template <typename Options>
    std::pair<CLI::App&, Options&> add(CLI::App& parent, const std::string& name,
                                       Exit (*run)(const Options&, const Console&), const std::string& help) {
        const auto options = std::make_shared<Options>();
        CLI::App& command = *parent.require_subcommand(0, 1)->add_subcommand(name, help);
        command.allow_windows_style_options(false); // a path may start with a slash
        command.get_formatter()->column_width(28);
        command.add_flag("--json", options->json, "Print the result as JSON");
        command.callback([this, run, options] { chosen = std::bind_front(run, *options); });
        return {command, *options};
    }
};

// They stand in only two files, since each file that includes CLI11 is slow to compile.

// Those that ask something of a game:
void add_ship_commands(Commands& commands);
void add_fleet_commands(Commands& commands);
void add_group_commands(Commands& commands);
void add_freight_commands(Commands& commands);

// Those that work on files: tables of flights, plans, turns and distance tables.
void add_flight_commands(Commands& commands);
void add_order_commands(Commands& commands);
void add_turn_commands(Commands& commands);
void add_distance_commands(Commands& commands);

} // namespace warpline::cli
