#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/scenario.hpp"
#include "disk/disk.hpp"
#include "distance/anomalies.hpp"
#include "distance/emulation.hpp"
#include "io/table.hpp"
#include "plots/plots.hpp"
#include "rules/fuel.hpp"

namespace warpline::cli {
namespace {

std::string arithmetic_name(const Options& options) {
    return folded(options.arithmetic.value_or("emulated"));
}

std::function<LightYears(Offset)> chosen_distance(const Options& options) {
    static const std::map<std::string, Arithmetic> by_name{
        {"emulated", Arithmetic::Emulated}, {"exact", Arithmetic::Exact}, {"x87", Arithmetic::X87}};
    const auto found = by_name.find(arithmetic_name(options));
    if (found == by_name.end()) {
        reject("--arithmetic: {} is not one of emulated, exact, x87", quoted_value(*options.arithmetic));
    }
    return distance_function(found->second);
}

std::string output_name(const Options& options, const Console& console) {
    return console.file_out != nullptr ? "to standard output" : shown(*options.output);
}

Exit report_differences(const Options& options, const Console& console,
                        const std::vector<CellDifference>& cells, const std::string& first,
                        const std::string& second) {
    if (options.json) {
        Json json{{"identical", cells.empty()}, {"differences", Json::array()}};
        for (const CellDifference& each : cells) {
            json["differences"].push_back(
                {{"cell", each.cell}, {"first", each.first}, {"second", each.second}});
        }
        print_json(console, json);
    } else if (cells.empty()) {
        console.line("{} and {} agree in all {} cells.", first, second,
                     DistanceTable::side * DistanceTable::side);
    } else {
        console.line("{} and {} differ in {}.\n", first, second, counted(std::ssize(cells), "cell"));
        Table table({"cell", "first", "second"});
        for (const CellDifference& each : cells) {
            table.add({point_text(Position{} + each.cell), cell(each.first), cell(each.second)});
        }
        console.write(table.aligned());
    }
    return cells.empty() ? Exit::Answered : Exit::Differs;
}

} // namespace

Exit run_distance(const Options& options, const Console& console) {
    const Offset offset{number_between(options.first, -limits::coordinate, limits::coordinate, "DX"),
                        number_between(options.second, -limits::coordinate, limits::coordinate, "DY")};
    const World world(open_game(options.game, {}, console));
    const LightYears exact = exact_distance(offset);
    const LightYears billed = options.arithmetic ? chosen_distance(options)(offset)
                                                 : measured_distance(world.rules().movement, offset);
    if (options.json) {
        print_json(console, {{"exact", exact}, {"host", billed}, {"true_distance", length(offset)}});
    } else if (!options.arithmetic && world.rules().movement.is_accurate()) {
        console.line("{} is {:.2f} ly, and the accurate model bills it unrounded.",
                     point_text(Position{} + offset), length(offset));
    } else {
        console.line("{} is {:.2f} ly, and {} takes it as {}{}.", point_text(Position{} + offset),
                     length(offset),
                     options.arithmetic ? arithmetic_name(options) + " arithmetic" : host_text(world.game()),
                     billed.value, billed == exact ? "" : fmt::format(", not {}", exact.value));
    }
    return Exit::Answered;
}

Exit run_table_generate(const Options& options, const Console& console) {
    const DistanceTable table = DistanceTable::compute(chosen_distance(options));
    const std::size_t low_cells = differences(table, DistanceTable::compute(exact_distance)).size();
    console.save(*options.output, table.pack(), OutputKind::DistanceTable);
    if (options.json) {
        print_json(console, {{"file", utf8_of(*options.output)},
                             {"bytes", DistanceTable::file_size},
                             {"anomalies", low_cells}});
    } else {
        console.line("Wrote {}: {} bytes by {} arithmetic, with {} cells one too low.",
                     output_name(options, console), DistanceTable::file_size, arithmetic_name(options),
                     low_cells);
    }
    return Exit::Answered;
}

Exit run_table_verify(const Options& options, const Console& console) {
    const DistanceTable table = read_table(options.path);
    return report_differences(
        options, console, differences(table, DistanceTable::compute(chosen_distance(options))),
        shown(options.path), fmt::format("the {} arithmetic", arithmetic_name(options)));
}

Exit run_table_diff(const Options& options, const Console& console) {
    const DistanceTable first = read_table(options.path);
    return report_differences(options, console, differences(first, read_table(options.second_path)),
                              shown(options.path), shown(options.second_path));
}

Exit run_table_plot(const Options& options, const Console& console) {
    const int size = number_between(options.size.value_or("1000"), 1, 5000, "--size");
    const std::vector<Offset> anomalies = find_anomalies(size, chosen_distance(options));
    console.save(*options.output, plot_anomalies(anomalies, size));
    if (options.json) {
        print_json(console,
                   {{"file", utf8_of(*options.output)}, {"size", size}, {"anomalies", anomalies.size()}});
    } else {
        console.line("Wrote {0}: {1} distances in {2} x {2} ly come out one too low.",
                     output_name(options, console), anomalies.size(), size);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
