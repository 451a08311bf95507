#include "text/field_words.hpp"

#include "base/text.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

/// The greatest few, since a fleet may have dozens of sweepers at one field.
std::string sweepers_text(const World& world, std::vector<Sweep> sweeps) {
    constexpr std::size_t most_named = 4;
    std::ranges::stable_sort(sweeps, std::greater{}, &Sweep::units);
    const std::size_t named = sweeps.size() > most_named + 1 ? most_named : sweeps.size();
    std::vector<std::string> parts;
    int rest = 0;
    for (const Sweep& sweep : sweeps) {
        if (parts.size() == named) {
            rest += sweep.units;
        } else if (sweep.base != 0) {
            parts.push_back(fmt::format("the base at {} ({})",
                                        find_id(world.game().planets, sweep.base)->name, sweep.units));
        } else {
            parts.push_back(fmt::format("ship {} ({})", sweep.ship, sweep.units));
        }
    }
    if (rest > 0) {
        parts.push_back(fmt::format("{} more ({})", sweeps.size() - named, rest));
    }
    return listed(parts);
}

} // namespace

int shown_radius(const World& world, const Field& field) {
    return static_cast<int>(world.rules().mines.measure == FieldMeasure::ToNearest ? std::round(field.radius)
                                                                                   : field.radius);
}

std::string field_title(const Field& field) {
    return field.id != 0 ? fmt::format("{} {}", field.web ? "Web" : "Mines", field.id)
           : field.web   ? "New web"
                         : "New mines";
}

std::string field_work_text(const World& world, const FieldReport& report) {
    std::vector<std::string> parts;
    parts.reserve(report.layings.size() + 2);
    for (const Laying& laying : report.layings) {
        parts.push_back(fmt::format("ship {} {} {}", laying.ship, laying.units > 0 ? "lays" : "scoops",
                                    std::abs(laying.units)));
    }
    if (!report.sweeps.empty()) {
        parts.push_back("swept by " + sweepers_text(world, report.sweeps));
    }
    if (report.countermined > 0) {
        parts.push_back(fmt::format("other mines destroy {}", report.countermined));
    }
    return joined(parts, "; ");
}

std::string field_end_text(const FieldReport& report) {
    const std::optional<int> turns = report.turns_until_gone;
    return !turns ? "lasts" : turns == 1 ? "gone next turn" : "gone in " + counted(*turns, "turn");
}

std::string field_text(const World& world, const FieldReport& report) {
    const Field& now = report.now;
    const auto size = [&](const Field& field) {
        return fmt::format("{} units, {} ly", field.units, shown_radius(world, field));
    };
    std::vector<std::string> parts{
        now.units > 0 ? size(now) : "",
        now.seen != nullptr && now.seen->age > 0 ? fmt::format("seen {} ago", counted(now.seen->age, "turn"))
                                                 : "",
        field_work_text(world, report), report.next.units > 0 ? "next turn " + size(report.next) : "",
        field_end_text(report)};
    std::erase(parts, "");
    return fmt::format("{}{}: {}", field_title(now), now.hostile ? "" : " (safe)", joined(parts, "; "));
}

std::string fields_sentence(const std::vector<FieldReport>& reports) {
    const auto count = [&](const auto& test) {
        return static_cast<int>(std::ranges::count_if(reports, test));
    };
    const int known = count([](const FieldReport& each) { return each.now.units > 0; });
    const int hostile = count([](const FieldReport& each) { return each.now.units > 0 && each.now.hostile; });
    const int swept = count([](const FieldReport& each) { return !each.sweeps.empty(); });
    const int cleared =
        count([](const FieldReport& each) { return !each.sweeps.empty() && each.next.units == 0; });
    const int laid = static_cast<int>(reports.size()) - known;
    std::vector<std::string> work;
    if (swept > 0) {
        work.push_back(fmt::format("sweep {}{}", swept,
                                   cleared > 0 ? fmt::format(" ({} to the last mine)", cleared) : ""));
    }
    if (laid > 0) {
        work.push_back(fmt::format("lay {} more", laid));
    }
    return (known == 0 ? "No minefield is known."
                       : fmt::format("{}, {} of them hostile.", counted(known, "minefield"), hostile)) +
           (work.empty() ? "" : fmt::format(" Next turn your orders {}.", listed(work)));
}

std::string sweeping_sentence(const World& world, const Ship& ship, const std::vector<Sweep>& sweeps) {
    std::vector<std::string> parts;
    parts.reserve(sweeps.size());
    for (const Sweep& sweep : sweeps) {
        parts.push_back(fmt::format("{} units from field {}", sweep.units, sweep.field));
    }
    const bool is_ordered = ship.orders.mission == Mission::Sweep;
    return fmt::format("{}{} {} {}.", is_ordered ? "" : "On the mission Mine Sweep, ",
                       is_ordered ? as_a_start(named_ship(world.game(), ship.id))
                                  : named_ship(world.game(), ship.id),
                       ship.fuel == 0_kt ? "would, with some fuel, sweep"
                       : is_ordered      ? "sweeps"
                                         : "would sweep",
                       parts.empty() ? "nothing from where it is" : listed(parts));
}

std::string laying_sentence(const World& world, const Ship& ship, LightYears radius, const LayingNeed& need) {
    if (need.laid.units == 0) {
        return "It can lay no more mines where it is.";
    }
    const std::string field = need.laid.id != 0 ? fmt::format("field {}", need.laid.id) : "a new field";
    const std::string torpedoes =
        fmt::format("{} {}, and it has {}", need.torpedoes.value,
                    need.torpedoes == 1_kt ? "torpedo" : "torpedoes", ship.cargo.ammunition.value);
    return need.is_wide_enough ? fmt::format("For {} of {} ly, before it decays, it needs {}.", field,
                                             radius.value, torpedoes)
                               : fmt::format("It can make {} no wider than {} ly. That takes {}.", field,
                                             shown_radius(world, need.laid), torpedoes);
}

} // namespace warpline
