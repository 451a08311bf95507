#include "parsing/commands.hpp"

#include "answers/bounds.hpp"
#include "commands/distance_table.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"

#include <string>
#include <string_view>

namespace warpline::cli {
namespace {

template <typename Target>
void add_arithmetic(CLI::App& command, Target& into) {
    const auto by_name = [](const std::string& text, std::string_view) { return arithmetic_named(text); };
    add_parsed(command, "--arithmetic", into, by_name, "NAME",
               "emulated (HOST's, the default), exact, or x87 (this processor's)");
}

void add_distance(Commands& commands) {
    auto [command, options] = commands.add(commands.app, "distance", run_distance,
                                           "Show the true distance and the one that the host bills");
    DistanceQuestion& question = options.question;
    add_number(command, "DX", question.offset.dx, bounds::coordinate, "", "Light years to the east")
        ->required();
    add_number(command, "DY", question.offset.dy, bounds::coordinate, "", "Light years to the north")
        ->required();
    add_rules(command, options.game);
    add_arithmetic(command, question.arithmetic);
}

void add_table(Commands& commands) {
    CLI::App& table = *commands.app.add_subcommand("table", "Work with HOST's distance table, disttabl.dat");

    auto [generate, of_generate] = commands.add(table, "generate", run_table_generate, "Compute the table");
    add_path(generate, "-o,--output", of_generate.output, "FILE",
             "The table to write, or - for standard output")
        ->required();
    add_arithmetic(generate, of_generate.arithmetic);

    auto [verify, of_verify] =
        commands.add(table, "verify", run_table_verify, "Compare a table with a computed one");
    add_path(verify, "FILE", of_verify.table, "", "A disttabl.dat")->required();
    add_arithmetic(verify, of_verify.arithmetic);

    auto [diff, of_diff] = commands.add(table, "diff", run_table_diff, "Compare two tables");
    add_path(diff, "A", of_diff.table, "", "A disttabl.dat")->required();
    add_path(diff, "B", of_diff.other_table, "", "Another")->required();

    auto [plot, of_plot] =
        commands.add(table, "plot", run_table_plot, "Draw the distances that come out too low");
    add_path(plot, "-o,--output", of_plot.output, "FILE", "The SVG file to write, or - for standard output")
        ->required();
    add_number(plot, "--size", of_plot.size, {1, 5000}, "LY", "Side of the square to draw; default 1000");
    add_arithmetic(plot, of_plot.arithmetic);
}

} // namespace

void add_distance_commands(Commands& commands) {
    add_distance(commands);
    add_table(commands);
}

} // namespace warpline::cli
