#pragma once

#include "plans/plan.hpp"

namespace warpline {

inline constexpr std::string_view plan_format_name = "warpline-plan";
inline constexpr int plan_format_version = 3;
inline constexpr std::size_t largest_plan_bytes = std::size_t{4} << 20;
/// In the order of GameSource::Kind.
inline constexpr std::array<std::string_view, 3> game_kind_keys{"none", "demo", "files"};

/// A plan file's bytes, of any version so far. Otherwise an InputError that starts with `source`.
Plan read_plan(std::string_view bytes, std::string_view source);

std::string write_plan(const Plan& plan);

/// Goes by the words, so that a damaged plan and the start of one count too.
bool names_plan_format(std::string_view bytes);

} // namespace warpline
