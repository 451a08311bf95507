#include "fleet/field_reports.hpp"

#include "base/bisection.hpp"
#include "base/limits.hpp"
#include "trips/party.hpp"
#include "trips/what_if.hpp"
#include "turn/field_rules.hpp"
#include "turn/turn.hpp"

namespace warpline {
namespace {

/// The widest field lasts some 140 turns at the usual rate.
constexpr int most_turns_followed = 200;

void note_when_gone(const World& world, std::vector<FieldReport>& reports) {
    const FieldForecast& forecast = world.fields();
    const FieldWork standing{.sweepers = forecast.work.empty() ? std::vector<Sweeper>()
                                                               : forecast.work.back().sweepers};
    std::vector<FieldReport*> lasting;
    std::ranges::transform(reports, std::back_inserter(lasting), [](FieldReport& report) { return &report; });
    Fields fields;
    for (int turn = 1; turn <= most_turns_followed && !lasting.empty(); ++turn) {
        if (turn <= turns_of_field_forecast) {
            fields = forecast.in(turn).at_the_move;
        } else {
            fields = play_fields(world, std::move(fields), standing, turn).at_the_move;
        }
        std::erase_if(lasting, [&](FieldReport* report) {
            report->turns_until_gone =
                find_field(fields, report->now) == nullptr ? std::optional(turn) : std::nullopt;
            return report->turns_until_gone.has_value();
        });
    }
}

Ship ready_for(Ship ship, Mission mission) {
    ship.course.reset();
    ship.orders.set_mission(mission);
    ship.fuel = std::max(ship.fuel, 1_kt);
    return ship;
}

Field laid_with(const World& world, Ship ship, Kilotons torpedoes) {
    ship.cargo.ammunition = torpedoes;
    Turn turn(world, Party(world, ship).ships());
    turn.prepare();
    const std::vector<Laying>& layings = turn.field_work().layings;
    const auto own = std::ranges::find(layings, ship.id, &Laying::ship);
    if (own == layings.end()) {
        return {};
    }
    Field field = own->field;
    for (const LaidField& laid : turn.map().minefields.at(field.owner)) {
        if (field.is({.id = laid.id, .owner = field.owner, .centre = laid.centre, .web = laid.web})) {
            set_units(world, field, laid.units);
        }
    }
    return field;
}

} // namespace

std::vector<FieldReport> report_fields(const World& world) {
    const Fields& now = world.fields().now();
    const FieldTurn& next = world.fields().in(1);
    std::vector<FieldReport> reports;
    const auto add = [&](const Field& field) {
        Field none = field;
        set_units(world, none, 0);
        const Field* before = find_field(now, field);
        const Field* after = find_field(next.at_the_move, field);
        FieldReport& report = reports.emplace_back(
            FieldReport{before != nullptr ? *before : none, after != nullptr ? *after : none});
        std::ranges::copy_if(next.sweeps, std::back_inserter(report.sweeps),
                             [&](const Sweep& sweep) { return sweep.field == field.id; });
        if (!world.fields().work.empty()) {
            std::ranges::copy_if(world.fields().work.front().layings, std::back_inserter(report.layings),
                                 [&](const Laying& laying) { return laying.field.is(field); });
        }
        report.countermined =
            field.id != 0 && next.countermined.contains(field.id) ? next.countermined.at(field.id) : 0;
    };
    std::ranges::for_each(now, add);
    for (const Field& field : next.at_the_move) {
        if (field.seen == nullptr) {
            add(field);
        }
    }
    note_when_gone(world, reports);
    return reports;
}

std::vector<Sweep> sweeps_by(const World& world, Ship ship) {
    const int id = ship.id;
    Turn turn(world, Party(world, ready_for(std::move(ship), Mission::Sweep)).ships());
    turn.prepare();
    std::vector<Sweep> sweeps = turn.fields().sweeps;
    std::erase_if(sweeps, [&](const Sweep& sweep) { return sweep.ship != id; });
    return sweeps;
}

LayingNeed torpedoes_for(const World& world, Ship ship, LightYears radius) {
    const Mission mission = ship.orders.mission;
    ship = ready_for(std::move(ship), mission == Mission::LayWebs || mission == Mission::LayHiddenMines
                                          ? mission
                                          : Mission::LayMines);
    ship.orders.friendly_code = code_for_flying;
    constexpr Kilotons plenty{limits::mass / 2};
    const Field widest = laid_with(world, ship, plenty);
    const int units = std::min(widest.units, radius.value * radius.value);
    const Kilotons needed = least_that_works(
        0_kt, plenty, [&](Kilotons torpedoes) { return laid_with(world, ship, torpedoes).units >= units; });
    return {needed, laid_with(world, ship, needed), widest.radius >= radius.value};
}

} // namespace warpline
