#pragma once

#include "base/error.hpp"
#include "freight/haul.hpp"
#include "freight/planet_outlook.hpp"
#include "freight/run_advice.hpp"

#include <string>
#include <vector>

// Words for runs, hauls and stocks. With `spelling`, advice to allow something names the field that does.

namespace warpline {

/// "400 clans and 20 kt of duranium". Empty for none.
std::string goods_text(const Goods& goods);
/// The same for a table: "400 clans, 20 dur".
std::string short_goods_text(const Goods& goods);
/// "Tallow has 400 fuel, 540 tri", or whose the planet is.
std::string stock_text(const World& world, Position at);
/// "unload 400 clans; load 30 kt of fuel", or "only call".
std::string moved_text(const Goods& moved);

/// What follows the ship's name. `ship` is as the plan has it, or null for one that has no run yet.
std::string trouble_text(const World& world, const RunTrouble& trouble, const Ship* ship);

/// "Tallow and Marrow: 5 turns and 120 kt of fuel", with what is short and what else the player has to know.
std::string run_text(const World& world, const Wishes& wishes, const Option& run);
/// That for the recommended run, or why there is none.
std::string run_sentence(const World& world, const Wishes& wishes, const RunAdvice& advice,
                         FieldSpelling spelling = nullptr);
/// For each call, and each turn that takes on fuel between them: "In 2 turns at Tallow: unload 400 clans".
std::vector<std::string> call_lines(const World& world, const Option& run);
/// "Tallow, Marrow and Anchorhold"
std::string calls_text(const World& world, const Run& run);

std::string haul_sentence(const Haul& haul);
/// As JSON spells it: "no-surplus".
std::string_view cause_key(UnmetWant::Cause cause);
std::string cause_text(UnmetWant::Cause cause, int turns);
/// For each planet and cause: "Anchorhold still wants 300 dur: no planet has more to spare."
std::vector<std::string> unmet_lines(const World& world, const Haul& haul);
std::string idleness_text(Idleness why);
/// One for each reason, with its ships.
std::vector<std::string> idle_lines(const Haul& haul);

/// "40 kt short of fuel in turn 3; wants 300 dur". Empty if all is well.
std::string outlook_text(const PlanetOutlook& outlook);
std::string planets_sentence(const std::vector<PlanetOutlook>& planets);

} // namespace warpline
