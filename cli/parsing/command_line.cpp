#include "parsing/command_line.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/option_names.hpp"
#include "parsing/commands.hpp"

#include <algorithm>
#include <exception>
#include <ostream>
#include <string_view>
#include <utility>

namespace warpline::cli {
namespace {

void add_all_commands(Commands& commands) {
    commands.app.set_version_flag("--version", "warpline " WARPLINE_VERSION);
    commands.app.footer("Example: warpline fuel --engine transwarp --warp 9 --mass 370 --fuel 3 --to 25,0\n"
                        "Exit status: 0 answered, 1 differences or no solution, 2 bad input.");
    add_ship_commands(commands);
    add_fleet_commands(commands);
    add_flight_commands(commands);
    add_group_commands(commands);
    add_freight_commands(commands);
    add_order_commands(commands);
    add_turn_commands(commands);
    add_distance_commands(commands);
}

void require_known_command(CLI::App& app, const std::vector<std::string>& arguments) {
    std::vector<std::string> names;
    for (const CLI::App* known : app.get_subcommands({})) {
        names.push_back(known->get_name());
    }
    if (!arguments.empty() && !arguments.front().starts_with('-') &&
        std::find(names.begin(), names.end(), arguments.front()) == names.end()) {
        reject("{} is not one of the commands {}", quoted_value(arguments.front()), joined(names, ", "));
    }
}

Exit parse_and_run(std::vector<std::string> arguments, const Console& console) {
    Commands commands;
    add_all_commands(commands);
    require_known_command(commands.app, arguments);
    // An argument too many may be the password.
    const bool logs_in = std::ranges::find(arguments, "login") != arguments.end();
    std::reverse(arguments.begin(), arguments.end());
    try {
        commands.app.parse(arguments);
    } catch (const CLI::Success& request) {
        commands.app.exit(request, console.out, console.err);
        return Exit::Answered;
    } catch (const CLI::ParseError& error) {
        reject("{} (see --help)",
               logs_in ? "nu login takes only --user, --server, --timeout and --json, and asks "
                         "for the password itself"
                       : error.what());
    }
    if (!commands.chosen) {
        reject("name a command, such as fuel or table generate (see --help)");
    }
    return commands.chosen(console);
}

Exit refuse(const Console& console, std::string_view cause) {
    console.out.flush();
    console.err << "warpline: " << printable(cause) << '\n';
    return Exit::BadInput;
}

} // namespace

Exit run(std::vector<std::string> arguments, const Console& console) {
    try {
        const Exit status = parse_and_run(std::move(arguments), console);
        if (!console.out.flush()) {
            reject("cannot write the output");
        }
        return status;
    } catch (const InputError& error) {
        return refuse(console, error.message(option_for));
    } catch (const std::exception& error) {
        return refuse(console, error.what());
    }
}

} // namespace warpline::cli
