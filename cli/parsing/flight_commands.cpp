#include "parsing/commands.hpp"

#include "commands/flight_commands.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"

namespace warpline::cli {
namespace {

void add_flight_file(CLI::App& command, FlightOptions& options) {
    add_path(command, "FILE", options.file, "", "A CSV file, or - for standard input")->required();
}

void add_batch(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "batch", run_batch, "Predict one turn for each row of a CSV file");
    add_flight_file(command, options);
    command.add_flag("--confidence", options.confidence, "Add the columns confidence and reasons");
    add_rules(command, options.rules);
}

void add_validate(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "validate", run_validate,
                     "Check a client's predictions in a CSV file, and name its mistakes");
    add_flight_file(command, options);
    add_rules(command, options.rules);
}

} // namespace

void add_flight_commands(Commands& commands) {
    add_batch(commands);
    add_validate(commands);
}

} // namespace warpline::cli
