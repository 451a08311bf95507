#pragma once

#include "storage/load_game.hpp"
#include "support/nu_turn.hpp"
#include "support/turn_files.hpp"
#include "turn/turn.hpp"

namespace warpline::testing {

enum class GameForm { Nu, TurnFile, Unpacked };

/// A game that goes on for turns in a folder, with a stand-in for the client and one for the host. They know
/// waypoints, warps, missions, codes and fuel.
class TableGame {
public:
    TableGame(GameForm form, SampleGame game, std::filesystem::path folder)
        : form_(form), received_(std::move(game)), folder_(std::move(folder)) {
        send_result();
    }

    const std::filesystem::path& folder() const { return folder_; }
    void move_to(std::filesystem::path copy) { folder_ = std::move(copy); }

    /// With the orders that the files have now.
    SampleGame open_in_client() const {
        const Game game = load_game(folder_);
        return with_state(game, game.ships);
    }

    void save_in_client(const SampleGame& edited) const {
        switch (form_) {
        case GameForm::Nu:
            write_files(folder_, {{"turn.json", nu_turn(edited).dump()}});
            break;
        case GameForm::TurnFile:
            write_files(folder_, playable_folder(commands_for(edited), received_));
            break;
        case GameForm::Unpacked:
            write_files(folder_,
                        with_files(playable_unpacked_folder(received_), unpacked_files(received_, edited)));
        }
    }

    /// `checklist` is what `orders --json` prints.
    void enter_by_hand(const nlohmann::json& checklist) const {
        SampleGame state = open_in_client();
        for (const nlohmann::json& change : checklist["changes"]) {
            SampleShip& ship = *find_id(state.ships, change["ship"]);
            const nlohmann::json& value = change["to"];
            if (change["field"] == "waypoints") {
                ship.waypoint = Position{value[0][0], value[0][1]} - ship.position;
                ship.later_waypoints.clear();
                for (std::size_t later = 1; later < value.size(); ++later) {
                    ship.later_waypoints.push_back({value[later][0], value[later][1]});
                }
            } else if (change["field"] == "mission") {
                ship.mission = value == "tow" ? 7 : value == "kill" ? 4 : 1;
            } else if (change["field"] == "friendly_code") {
                ship.friendly_code = value;
            } else {
                (change["field"] == "warp"   ? ship.warp
                 : change["field"] == "fuel" ? ship.fuel
                                             : ship.target) = value;
            }
        }
        for (const nlohmann::json& change : checklist["planets"]) {
            find_id(state.planets, change["id"])->fuel = change["to"];
        }
        save_in_client(state);
    }

    void run_host() {
        const World world(load_game(folder_));
        Turn turn(world, world.game().ships);
        turn.play();
        std::vector<Ship> ships;
        for (const ShipTurn& each : turn.ships()) {
            ships.push_back(each.ship);
        }
        received_ = with_state(world.game(), ships);
        const MapState map = turn.map_if_touched().value_or(MapState{});
        for (const auto& [id, surface] : map.surfaces) {
            find_id(received_.planets, id)->fuel = surface.fuel.value;
        }
        ++received_.turn;
        send_result();
    }

private:
    void send_result() {
        for (SampleShip& ship : received_.ships) {
            ship.reported_mass.reset();
            ship.reported_mass = reported_mass(ship);
        }
        save_in_client(received_);
    }

    SampleGame with_state(const Game& game, const std::vector<Ship>& ships) const {
        SampleGame state = received_;
        for (SampleShip& sample : state.ships) {
            const Ship& ship = *find_id(ships, sample.id);
            sample.position = ship.position;
            sample.waypoint = ship.orders.waypoint - ship.position;
            sample.later_waypoints = ship.orders.later_waypoints;
            sample.warp = ship.orders.warp.value;
            sample.fuel = ship.fuel.value;
            sample.friendly_code = ship.orders.friendly_code;
            sample.mission = ship.orders.mission_in_game.value_or(NumberedMission{}).number.value_or(0) +
                             (form_ == GameForm::Nu ? 1 : 0);
            sample.target = ship.orders.target;
        }
        for (SamplePlanet& planet : state.planets) {
            planet.fuel = find_id(game.planets, planet.id)->surface.value_or(Stock{}).fuel.value;
        }
        return state;
    }

    std::vector<std::string> commands_for(const SampleGame& edited) const {
        std::vector<std::string> commands;
        for (const SampleShip& ship : edited.ships) {
            commands.insert(commands.end(),
                            {words({1, ship.id}) + ship.friendly_code, words({2, ship.id, ship.warp}),
                             words({3, ship.id, ship.waypoint.dx, ship.waypoint.dy}),
                             words({4, ship.id, ship.mission}), words({6, ship.id, ship.target}),
                             words({11, ship.id, ship.fuel})});
        }
        for (const SamplePlanet& planet : edited.planets) {
            if (planet.owner == edited.player) {
                commands.push_back(words({25, planet.id}) + long_word(planet.fuel));
            }
        }
        return commands;
    }

    GameForm form_;
    SampleGame received_;
    std::filesystem::path folder_;
};

} // namespace warpline::testing
