#include "game/run.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace warpline {
namespace {

CargoOrder parse_cargo_order(std::string_view text, std::string_view field) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        reject("{}: {} is not a good with an amount, such as clans=-400 or minerals=+all", field,
               quoted_value(trimmed(text)));
    }
    CargoOrder order{parse_good(text.substr(0, equals), field)};
    const std::string_view value = trimmed(text.substr(equals + 1));
    if (!value.starts_with('+') && !value.starts_with('-')) {
        reject("{}: {} needs + to load or - to unload before its amount", field, quoted_value(trimmed(text)));
    }
    order.loads = value.starts_with('+');
    if (const std::string_view amount = trimmed(value.substr(1)); lower_case(amount) != "all") {
        order.amount = {number_between(amount, 0, limits::mass, field)};
    }
    return order;
}

} // namespace

std::vector<Commodity> CargoOrder::goods() const {
    return good ? std::vector{*good} : std::vector(minerals.begin(), minerals.end());
}

std::optional<Commodity> parse_good(std::string_view text, std::string_view field) {
    using enum Commodity;
    static constexpr auto names =
        std::to_array<std::pair<std::string_view, std::optional<Commodity>>>({{"fuel", Fuel},
                                                                              {"neutronium", Fuel},
                                                                              {"tritanium", Tritanium},
                                                                              {"duranium", Duranium},
                                                                              {"molybdenum", Molybdenum},
                                                                              {"minerals", std::nullopt},
                                                                              {"supplies", Supplies},
                                                                              {"clans", Clans},
                                                                              {"colonists", Clans},
                                                                              {"money", Money},
                                                                              {"megacredits", Money},
                                                                              {"mc", Money}});
    const std::string typed = folded(text);
    const auto starts_so = [&](const auto& name) { return name.first.starts_with(typed); };
    if (std::ranges::count_if(names, starts_so) != 1) {
        reject("{}: {} is not one of the goods fuel, tritanium, duranium, molybdenum, minerals, supplies, "
               "clans and money",
               field, quoted_value(trimmed(text)));
    }
    return std::ranges::find_if(names, starts_so)->second;
}

CargoOrders parse_cargo_orders(std::string_view text, std::string_view field) {
    CargoOrders orders;
    for (const std::string_view part : split(text, ',')) {
        if (!trimmed(part).empty()) {
            orders.push_back(parse_cargo_order(part, field));
        }
    }
    if (std::ssize(orders) > limits::cargo_orders) {
        reject("{}: a stop takes up to {} amounts", field, limits::cargo_orders);
    }
    return orders;
}

std::string cargo_orders_text(const CargoOrders& orders) {
    std::vector<std::string> parts;
    for (const CargoOrder& order : orders) {
        parts.push_back(fmt::format("{}={}{}", order.good ? commodity_key(*order.good) : "minerals",
                                    order.loads ? '+' : '-',
                                    order.amount ? std::to_string(order.amount->value) : "all"));
    }
    return joined(parts, ",");
}

} // namespace warpline
