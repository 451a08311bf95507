#include "commands/options_output.hpp"

#include "answers/search_terms.hpp"
#include "base/text.hpp"
#include "commands/situation.hpp"
#include "io/table.hpp"
#include "text/advice_words.hpp"
#include "text/group_words.hpp"
#include "text/route_words.hpp"
#include "text/words.hpp"
#include <cmath>

namespace warpline::cli {

namespace {

void print_group_plan(const Console& console, const World& world, const Option& plan) {
    console.line("\nIn {}:", counted(plan.turns(), "turn"));
    console.lines(group_notes(world, plan));
    console.lines(warning_lines(world, plan));
    for (const auto& [ship, trip] : plan.trips) {
        const std::vector<std::string> lines = part_lines(world, plan, ship);
        console.lines({lines.front()});
        console.lines({lines.begin() + 1, lines.end()}, "  ");
    }
    console.estimate(plan.doubts);
}

} // namespace

void print_other_options(const Console& console, const World& world, const Answer& answer,
                         const Option* shown, bool are_routes) {
    const std::vector<Option>& options = answer.options;
    if (options.size() <= (shown != nullptr ? 1U : 0U)) {
        return;
    }
    const bool is_a_rescue = options.front().helper != 0;
    Table table(are_routes ? std::vector<std::string>{"turns", "load", "burns", "left", "mines", "orders", ""}
                : is_a_rescue ? std::vector<std::string>{"turns", "to", "burns", "mines", "orders", ""}
                              : std::vector<std::string>{"turns", "burns", "mines", "orders", ""});
    const std::vector<std::string> choices = choices_of(options);
    for (const Option& option : options) {
        const OptionRow row = option_row(world, answer, option);
        std::vector cells{choices[&option - options.data()], row.burns, row.mine_risk, row.orders,
                          row.remark()};
        if (are_routes) {
            cells.insert(cells.begin() + 2, cell(option.trip().last().fuel_left));
        }
        if (are_routes || is_a_rescue) {
            cells.insert(cells.begin() + 1, are_routes
                                                ? load_text(option)
                                                : short_place_name(world, option.course().destination));
        }
        if (&option != shown) {
            table.add(std::move(cells));
        }
    }
    console.line("\n{}; --take TURNS shows or saves one:", shown != nullptr ? "Other options" : "Options");
    console.write(table.for_a_game(world.has_fuel()).aligned());
}

void print_proofs(const Console& console, const World& world, const Answer& answer, const Option* shown,
                  const std::vector<std::string>& notes) {
    std::vector<std::string> lines;
    if (shown != nullptr) {
        lines.push_back(proof_sentence(*shown));
    }
    std::vector<std::string> proven;
    std::vector<std::string> bounded;
    const std::vector<std::string> choices = choices_of(answer.options);
    for (const Option& option : answer.options) {
        const std::string& name = choices[&option - answer.options.data()];
        if (&option != shown && option.is_optimal()) {
            proven.push_back(name);
        } else if (&option != shown && option.lower_bound > 0_kt) {
            bounded.push_back(fmt::format("{} kt for {}", option.lower_bound.value, name));
        }
    }
    if (!proven.empty()) {
        lines.push_back("Proven the cheapest for their turns: " + listed(proven) + ".");
    }
    if (!bounded.empty()) {
        lines.push_back("Nothing costs less than " + listed(bounded) + ".");
    }
    if (!world.has_fuel()) {
        lines.clear();
    }
    if (answer.faster_is_ruled_out) {
        lines.push_back(fmt::format("Under these terms nothing takes less than {}.",
                                    counted(answer.options.front().turns(), "turn")));
    }
    lines.insert(lines.end(), notes.begin(), notes.end());
    if (!lines.empty()) {
        console.line("\nDetails:");
        console.lines(lines, "  ");
    }
}

void print_group_answer(const Console& console, const World& world, const Wishes& wishes,
                        const Answer& answer, std::optional<std::size_t> taken, const std::string& summary) {
    const Option* shown = taken ? &answer.options[*taken] : nullptr;
    console.lines(
        {taken == answer.recommended ? summary : plan_text(world, wishes, *shown), host_text(world.game())});
    if (shown != nullptr) {
        print_group_plan(console, world, *shown);
    }
    print_other_options(console, world, answer, shown, false);
    print_proofs(console, world, answer, shown, {});
}

void warn_that_nothing_is_saved(const Console& console, const Answer& answer) {
    const bool needs_leave = answer.nearest && answer.nearest->unmet == Term::Mines;
    console.warn("nothing is recommended, so nothing is saved" +
                 (needs_leave ? fmt::format("; --max-risk {:.0f} would allow the least risk",
                                            std::ceil(100 * answer.nearest->mine_risk()))
                              : ""));
}

} // namespace warpline::cli
