#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/plan_options.hpp"
#include "commands/plan_output.hpp"
#include "commands/ship_options.hpp"
#include "plans/adopting.hpp"
#include "plans/attention.hpp"
#include "text/checklist_words.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"
#include "trips/goal.hpp"

namespace warpline::cli {
namespace {

bool gives_an_order(const ShipOptions& typed) {
    return typed.warp || !typed.to.empty() || typed.mission || typed.target || typed.parameters ||
           typed.enemy || typed.friendly_code || typed.fuel || typed.minerals || typed.supplies ||
           typed.clans;
}

/// What 0 means is not known for all of them, so none is assumed.
void require_parameters(const ShipOptions& typed, const Ship& ship, const Game& game) {
    const MissionType* type = find_mission(mission_of(ship.orders).name, ship, game);
    if (!typed.mission || typed.parameters || type == nullptr || lack_for(*type, ship, game)) {
        return;
    }
    const std::vector<std::string_view> names = parameter_names(*type);
    if (std::ssize(names) > (typed.target ? 1 : 0)) {
        reject("--mission: {} needs --parameters, which are: {}", mission_key(*type),
               joined({names.begin(), names.end()}, ", "));
    }
}

/// The ships of a fleet get their course one at a time, so a split fleet does not count here.
std::vector<std::string> obstacles_for(const FittedPlan& fitted, int ship_id) {
    std::vector<Snag> obstacles =
        checklist_of(fitted.game, fitted.plan, World(with_plan(fitted.game, fitted.plan))).obstacles;
    std::erase_if(obstacles, [&](const Snag& snag) {
        return snag.ship != ship_id || snag.kind == Snag::Kind::SplitsFleet;
    });
    return snag_texts(obstacles);
}

void give_orders(FittedPlan& fitted, int ship_id, const ShipOptions& typed) {
    const World world(with_plan(fitted.game, fitted.plan));
    const Ship& before = own_ship_named(world.game(), std::to_string(ship_id), "--ship");
    Ship after = before;
    apply_ship_options(after, typed, world);
    require_parameters(typed, after, world.game());
    const std::vector<std::string> earlier = obstacles_for(fitted, ship_id);
    if (typed.to.empty()) {
        adopt_ship(fitted.plan, fitted.game, before, after);
    } else {
        adopt_without_course(fitted.plan, fitted.game, after);
    }
    for (const std::string& obstacle : obstacles_for(fitted, ship_id)) {
        if (std::ranges::find(earlier, obstacle) == earlier.end()) {
            reject("{}", obstacle);
        }
    }
}

void warn_of_trouble(const Console& console, const World& world, const Plan& plan, int ship_id) {
    for (const ShipForecast& forecast : forecast_plan(world, plan)) {
        for (const Warning& warning :
             forecast.ship->id == ship_id ? forecast.warnings : std::vector<Warning>()) {
            console.warn(fmt::format("ship {} {}", ship_id, warning_text(world, warning)));
        }
    }
}

} // namespace

Exit run_set(const Options& options, const Console& console) {
    const ShipOptions& typed = options.ship;
    if (!gives_an_order(typed) && !options.drop) {
        reject("give an order, such as --warp, --to or --mission (see --help)");
    }
    int id = 0;
    const FittedPlan saved = add_to_plan(options.game, options.path, console, [&](FittedPlan& fitted) {
        for (const std::string& warning : fitted.game.warnings) {
            console.warn(warning);
        }
        id = own_ship_named(with_plan(fitted.game, fitted.plan), typed.ship.value_or(""), "--ship").id;
        const Course* course = planned_course(fitted.plan, id);
        const std::optional<Position> destination =
            course != nullptr ? std::optional(course->destination) : std::nullopt;
        if (options.drop) {
            drop_ship(fitted.plan, fitted.game, id);
        }
        if (gives_an_order(typed)) {
            give_orders(fitted, id, typed);
        }
        return fmt::format("the {} ship {}{}", gives_an_order(typed) ? "orders for" : "plan without", id,
                           destination && planned_course(fitted.plan, id) == nullptr
                               ? fmt::format(", whose route to {} ends,", point_text(*destination))
                               : "");
    });
    const World world(with_plan(saved.game, saved.plan));
    warn_of_trouble(console, world, saved.plan, id);
    const Checklist list = checklist_of(saved.game, saved.plan, world);
    if (options.json) {
        Json json = checklist_json(list, saved.game);
        add_objections(json, saved);
        print_json(console, json);
    } else {
        print_checklist(console, list, world);
        print_objections(console, saved, world);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
