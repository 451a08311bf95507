#pragma once

#include "advice/wishes.hpp"
#include "answers/bounds.hpp"
#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "trips/answer.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace warpline {

/// One of the options that take so many turns.
struct Choice {
    int turns = 0;
    int number = 1; ///< among those, as they are listed
};

/// "3" or "3:2". Otherwise an InputError that starts with `field`.
Choice parse_choice(std::string_view text, std::string_view field);

/// What the questions that search for orders have in common.
struct SearchTerms {
    std::optional<int> max_turns;
    std::optional<Kilotons> reserve; ///< for each ship to have left; by default its way on
    std::optional<double> max_risk;  ///< of a mine hit, in percent
    bool least_fuel = false;
    std::optional<Choice> take; ///< by default the recommended one

    Wishes as_wishes() const;
};

SearchTerms read_search_terms(const JsonValue& given, Range max_turns);

/// What `take` calls each option.
std::vector<std::string> choices_of(const std::vector<Option>& options);

/// The option that `take` names, or else the recommended one. An InputError that speaks of a `kind` of option
/// if there are some, and `take` fits none.
std::optional<std::size_t> index_to_take(const SearchTerms& terms, const Answer& answer,
                                         std::string_view kind);

/// An InputError if the option cannot be ordered, or has a risk that the player has not allowed.
void check_can_be_saved(const Option& option);

/// What routes and plans have alike: whether it is recommended, what it buys and what it fails.
Json advice_json(const World& world, const Answer& answer, std::size_t index);

/// Null for a ship that has none to keep.
Json way_on_json(const Option& option, int ship);

/// Null if an option is recommended, or none is near.
Json nearest_json(const Answer& answer);

} // namespace warpline
