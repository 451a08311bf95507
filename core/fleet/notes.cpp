#include "fleet/notes.hpp"

#include <algorithm>
#include <array>

#include "turn/missions.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

bool is_a_freighter(const Ship& ship) {
    constexpr Kilotons least_hold{70};
    const Design& design = ship.design;
    return design.hold >= least_hold && design.beams <= 2 && design.launchers == 0 && design.bays == 0 &&
           !design.abilities.has_any({Ability::Alchemy, Ability::Refinery});
}

bool has_work_where_it_is(const World& world, const Ship& ship) {
    const Planet* planet = world.space().planet_at(ship.position);
    const bool is_at_a_base = planet != nullptr && planet->base;
    const Mission mission = ship.orders.mission;
    return wants_to_cloak(ship) || is_gathering(mission) || mission == Mission::Rob ||
           mission == Mission::Colonize || mission_of(ship.orders).name == "hiss" ||
           (is_at_a_base && (planet->base->repairs_ship == ship.id ||
                             planet->base->recycles_ship == ship.id || has_code(world.rules(), ship, "cln")));
}

bool is_an_idle_freighter(const World& world, const ShipForecast& forecast) {
    const Ship& ship = *forecast.ship;
    return is_a_freighter(ship) && ship.destination() == ship.position && !ship.course &&
           !ship.orders.has_target() && !forecast.next.events.has(Event::Towed) &&
           !ship.can(Ability::Hyperdrive) && !has_work_where_it_is(world, ship);
}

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
    for (const ShipForecast& forecast : fleet) {
        const int id = forecast.ship->id;
        if (is_an_idle_freighter(world, forecast)) {
            ships[IdleFreighters].push_back(id);
        }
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
