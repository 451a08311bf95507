#include "answers/search_terms.hpp"

#include "answers/json_values.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "text/advice_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>

#include <fmt/ranges.h>

namespace warpline {

namespace {

std::string choice_text(int turns, int number) {
    return number == 1 ? std::to_string(turns) : fmt::format("{}:{}", turns, number);
}

} // namespace

Choice parse_choice(std::string_view text, std::string_view field) {
    const std::size_t colon = text.find(':');
    const auto number = [&](std::string_view part) {
        return number_between(part, bounds::route_turns.low, bounds::route_turns.high, field);
    };
    return {number(text.substr(0, colon)),
            colon == std::string_view::npos ? 1 : number(text.substr(colon + 1))};
}

Wishes SearchTerms::as_wishes() const {
    return {{.max_turns = max_turns,
             .reserve = reserve.value_or(1_kt),
             .max_risk = max_risk ? std::optional(*max_risk / 100) : std::nullopt,
             .keeps_way_on = !reserve},
            least_fuel};
}

SearchTerms read_search_terms(const JsonValue& given, Range max_turns) {
    return {.max_turns = given.get("max_turns", given_number, max_turns),
            .reserve = given.get("reserve", given_mass),
            .max_risk = given.get("max_risk", &JsonValue::decimal, bounds::percent),
            .least_fuel = given.flag_at("least_fuel"),
            .take = given.get("take", [](const JsonValue& value) {
                return parse_choice(given_id_or_name(value), "take"_field);
            })};
}

std::vector<std::string> choices_of(const std::vector<Option>& options) {
    std::vector<std::string> choices;
    choices.reserve(options.size());
    std::map<int, int> seen;
    for (const Option& option : options) {
        choices.push_back(choice_text(option.turns(), ++seen[option.turns()]));
    }
    return choices;
}

std::optional<std::size_t> index_to_take(const SearchTerms& terms, const Answer& answer,
                                         std::string_view kind) {
    const std::vector<Option>& options = answer.options;
    if (options.empty() || !terms.take) {
        return answer.recommended;
    }
    const std::vector<std::string> choices = choices_of(options);
    const auto taken = std::ranges::find(choices, choice_text(terms.take->turns, terms.take->number));
    if (taken == choices.end()) {
        reject("{}: no {} takes that many turns; those found take {}", "take"_field, kind,
               fmt::join(choices, ", "));
    }
    return taken - choices.begin();
}

void check_can_be_saved(const Option& option) {
    if (option.missing > 0_kt) {
        reject("{}: that cannot be ordered, since {} kt of its fuel are not to be had here", "take"_field,
               option.missing.value);
    }
    if (option.is_too_risky) {
        reject("{}: that has a mine risk of {}, which {} has to allow", "take"_field,
               percent_text(option.mine_risk()), "max_risk"_field);
    }
}

Json advice_json(const World& world, const Answer& answer, std::size_t index) {
    const Option& option = answer.options[index];
    return {{"recommended", answer.recommended == index},
            {"take", choices_of(answer.options)[index]},
            {"remark", option_row(world, answer, option).remark()},
            {"unmet", option.unmet ? Json(term_key(*option.unmet)) : Json()}};
}

Json way_on_json(const Option& option, int ship) {
    const auto way_on = option.ways_on.find(ship);
    if (way_on == option.ways_on.end()) {
        return {};
    }
    return {{"fuel", way_on->second.fuel},
            {"home", or_null(way_on->second.home)},
            {"missing", option.short_of_way_on(ship)}};
}

Json nearest_json(const Answer& answer) {
    if (!answer.nearest) {
        return {};
    }
    const Option& nearest = *answer.nearest;
    return {{"unmet", term_key(nearest.unmet.value())},
            {"turns", nearest.turns()},
            {"fuel_used", nearest.burn()},
            {"mine_risk", nearest.mine_risk()},
            {"missing", nearest.missing}};
}

} // namespace warpline
