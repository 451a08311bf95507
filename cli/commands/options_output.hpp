#pragma once

#include "advice/wishes.hpp"
#include "io/console.hpp"
#include "trips/answer.hpp"

// What route, run, meet and rescue print alike.

namespace warpline::cli {

/// A table of all options but the one that is `shown`, with what each buys.
void print_other_options(const Console& console, const World& world, const Answer& answer,
                         const Option* shown, bool are_routes);

/// What is proven, in words.
void print_proofs(const Console& console, const World& world, const Answer& answer, const Option* shown,
                  const std::vector<std::string>& notes);

/// All of an answer for several ships. `summary` is for the recommended plan.
void print_group_answer(const Console& console, const World& world, const Wishes& wishes,
                        const Answer& answer, std::optional<std::size_t> taken, const std::string& summary);

void warn_that_nothing_is_saved(const Console& console, const Answer& answer);

} // namespace warpline::cli
