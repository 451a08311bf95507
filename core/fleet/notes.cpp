#include "fleet/notes.hpp"

#include <algorithm>
#include <array>

#include "freight/idle_freighters.hpp"
#include "turn/missions.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

/// A tow or a cloak that fails has a card.
bool has_a_useless_mission(const World& world, const ShipForecast& forecast) {
    const Ship& ship = *forecast.ship;
    const Mission mission = ship.orders.mission;
    if (mission == Mission::LayMines || mission == Mission::LayWebs || mission == Mission::LayHiddenMines) {
        return std::ranges::none_of(world.fields().work,
                                    [&](const FieldWork& work) {
                                        return std::ranges::find(work.layings, ship.id, &Laying::ship) !=
                                               work.layings.end();
                                    }) &&
               ship.cargo.ammunition == 0_kt;
    }
    if (is_gathering(mission)) {
        return !world.game().map_missing && forecast.next.stays() &&
               world.space().planet_at(ship.position) == nullptr;
    }
    const MissionType* type = find_mission(mission_of(ship.orders).name, ship, world.game());
    return type != nullptr && mission != Mission::Tow && !wants_to_cloak(ship) &&
           lack_for(*type, ship, world.game()) == MissionLack::Hull;
}

} // namespace

std::string_view note_key(Note::Kind kind) {
    static constexpr std::array<std::string_view, 5> keys{"enemies-at-planets", "idle-freighters",
                                                          "useless-missions", "lands-empty", "may-explode"};
    return keys.at(static_cast<std::size_t>(kind));
}

std::vector<Note> notes_on(const World& world, std::span<const ShipForecast> fleet) {
    using enum Note::Kind;
    const Game& game = world.game();
    std::map<Note::Kind, std::vector<int>> ships;
    for (const Contact& contact : game.contacts) {
        const Planet* planet = world.space().planet_at(contact.position);
        if (planet != nullptr && planet->owner == game.player && !game.neighbour(contact.owner).is_friend) {
            ships[EnemiesAtPlanets].push_back(contact.id);
        }
    }
    if (std::vector<int> idle = idle_freighters(world); !idle.empty()) {
        ships[IdleFreighters] = std::move(idle);
    }
    for (const ShipForecast& forecast : fleet) {
        const int id = forecast.ship->id;
        if (has_a_useless_mission(world, forecast)) {
            ships[UselessMissions].push_back(id);
        }
        for (const Warning& note : forecast.notes) {
            ships[note.concern == Concern::LandsEmpty ? LandsEmpty : MayExplode].push_back(id);
        }
    }
    std::vector<Note> notes;
    notes.reserve(ships.size());
    for (auto& [kind, ids] : ships) {
        notes.push_back({kind, std::move(ids)});
    }
    return notes;
}

} // namespace warpline
