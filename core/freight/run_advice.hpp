#pragma once

#include "advice/wishes.hpp"
#include "freight/stock_levels.hpp"
#include "trips/answer.hpp"

#include <optional>
#include <vector>

namespace warpline {

/// One ship's round, as a player asks for it.
struct RunWish {
    std::vector<RunStop> stops; ///< their owners are filled in
    bool repeats = false;
    bool any_order = false;
    Wishes wishes; ///< of the terms, only the turns, the reserve and the risk count
};

struct RunAdvice {
    Answer answer;
    std::optional<RunTrouble> trouble; ///< why there is no option
};

/// The run to take, and a faster and some cheaper ones. An InputError that starts with `field` for stops that
/// no stock could make possible.
RunAdvice advise_run(const World& world, const Ship& ship, RunWish wish, const StockLevels& levels,
                     std::string_view field, const SearchControl& control = {});

} // namespace warpline
