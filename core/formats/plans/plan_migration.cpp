#include "formats/plans/plan_migration.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

namespace warpline {
namespace {

constexpr int longest_old_list = 10'000;

/// Versions 1 and 2 stored places in these two lists, which therefore never change.
constexpr auto old_missions = std::to_array<std::string_view>({"none",
                                                               "tow",
                                                               "intercept",
                                                               "cloak",
                                                               "cloak-and-intercept",
                                                               "lay-mines",
                                                               "lay-webs",
                                                               "build-fighters",
                                                               "build-torpedoes",
                                                               "self-repair",
                                                               "beam-up-fuel",
                                                               "beam-up-duranium",
                                                               "beam-up-tritanium",
                                                               "beam-up-molybdenum",
                                                               "beam-up-supplies",
                                                               "beam-up-clans",
                                                               "beam-up-goods",
                                                               "rob",
                                                               "mine-sweep",
                                                               "colonize",
                                                               "training",
                                                               "anchored",
                                                               "call-to-hive",
                                                               "enter-wormhole",
                                                               "lay-hidden-mines",
                                                               "scoop",
                                                               "gather-torpedoes",
                                                               "gather-fighters",
                                                               "give-torpedoes",
                                                               "give-fighters",
                                                               "repair-ship",
                                                               "send-fighters",
                                                               "receive-fighters",
                                                               "build-robots",
                                                               "swarm",
                                                               "unmodelled"});
constexpr auto old_concerns = std::to_array<std::string_view>(
    {"fatal", "stops-short", "runs-dry", "tow-fails", "cloak-fails", "jump-fails", "chunnel-fails",
     "intercept-fails", "misses-well", "runs-dry-later", "never-arrives", "hazard", "web-drain", "mines",
     "slowed", "lands-empty", "may-explode"});

/// The state is words with blanks between. The third is the mission, and those after the last that ends in a
/// colon are the warnings.
std::string state_with_names(const std::string& state) {
    const std::vector<std::string_view> old_words = split(state, ' ');
    std::vector<std::string> words(old_words.begin(), old_words.end());
    const auto name = [](std::string& word, std::span<const std::string_view> names) {
        if (const auto number = whole_number(word); number && *number >= 0 && *number < std::ssize(names)) {
            word = names[static_cast<std::size_t>(*number)];
        }
    };
    if (words.size() > 2) {
        name(words[2], old_missions);
    }
    for (auto word = words.rbegin(); word != words.rend() && !word->ends_with(':'); ++word) {
        name(*word, old_concerns);
    }
    return joined(words, " ");
}

void migrate_steps(const JsonValue& route, int ship_id, Course& course) {
    const std::vector<JsonValue> orders = route["orders"].list(1, limits::route_turns);
    for (std::size_t i = 0; i < orders.size(); ++i) {
        Step& step = course.steps[i];
        const Kilotons top_up{orders[i].number_or("top_up", 0, {-limits::mass, limits::mass})};
        const int partner = orders[i].number_or("partner", 0, {1, largest_ship_id});
        if (top_up != 0_kt) {
            step.handovers.push_back({ship_id, Commodity::Fuel, top_up, partner});
        }
        if (const auto load = orders[i].find("load")) {
            step.loads[Commodity::Fuel] = {load->number(0, limits::mass)};
        }
        route.expect(step.loads.size() == course.steps.front().loads.size(),
                     "a route with a load in every order or in none");
    }
}

/// Each route listed the others that it was flown with.
void join_ventures(Plan& plan, int ship_id, int other_id) {
    const auto venture_of = [&](int id) {
        const Course* course = planned_course(plan, id);
        return course == nullptr ? 0 : course->venture != 0 ? course->venture : id;
    };
    const int first = venture_of(ship_id);
    const int second = venture_of(other_id);
    for (auto& [id, edit] : plan.ships) {
        if (second != 0 && edit.course && (venture_of(id) == first || venture_of(id) == second)) {
            edit.course->venture = std::min(first, second);
        }
    }
}

} // namespace

void migrate_plan(const JsonValue& root, Plan& plan) {
    for (const JsonValue& ship : root["ships"].list(0, longest_old_list)) {
        const int id = ship["id"].number(1, largest_ship_id);
        ShipEdit& edit = plan.ships.at(id);
        edit.names_only_an_effect = edit.mission && !edit.what_if;
        if (edit.course) {
            migrate_steps(ship["route"], id, *edit.course);
            for (const JsonValue& other : ship["route"].list_at("company", limits::group_ships * 3)) {
                join_ventures(plan, id, other.number(1, largest_ship_id));
            }
        }
    }
    for (auto& [id, state] : plan.left_alone) {
        state = state_with_names(state);
    }
}

} // namespace warpline
