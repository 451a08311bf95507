#include "text/towing_words.hpp"

#include "base/limits.hpp"
#include "text/danger_words.hpp"
#include "text/robbery_words.hpp"
#include "text/words.hpp"
#include "turn/phases.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

void add_ranges(std::vector<std::string>& lines, const ArrivalSets& sets, std::string_view verb) {
    lines.push_back(fmt::format("Arrives with fuel left, {}: {}", verb, ranges_text(sets.fuelled)));
    lines.push_back(fmt::format("Arrives with an empty tank, {}: {}", verb, ranges_text(sets.empty)));
}

std::vector<std::string> tow_sentences(const World& world, const Ship& ship, const ArrivalSets& sets) {
    const std::string place = place_name(world, ship.orders.last_waypoint());
    if (sets.either.empty()) {
        return {fmt::format("The ship does not reach {} even without a tow.", place)};
    }
    const int heaviest = sets.either.back().high.value;
    if (heaviest == 0) {
        return {fmt::format("The ship reaches {} only without a tow{}.", place,
                            !has_tow_beam(world.settings(), ship) ? ": its hull cannot tow"
                            : ship.fuel == 0_kt                   ? ": it cannot tow without fuel"
                                                                  : "")};
    }
    std::vector lines{
        heaviest == limits::mass
            ? fmt::format("No tow is too heavy for {}, up to the limit of {} kt.", place, limits::mass)
            : fmt::format("The heaviest tow that reaches {} is {} kt.", place, heaviest)};
    add_ranges(lines, sets, "towing");
    return lines;
}

std::vector<std::string> load_sentences(const World& world, const Ship& ship, std::optional<MassRange> towed,
                                        const ArrivalSets& sets) {
    const bool tows = towed && towed->high > 0_kt;
    const std::string task =
        fmt::format("{}{}", place_name(world, ship.orders.last_waypoint()),
                    !tows ? ""
                          : fmt::format(" towing {}{}", towed->low == towed->high ? "" : "anything from ",
                                        ranges_text({*towed})));
    if (sets.either.empty()) {
        return {tows && !has_tow_beam(world.settings(), ship)
                    ? "No load will do: this hull cannot tow."
                    : fmt::format("No load up to {} kt reaches {}.", ship.design.tank.value, task)};
    }
    std::string first = fmt::format("To reach {}, load at least {} kt", task, sets.either.front().low.value);
    if (!sets.fuelled.empty() && sets.fuelled.front().low != sets.either.front().low) {
        first += fmt::format(", or {} kt to have fuel left", sets.fuelled.front().low.value);
    }
    std::vector lines{first + "."};
    if (!sets.fuelled.empty() && (ship.orders.mission == Mission::Cloak || wants_to_jump(world, ship))) {
        if (const auto least = least_load(world, own_course(world, ship));
            least && *least > sets.fuelled.front().low) {
            lines.front() += fmt::format(" Below {} kt the {} fails.", least->value,
                                         wants_to_jump(world, ship) ? "jump" : "cloak");
        }
    }
    add_ranges(lines, sets, "loading");
    if (towed && towed->low != towed->high) {
        lines.push_back(fmt::format("Arrives one way or the other, loading: {}", ranges_text(sets.either)));
    }
    return lines;
}

std::vector<std::string> with_remarks(std::vector<std::string> lines, const World& world, const Ship& ship,
                                      const ArrivalSets& sets) {
    if (std::string draining = draining_sentence(ship); !draining.empty()) {
        lines.push_back(std::move(draining));
    }
    const std::vector<std::string> dangers = danger_lines(world, sets.dangers);
    lines.insert(lines.end(), dangers.begin(), dangers.end());
    return lines;
}

} // namespace

std::vector<std::string> describe_tows(const World& world, const Ship& ship, const ArrivalSets& sets) {
    return with_remarks(tow_sentences(world, ship, sets), world, ship, sets);
}

std::vector<std::string> describe_loads(const World& world, const Ship& ship, std::optional<MassRange> towed,
                                        const ArrivalSets& sets) {
    return with_remarks(load_sentences(world, ship, towed, sets), world, ship, sets);
}

} // namespace warpline
