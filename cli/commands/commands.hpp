#pragma once

#include "commands/options.hpp"
#include "io/console.hpp"

// Each throws InputError for bad input.
namespace warpline::cli {

using Command = Exit (*)(const Options&, const Console&);

Exit run_distance(const Options& options, const Console& console);
Exit run_fuel(const Options& options, const Console& console);
Exit run_tow(const Options& options, const Console& console);
Exit run_load(const Options& options, const Console& console);
Exit run_reach(const Options& options, const Console& console);
Exit run_route(const Options& options, const Console& console);
Exit run_fleet(const Options& options, const Console& console);
Exit run_threats(const Options& options, const Console& console);
Exit run_orders(const Options& options, const Console& console);
Exit run_set(const Options& options, const Console& console);
Exit run_audit(const Options& options, const Console& console);
Exit run_batch(const Options& options, const Console& console);
Exit run_validate(const Options& options, const Console& console);
Exit run_table_generate(const Options& options, const Console& console);
Exit run_table_verify(const Options& options, const Console& console);
Exit run_table_diff(const Options& options, const Console& console);
Exit run_table_plot(const Options& options, const Console& console);

} // namespace warpline::cli
