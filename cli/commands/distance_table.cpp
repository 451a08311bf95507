#include "commands/distance_table.hpp"

#include "answers/json_values.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "disk/disk.hpp"
#include "distance/anomalies.hpp"
#include "distance/emulation.hpp"
#include "distance/isqrt.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "plots/plots.hpp"
#include "text/words.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

namespace warpline::cli {
namespace {

std::string output_name(const TableOptions& options, const Console& console) {
    return console.file_out != nullptr ? "to standard output" : shown(options.output);
}

Exit report_differences(const TableOptions& options, const Console& console,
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

Exit run_distance(const DistanceOptions& options, const Console& console) {
    const OpenGame game(options.game, console);
    const DistanceReply reply = answer(game.world, options.question);
    const std::optional<Arithmetic> arithmetic = options.question.arithmetic;
    const std::string offset = point_text(Position{} + options.question.offset);
    if (options.json) {
        print_json(console, reply);
    } else if (!arithmetic && game.world.rules().movement.is_accurate()) {
        console.line("{} is {:.2f} ly, and the accurate model bills it unrounded.", offset, reply.length);
    } else {
        console.line("{} is {:.2f} ly, and {} takes it as {}{}.", offset, reply.length,
                     arithmetic ? fmt::format("{} arithmetic", arithmetic_key(*arithmetic))
                                : host_text(game.world.game()),
                     reply.billed.value,
                     reply.billed == reply.exact ? "" : fmt::format(", not {}", reply.exact.value));
    }
    return Exit::Answered;
}

Exit run_table_generate(const TableOptions& options, const Console& terminal) {
    const Console console = ready_to_save(terminal, options.output, {}, OutputKind::DistanceTable);
    const DistanceTable table = DistanceTable::compute(distance_function(options.arithmetic));
    const std::size_t low_cells = differences(table, DistanceTable::compute(exact_distance)).size();
    console.save(options.output, table.pack(), OutputKind::DistanceTable);
    if (options.json) {
        print_json(console, {{"file", utf8_of(options.output)},
                             {"bytes", DistanceTable::file_size},
                             {"anomalies", low_cells}});
    } else {
        console.line("Wrote {}: {} bytes by {} arithmetic, with {} cells one too low.",
                     output_name(options, console), DistanceTable::file_size,
                     arithmetic_key(options.arithmetic), low_cells);
    }
    return Exit::Answered;
}

Exit run_table_verify(const TableOptions& options, const Console& console) {
    const DistanceTable table = read_table(options.table);
    return report_differences(
        options, console, differences(table, DistanceTable::compute(distance_function(options.arithmetic))),
        shown(options.table), fmt::format("the {} arithmetic", arithmetic_key(options.arithmetic)));
}

Exit run_table_diff(const TableOptions& options, const Console& console) {
    const DistanceTable first = read_table(options.table);
    return report_differences(options, console, differences(first, read_table(options.other_table)),
                              shown(options.table), shown(options.other_table));
}

Exit run_table_plot(const TableOptions& options, const Console& terminal) {
    const Console console = ready_to_save(terminal, options.output);
    const int size = options.size;
    const std::vector<Offset> anomalies = find_anomalies(size, distance_function(options.arithmetic));
    console.save(options.output, plot_anomalies(anomalies, size));
    if (options.json) {
        print_json(console,
                   {{"file", utf8_of(options.output)}, {"size", size}, {"anomalies", anomalies.size()}});
    } else {
        console.line("Wrote {0}: {1} distances in {2} x {2} ly come out one too low.",
                     output_name(options, console), anomalies.size(), size);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
