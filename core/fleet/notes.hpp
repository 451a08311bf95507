#pragma once

#include <span>

#include "fleet/forecast.hpp"

namespace warpline {

/// What is worth knowing of some ships, but needs no attention.
struct Note {
    enum class Kind { EnemiesAtPlanets, IdleFreighters, UselessMissions, LandsEmpty, MayExplode };

    Kind kind = Kind::IdleFreighters;
    std::vector<int> ships; ///< by rising id; foreign ones for the first kind
};

std::string_view note_key(Note::Kind kind);

/// At most one of each kind. `fleet` is by rising id.
std::vector<Note> notes_on(const World& world, std::span<const ShipForecast> fleet);

} // namespace warpline
