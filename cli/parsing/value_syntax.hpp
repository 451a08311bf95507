#pragma once

#include "answers/bounds.hpp"
#include "answers/ship_description.hpp"

#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// How values are written on the command line. For other text, each throws an InputError that names `option`.
namespace warpline::cli {

/// With a point or a comma, and perhaps a percent sign.
double parse_decimal(std::string_view text, Range allowed, std::string_view option);

/// "90..120", or one mass for both ends.
MassRange parse_mass_range(std::string_view text, std::string_view option);
/// The same, but one mass stays one.
std::variant<Kilotons, MassRange> parse_tow(std::string_view text, std::string_view option);
/// "30,0,20"
std::array<Kilotons, 3> parse_minerals(std::string_view text, std::string_view option);
/// "4,blaster"
Weaponry parse_weaponry(std::string_view text, std::string_view option);
/// "20,0" or "20"
std::array<int, 2> parse_parameters(std::string_view text, std::string_view option);

/// The number itself, or an address at Planets.nu that has it.
int parse_game_number(std::string_view text, std::string_view option);
/// "3,12,40"
std::vector<IdOrName> parse_ships(std::string_view text, std::string_view option);

} // namespace warpline::cli
