#include "live/live_turn.hpp"

#include "base/error.hpp"
#include "formats/nu/nu_game.hpp"
#include "formats/plans/plan_file.hpp"
#include "plans/adopting.hpp"
#include "plans/merging.hpp"

namespace warpline {
namespace {

/// It names the file that the turn is saved as, so the planner opens a plan that lies beside that file.
GameSource source_of(const Game& game) {
    return {.kind = GameSource::Kind::Files,
            .path = fmt::format("game{}-player{}-turn{}.json", game.number, game.player, game.turn),
            .player = game.player,
            .turn = game.turn,
            .identity = identity_of(game)};
}

std::vector<Refit> fit_to_live_game(Plan& plan, const Game& game) {
    if (plan.game.kind != GameSource::Kind::Files) {
        reject("the plan is for another game");
    }
    plan.host.reset();
    std::erase_if(plan.ships, [](const auto& entry) { return entry.second.what_if; });
    std::vector<Refit> refits = fit_plan(plan, game);
    plan.game = source_of(game);
    return refits;
}

} // namespace

LiveTurn open_live_turn(std::string turn_bytes, std::string_view plan_bytes) {
    LiveTurn turn{read_nu_game({"the turn", std::move(turn_bytes)})};
    turn.plan.game = source_of(turn.game);
    if (plan_bytes.empty()) {
        return turn;
    }
    try {
        Plan kept = read_plan(plan_bytes, "the plan");
        turn.refits = fit_to_live_game(kept, turn.game);
        turn.plan = std::move(kept);
    } catch (const InputError& error) {
        turn.refusal = error.what();
    }
    return turn;
}

Plan with_plan_file(const LiveTurn& turn, std::string_view bytes, std::string_view name) {
    Plan loaded = read_plan(bytes, name);
    fit_to_live_game(loaded, turn.game);
    Plan kept = turn.plan;
    for (const Ship& ship : turn.game.ships) {
        if (loaded.ships.contains(ship.id) || loaded.set_aside.contains(ship.id)) {
            drop_ship(kept, turn.game, ship.id);
        }
    }
    return merged({}, std::move(loaded), kept, turn.game);
}

} // namespace warpline
