#include "commands/keep.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "commands/opening.hpp"
#include "disk/disk.hpp"
#include "io/held_signals.hpp"
#include "io/json_output.hpp"
#include "storage/history/kept_turns.hpp"
#include "text/scorecard_words.hpp"

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace warpline::cli {

Exit run_keep(const KeepOptions& options, const Console& console) {
    const HeldSignals held;
    const GameSource source = named_plan(options.game).game;
    if (source.kind != GameSource::Kind::Files) {
        reject("only a game that is read from files has turns to keep");
    }
    const auto [file, game] = keep_turn(source.path, load_options_of(source));
    for (const std::string& warning : game.warnings) {
        console.warn(warning);
    }
    if (options.json) {
        print_json(console, {{"file", utf8_of(file)},
                             {"player", game.player},
                             {"turn", game.turn},
                             {"bare_result", game.bare_result}});
    } else {
        console.line("Turn {} of player {} is kept as {}", game.turn, game.player, shown(file));
        if (const std::string_view caveat = kept_turn_caveat(game); !caveat.empty()) {
            console.line("{}", caveat);
        }
    }
    return Exit::Answered;
}

} // namespace warpline::cli
