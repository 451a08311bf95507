#include "fleet/warning.hpp"

#include <algorithm>
#include <array>

#include "trips/alarm.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

constexpr double loss_of_a_ship = 100;
constexpr double loss_of_stranding = 30;
constexpr double loss_of_no_way_back = 25; ///< from where the ship was meant to be
constexpr double loss_of_an_order = 8;
/// That stays where it is, while the ship goes on.
constexpr double loss_of_some_cargo = 2;
/// So that a ship with 99% damage is worth about a third of what it was.
constexpr double loss_for_a_percent = 0.6;
/// Of a whole tankful. Even that is less than an order.
constexpr double loss_of_all_fuel = 5;
/// For what an enemy or a storm may do, with odds that nobody knows.
constexpr double even_odds = 0.5;

void put_at_stake(Warning& warning, Stake stake, double loss) {
    warning.stake = stake;
    warning.loss = loss;
}

void weigh_danger(Warning& warning, const Danger& danger, const World& world, const Ship& ship) {
    const bool is_a_storm = danger.kind == Danger::Kind::Storm;
    warning.chance =
        danger.chance.value_or(is_a_storm && danger.strength < dangerous_voltage ? even_odds : 1);
    const int damage = danger.damage.value_or(danger.worst_damage.value_or(0));
    if (danger.fatal || (danger.towed_ship == 0 && danger.damage &&
                         ship.damage + damage >= fatal_damage(world.game(), ship.design))) {
        put_at_stake(warning, Stake::Ship, loss_of_a_ship);
    } else if (is_a_storm && danger.worst_damage == 0) {
        put_at_stake(warning, Stake::Order, loss_of_an_order);
    } else {
        put_at_stake(warning, Stake::Damage, loss_of_an_order + loss_for_a_percent * std::min(damage, 100));
    }
}

void weigh_lack_of_fuel(Warning& warning, const World& world, const Ship& ship) {
    const Planet* planet = world.space().planet_at(warning.record.end);
    const bool is_at_home = planet != nullptr && planet->owner == world.game().player;
    // A robber drops its victim with an empty tank on purpose, so that it cannot be attacked.
    const bool drops_a_victim = warning.concern == Concern::RunsDry &&
                                warning.record.events.has(Event::Towing) &&
                                find_id(world.game().contacts, ship.orders.target) != nullptr;
    if (!is_at_home && !drops_a_victim &&
        (warning.concern != Concern::CourseFails || warning.record.fuel_left == 0_kt)) {
        put_at_stake(warning, Stake::Stranded,
                     warning.concern == Concern::Adrift ? loss_of_no_way_back : loss_of_stranding);
    } else if (warning.record.outcome == Outcome::ArrivesEmpty) {
        put_at_stake(warning, Stake::Fuel, loss_of_all_fuel);
    }
}

} // namespace

std::string_view concern_key(Concern concern) {
    static constexpr auto keys =
        std::to_array<std::string_view>({"fatal",          "held",          "stops-short",
                                         "course-fails",   "run-fails",     "cannot-be-loaded",
                                         "runs-dry",       "tow-fails",     "cloak-fails",
                                         "jump-fails",     "chunnel-fails", "intercept-fails",
                                         "target-escapes", "misses-well",   "runs-dry-later",
                                         "never-arrives",  "slowed",        "hazard",
                                         "web-drain",      "mines",         "threatened",
                                         "adrift",         "lands-empty",   "may-explode"});
    static_assert(static_cast<std::size_t>(Concern::MayExplode) + 1 == keys.size());
    return keys.at(static_cast<std::size_t>(concern));
}

std::string_view stake_key(Stake stake) {
    static constexpr std::array<std::string_view, 5> keys{"ship", "damage", "stranded", "order", "fuel"};
    return keys.at(static_cast<std::size_t>(stake));
}

double weight_of(const std::vector<Warning>& warnings) {
    double sum = 0;
    for (const Warning& warning : warnings) {
        sum += warning.weight();
    }
    return sum;
}

bool is_grave(const Warning& warning) {
    return warning.chance > grave_chance && warning.stake <= Stake::Stranded;
}

bool is_before_the_move(const Warning& warning) {
    using enum Failure::Cause;
    const bool is_uncloaked = warning.failure && warning.failure->order == Event::CloakFailed &&
                              (warning.failure->cause == Uncloaked || warning.failure->cause == Storm ||
                               warning.failure->cause == Nebula);
    return warning.turn == 1 && (warning.concern == Concern::WebDrain || is_uncloaked ||
                                 (warning.danger && warning.danger->kind == Danger::Kind::Storm));
}

void weigh(Warning& warning, const World& world, const Ship& ship) {
    put_at_stake(warning, Stake::Order, loss_of_an_order);
    if (is_a_note(warning.concern)) {
        put_at_stake(warning, Stake::Fuel, 0);
    } else if (warning.danger) {
        weigh_danger(warning, *warning.danger, world, ship);
    } else if (warning.concern == Concern::Fatal || warning.concern == Concern::Threatened) {
        warning.chance = warning.concern == Concern::Fatal ? 1 : even_odds;
        put_at_stake(warning, Stake::Ship, loss_of_a_ship);
    } else if (warning.concern == Concern::WebDrain) {
        const double share = static_cast<double>(warning.amount.value) /
                             std::max(warning.amount, warning.record.start_fuel).value;
        put_at_stake(warning, Stake::Fuel, loss_of_all_fuel * share);
    } else if (warning.trouble && warning.trouble->kind >= RunTrouble::Kind::Short) {
        put_at_stake(warning, Stake::Order, loss_of_some_cargo);
    } else if (lack_of_fuel.has(warning.concern)) {
        weigh_lack_of_fuel(warning, world, ship);
    }
}

} // namespace warpline
