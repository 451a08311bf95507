#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/json.hpp"
#include "commands/plan_options.hpp"
#include "commands/turn_commands.hpp"
#include "disk/disk.hpp"
#include "io/held_signals.hpp"
#include "storage/history/kept_turns.hpp"
#include "text/scorecard_words.hpp"

namespace warpline::cli {

LoadOptions typed_load_options(const GameOptions& options) {
    LoadOptions load{.spec_dir = options.spec_dir.value_or("")};
    load.charset = options.charset.value_or(load.charset);
    if (options.player) {
        load.player = number_between(*options.player, 1, limits::player_number, "--player");
    }
    return load;
}

Exit run_keep(const Options& options, const Console& console) {
    const HeldSignals held;
    const GameSource source = named_plan(options.game, options.path).game;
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
