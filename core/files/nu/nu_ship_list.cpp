#include "base/text.hpp"
#include "data/standard_list.hpp"
#include "files/nu/nu_sections.hpp"

namespace warpline {
namespace {

/// A hull's `special` reads "Ramscoop, Bioscan - Will earn ...": names of abilities, then prose.
Abilities abilities_in_words(std::string_view special) {
    using enum Ability;
    static const std::vector<std::pair<std::string_view, Abilities>> by_name = {
        {"gravitonic", {Gravitonic}},
        {"hyperjump", {Hyperdrive}},
        {"ramscoop", {Ramscoop}},
        {"advanced cloak", {Cloak, AdvancedCloak}},
        {"chunnel initiator", {ChunnelSelf, ChunnelOthers}},
        {"chunnel self", {ChunnelSelf}},
        {"chunnel target", {ChunnelTarget}},
        {"blink cloak", {Unmodelled}},
        {"chameleon", {Unmodelled}},
        {"command ship", {Unmodelled}},
        {"interdictor", {Unmodelled}},
        {"stargate", {Unmodelled}},
        {"temporal lance", {Unmodelled}},
        {"tow speed", {Unmodelled}},
        {"trailer", {Unmodelled}},
        {"web cloak", {Unmodelled}},
        {"webmine immunity", {Unmodelled}},
    };
    const std::string names = lower_case(special.substr(0, special.find(" - ")));
    Abilities found;
    for (const auto& [name, abilities] : by_name) {
        if (names.find(name) != std::string::npos) {
            found.merge(abilities);
        }
    }
    return found;
}

Abilities abilities_of_nu_hull(int id) {
    Abilities found;
    if (const Hull* standard = find_id(standard_ship_list().hulls, id)) {
        found = standard->abilities;
        found.remove(Ability::Cloak); // the turn says which hulls have these two
        found.remove(Ability::Tow);
    }
    const bool horwasp = (id >= 115 && id <= 119) || (id >= 200 && id <= 299);
    found.add_if(horwasp, Ability::Unmodelled);
    found.add_if(id == 51 || id == 1055, Ability::ChunnelTarget);
    return found;
}

Hull nu_hull(const JsonObject& entry) {
    Hull hull{.id = entry.id(),
              .name = entry.text("name"),
              .mass = {entry.number("mass", valid::amount)},
              .tank = entry.amount("fueltank"),
              .hold = entry.amount("cargo"),
              .engines = entry.number_or("engines", 0, valid::part_count),
              .tech = entry.number_or("techlevel", 0, valid::tech),
              .abilities = abilities_in_words(entry.text("special"))};
    hull.abilities.merge(abilities_of_nu_hull(hull.id));
    hull.abilities.add_if(entry.flag("cancloak") || hull.abilities.has(Ability::AdvancedCloak),
                          Ability::Cloak);
    hull.abilities.add_if(hull.engines >= 2, Ability::Tow);
    return hull;
}

Engine nu_engine(const JsonObject& entry) {
    Engine engine{
        .id = entry.id(), .name = entry.text("name"), .tech = entry.number_or("techlevel", 0, valid::tech)};
    for (int warp = 1; warp <= limits::warp; ++warp) {
        engine.factors.by_warp[warp - 1] = entry.number(fmt::format("warp{}", warp), valid::fuel_factor);
    }
    return engine;
}

Weapon nu_weapon(const JsonObject& entry) {
    return {.id = entry.id(),
            .name = entry.text("name"),
            .mass = {entry.number("mass", valid::amount)},
            .torpedo_cost = entry.number_or("torpedocost", 0, valid::amount)};
}

/// The setting's name and value suggest a share of the usual fuel, but the rule is not known.
void mark_super_transport(const JsonObject& settings, ShipList& list) {
    constexpr int super_transport_freighter = 18;
    const int percent = settings.number_or("supertransportfuelmod", 0);
    if (Hull* hull = find_id(list.hulls, super_transport_freighter)) {
        hull->abilities.add_if(percent != 0 && percent != 100, Ability::Unmodelled);
    }
}

} // namespace

void read_nu_ship_list(const JsonObject& turn, Game& game) {
    game.ship_list = {.hulls = read_list(turn.list("hulls"), game.warnings, nu_hull),
                      .engines = read_list(turn.list("engines"), game.warnings, nu_engine),
                      .beams = read_list(turn.list("beams"), game.warnings, nu_weapon),
                      .launchers = read_list(turn.list("torpedos"), game.warnings, nu_weapon)};
    if (game.ship_list.hulls.empty() || game.ship_list.engines.empty()) {
        reject("{}: the turn has no usable ship list ('hulls' and 'engines')", turn.source());
    }
    mark_super_transport(turn.object("settings"), game.ship_list);
}

} // namespace warpline
