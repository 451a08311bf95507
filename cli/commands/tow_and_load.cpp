#include "commands/tow_and_load.hpp"

#include "commands/opening.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

void print_arrivals(const Console& console, const ArrivalReply& reply, bool with_fuel) {
    const std::vector<std::string>& sentences = reply.sentences;
    console.line("{}", sentences.front());
    console.line("{}; warp {}", situation(*reply.world, reply.ship, with_fuel), reply.ship.orders.warp.value);
    console.lines(reply.notes);
    console.write(sentences.size() > 1 ? "\n" : "");
    console.lines({sentences.begin() + 1, sentences.end()});
    console.estimate(reply.sets.doubts);
}

template <typename Options>
Exit run_for_arrivals(const Options& options, const Console& console, bool with_fuel) {
    const OpenGame game(options.game, console);
    const auto reply = answer(game.world, options.question);
    if (options.json) {
        print_json(console, reply);
    } else {
        print_arrivals(console, reply, with_fuel);
    }
    return reply.sets.either.empty() ? Exit::Differs : Exit::Answered;
}

} // namespace

Exit run_tow(const TowOptions& options, const Console& console) {
    return run_for_arrivals(options, console, /*with_fuel=*/true);
}

Exit run_load(const LoadingOptions& options, const Console& console) {
    return run_for_arrivals(options, console, /*with_fuel=*/false);
}

} // namespace warpline::cli
