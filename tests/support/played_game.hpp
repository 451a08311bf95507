#pragma once

#include "plans/checklist.hpp"
#include "plans/fitting.hpp"
#include "turn/turn.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace warpline::testing {

/// A game that goes on for turns in memory, with a player who enters the checklist and Warpline's own turn
/// for the host. Planets make nothing, and clans claim an unowned planet.
class PlayedGame {
public:
    explicit PlayedGame(Game first) : game(std::move(first)) { send_result(); }

    Game game;

    /// A copy of the plan as Warpline opens it now.
    Plan opened(Plan plan) const {
        fit_plan(plan, game);
        return plan;
    }
    Checklist checklist_for(const Plan& fitted) const {
        return checklist_of(game, fitted, World(with_plan(game, fitted)));
    }

    void enter(const Checklist& list) {
        for (const ShipEntry& entry : list.ships) {
            *find_id(game.ships, entry.after.id) = entry.after;
        }
        for (const StockChange& change : list.planets) {
            stocked(find_id(game.planets, change.planet)->surface.value(), change.commodity) += change.gain;
        }
    }

    /// Returns what happened to each ship, by rising id.
    std::vector<TurnRecord> run_host() {
        const World world(game);
        Turn turn(world, world.game().ships);
        turn.play();
        for (const auto& [id, surface] : turn.map().surfaces) {
            find_id(game.planets, id)->surface = surface;
        }
        std::vector<TurnRecord> records;
        for (const ShipTurn& each : turn.ships()) {
            Ship& ship = *find_id(game.ships, each.ship.id);
            claim(ship.drop);
            ship = each.ship;
            records.push_back(each.record);
        }
        move_the_storms();
        ++game.turn;
        send_result();
        return records;
    }

private:
    void claim(const Drop& drop) {
        Planet* planet = find_id(game.planets, drop.planet);
        if (planet != nullptr && planet->owner == 0 && drop.cargo.clans > 0_kt) {
            planet->owner = game.player;
            planet->surface = planet->surface.value_or(Stock{});
            planet->surface->clans = drop.cargo.clans;
        }
    }

    /// Straight on, as they are expected to.
    void move_the_storms() {
        for (Storm& storm : game.sky.storms) {
            const double way = storm.warp.value * storm.warp.value;
            const double heading = storm.heading * std::numbers::pi / 180;
            storm.centre = storm.centre + Offset{static_cast<int>(std::lround(way * std::sin(heading))),
                                                 static_cast<int>(std::lround(way * std::cos(heading)))};
        }
    }

    void send_result() {
        game.orders_as_received.clear();
        for (Ship& ship : game.ships) {
            ship.reported_mass = ship.mass();
        }
    }
};

} // namespace warpline::testing
