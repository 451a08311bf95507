#pragma once

#include "turn/field.hpp"
#include "turn/world.hpp"

// What the host does to minefields, by the file that holds it.

namespace warpline {

// field_decay.cpp

/// On Planets.nu a field with more units gets denser, and no wider.
inline constexpr int units_of_the_widest_field = 150 * 150;

double field_radius(const MineRules& rules, int units);

/// How many times the usual odds of a hit, and the usual decay, a field has.
double field_density(const MineRules& rules, int units);

int units_after_decay(const MineRules& rules, int units, int percent);
int units_after_decay(const World& world, const Field& field);

void set_units(const World& world, Field& field, int units);
void decay(const World& world, Fields& fields);

/// With only a radius, a field has its square in units.
Field as_seen(const World& world, const Minefield& field);

/// After the decay since it was seen. It has no units if it is gone.
Field as_it_is_now(const World& world, const Minefield& field);

// sweeping.cpp

bool is_ordered_to_sweep(const Ship& ship);

/// What the ship would bring to bear on the mission Mine Sweep.
Sweeper sweeper_of(const Game& game, const Ship& ship);

/// No field's edge lies farther from a sweeper that takes anything from it.
double sweeping_range(const Game& game, const Sweeper& sweeper);

/// The ships act in their order, and the starbases after them. Turns count from 1.
std::vector<Sweep> sweep(const World& world, Fields& fields, std::span<const Sweeper> ships, int turn);

// countermining.cpp

/// Overlapping fields lose units until they only touch, and `lost` gets them by id. With `just_laid`, only
/// that one is settled, against one field after another.
void countermine(const World& world, Fields& fields, std::map<int, int>& lost,
                 const Field* just_laid = nullptr);

/// Whether the two would destroy each other's mines.
bool countermines(const World& world, const Field& a, const Field& b);

// field_turn.cpp

/// All of that in the host's order.
FieldTurn play_fields(const World& world, Fields fields, const FieldWork& work, int turn);

} // namespace warpline
