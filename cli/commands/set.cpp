#include "commands/set.hpp"

#include "answers/orders.hpp"
#include "base/error.hpp"
#include "commands/plan_output.hpp"
#include "commands/saving.hpp"
#include "fleet/forecast.hpp"
#include "io/json_output.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"

#include <string>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

void warn_of_trouble(const Console& console, const World& world, int ship_id) {
    const Ship* ship = find_id(world.game().ships, ship_id);
    if (ship == nullptr) {
        return;
    }
    const ShipForecast forecast = Lookout(world).forecast(*ship, predict_trip(world, *ship));
    for (const Warning& warning : forecast.warnings) {
        console.warn(fmt::format("ship {} {}", ship_id, warning_text(world, warning)));
    }
}

} // namespace

Exit run_set(const SetOptions& options, const Console& console) {
    check_plan_to_save(options.game);
    const PlainOrders& orders = options.orders;
    if (!orders.gives_an_order() && !orders.drop) {
        reject("give an order, such as --warp, --to or --mission (see --help)");
    }
    OrdersGiven given;
    const FittedPlan saved = add_to_plan(options.game, console, [&](FittedPlan& fitted) {
        for (const std::string& warning : fitted.game.warnings) {
            console.warn(warning);
        }
        given = give_plain_orders(fitted.plan, fitted.game, orders);
        return fmt::format(
            "the {} ship {}{}", orders.gives_an_order() ? "orders for" : "plan without", given.ship,
            given.ended_route ? fmt::format(", whose route to {} ends,", point_text(*given.ended_route))
                              : "");
    });
    const World world(with_plan(saved.game, saved.plan));
    warn_of_trouble(console, world, given.ship);
    const OrdersReply reply = answer(world, OrdersQuestion{}, saved.plan, saved.game);
    if (options.json) {
        print_json(console, checklist_json(reply));
    } else {
        print_checklist(console, reply);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
