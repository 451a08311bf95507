#include "commands/groups.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/plan_options.hpp"
#include "commands/scenario.hpp"
#include "commands/search_options.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "text/group_words.hpp"

namespace warpline::cli {
namespace {

GroupTerms group_terms(const SearchOptions& search) {
    GroupTerms terms{.reserve = {number_between(search.reserve.value_or("1"), 0, limits::mass, "--reserve")}};
    if (search.turns) {
        terms.max_turns = number_between(*search.turns, 1, limits::group_turns, "--max-turns");
    }
    if (search.max_risk) {
        terms.max_risk = decimal_between(*search.max_risk, 0, 100, "--max-risk") / 100;
    }
    return terms;
}

std::vector<int> listed_ships(const Game& game, std::string_view text) {
    const std::vector<std::string_view> names = split(text, ',');
    if (std::ssize(names) > limits::group_ships) {
        reject("--ships: {} ships are more than the limit of {}", names.size(), limits::group_ships);
    }
    std::vector<int> ids;
    for (const std::string_view name : names) {
        if (trimmed(name).empty()) {
            reject("--ships: {} is not a list of ships, such as 3,12,40", quoted_value(text));
        }
        ids.push_back(own_ship_named(game, trimmed(name), "--ships").id);
    }
    return ids;
}

Json part_json(const World& world, const GroupPlan& plan, std::size_t index) {
    const auto& [ship, orders] = plan.ships[index];
    const Trip& trip = plan.trips[index];
    Json json{{"id", ship.id},
              {"load", ship.fuel},
              {"fuel_used", trip.fuel_used()},
              {"fuel_left", trip.last().fuel_left},
              {"mine_risk", trip.mine_risk()},
              {"dangers", dangers_json(world, trip.dangers())}};
    for (int turn = 0; turn < plan.turns(); ++turn) {
        const Orders& now = orders[turn];
        Json& order = json["orders"].emplace_back(
            with_code({{"warp", now.warp},
                       {"waypoint", now.waypoint},
                       {"take_on", plan.taken_on(index, turn)},
                       {"end", trip.turns[turn].end},
                       {"fuel_left", trip.turns[turn].fuel_left}},
                      turn == 0 ? new_code(plan.changes, ship.id) : std::nullopt));
        if (now.mission == Mission::Tow) {
            order["tow"] = now.target;
        }
    }
    return json;
}

void print_group_plans(const Console& console, const World& world, const std::vector<GroupPlan>& plans,
                       const GroupPlan& chosen) {
    const bool is_rescue = chosen.helper != 0;
    Table table({"turns", "burns", is_rescue ? "to" : "saves", "help", "proof"});
    for (const GroupPlan& plan : plans) {
        const GroupRow row = group_row(plan);
        table.add({row.turns, row.burns, is_rescue ? place_name(world, plan.destination) : row.saves,
                   row.help, row.proof + (plan.doubts.empty() ? "" : ", estimate")});
    }
    console.write("\n" + table.aligned());
    console.line("\nIn {}{}:", counted(chosen.turns(), "turn"),
                 plans.size() > 1 ? " (--take shows another)" : "");
    console.lines(group_notes(world, chosen));
    for (std::size_t ship = 0; ship < chosen.ships.size(); ++ship) {
        const std::vector<std::string> lines = part_lines(world, chosen, ship);
        console.lines({lines.front()});
        console.lines({lines.begin() + 1, lines.end()}, "  ");
        console.lines(danger_lines(world, chosen.trips[ship].dangers()), "  ");
    }
    console.estimate(chosen.doubts);
}

Exit report_group(const Options& options, const Console& console, const World& world,
                  const GroupAnswer& answer, const std::string& sentence) {
    const GroupPlan* chosen = save_group_plan(options, console, answer.plans);
    if (options.json) {
        Json json{{"summary", sentence},
                  {"result", verdict_key(answer.verdict)},
                  {"host", world.game().host.kind},
                  {"max_turns", answer.max_turns},
                  {"plans", Json::array()}};
        for (const GroupPlan& plan : answer.plans) {
            json["plans"].push_back(group_plan_json(world, plan));
        }
        if (answer.hindrance && answer.hindrance->kind == Hindrance::Kind::Short) {
            json["short"] = {{"ship", answer.hindrance->ship}, {"missing", answer.hindrance->missing}};
        }
        if (answer.turns_unaided) {
            json["turns_unaided"] = *answer.turns_unaided;
        }
        print_json(console, json);
    } else {
        console.lines({sentence, host_text(world.game())});
        if (chosen != nullptr) {
            print_group_plans(console, world, answer.plans, *chosen);
        }
    }
    return chosen != nullptr || answer.verdict == GroupAnswer::Verdict::NotNeeded ? Exit::Answered
                                                                                  : Exit::Differs;
}

} // namespace

Json group_plan_json(const World& world, const GroupPlan& plan) {
    Json json{{"turns", plan.turns()},
              {"fuel_used", plan.fuel_used},
              {"proof", proof_key(plan)},
              {"lower_bound", plan.lower_bound},
              {"destination", plan.destination},
              {"changes", plan.changes},
              {"notes", group_notes(world, plan)}};
    if (plan.helper != 0) {
        json["helper"] = plan.helper;
        json["by"] = aid_key(plan.by);
    } else {
        json["at_constant_warps"] = or_null(plan.at_constant_warps);
    }
    for (std::size_t ship = 0; ship < plan.ships.size(); ++ship) {
        json["ships"].push_back(part_json(world, plan, ship));
    }
    return with_confidence(json, plan.doubts);
}

Exit run_meet(const Options& options, const Console& console) {
    const GroupTerms terms = group_terms(options.search);
    const World world(open_game(options.game, options.path, console));
    const std::vector<int> ships = listed_ships(world.game(), options.ships.value_or(""));
    const Goal goal = parse_goal(world, options.goal.value_or(""), "--to");
    const GroupAnswer answer = [&] {
        ProgressBar bar(console);
        return find_meetings(world, ships, goal, terms, {.progress = [&](double share) { bar.show(share); }});
    }();
    return report_group(options, console, world, answer, meeting_sentence(world, goal, answer));
}

Exit run_rescue(const Options& options, const Console& console) {
    const GroupTerms terms = group_terms(options.search);
    const World world(open_game(options.game, options.path, console));
    const int ship = own_ship_named(world.game(), options.ship.ship.value_or(""), "--ship").id;
    const GroupAnswer answer = find_rescues(
        world, ship, options.goal ? std::optional(parse_goal(world, *options.goal, "--to")) : std::nullopt,
        terms);
    return report_group(options, console, world, answer, rescue_sentence(world, ship, answer));
}

} // namespace warpline::cli
