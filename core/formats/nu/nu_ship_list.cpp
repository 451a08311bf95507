#include "base/text.hpp"
#include "data/standard_list.hpp"
#include "formats/nu/nu_sections.hpp"

namespace warpline {
namespace {

constexpr int horwasp_engine = 7;

bool is_horwasp_ship(int id) {
    return (id >= 115 && id <= 119) || id == 200 || id == 212;
}

bool is_pod(int id) {
    return id >= 202 && id <= 215 && id != 205 && id != 212;
}

/// A hull's `special` reads "Ramscoop, Bioscan - Will earn ...": names of abilities, then prose. Some hulls
/// have only the prose, and go by their ids.
std::vector<std::string> functions_of(int id, std::string_view special) {
    if (id == 201 || id == 205 || (id >= 171 && id <= 173)) {
        return {id > 200 ? "recharger" : "slow in tow"};
    }
    std::vector<std::string> names;
    const std::string listed = lower_case(special.substr(0, special.find(" -")));
    for (const std::string_view name : split(listed, ',')) {
        if (!trimmed(name).empty()) {
            names.emplace_back(trimmed(name));
        }
    }
    static const std::map<int, std::string> by_id{
        {108, "stargate"}, {111, "tantrum device"}, {114, "temporal lance"}, {123, "interdictor"}};
    const std::string implied = is_pod(id) ? "pod" : by_id.contains(id) ? by_id.at(id) : "";
    if (!implied.empty() && std::find(names.begin(), names.end(), implied) == names.end()) {
        names.push_back(implied);
    }
    return names;
}

Abilities abilities_named(std::string_view name) {
    using enum Ability;
    static const std::map<std::string_view, Abilities> by_name = {
        {"gravitonic", {Gravitonic}},
        {"hyperjump", {Hyperdrive}},
        {"hyperjumping", {Hyperdrive}},
        {"ramscoop", {Ramscoop}},
        {"advanced cloak", {Cloak, AdvancedCloak}},
        {"chunnel initiator", {ChunnelSelf, ChunnelOthers}},
        {"chunnel self", {ChunnelSelf}},
        {"chunnel target", {ChunnelTarget}},
        {"blink cloak", {Cloak, BlinkCloak}},
        {"chameleon device", {Chameleon}},
        {"command ship", {CommandShip}},
        {"glory device", {GloryDevice}},
        {"radiation shielding", {RadiationShield}},
        {"tachyon device", {AntiCloak}},
        {"webmine immunity", {WebShield}},
        {"slow in tow", {SlowInTow}},
        {"pod", {Pod, WebProof}},
    };
    const auto found = by_name.find(name);
    return found != by_name.end() ? found->second : Abilities{};
}

Abilities abilities_of_nu_hull(int id) {
    Abilities found;
    if (const Hull* standard = find_id(standard_ship_list().hulls, id)) {
        found = standard->abilities;
        found.remove(Ability::Cloak); // the turn says which hulls have these two
        found.remove(Ability::Tow);
    }
    found.add_if(is_horwasp_ship(id) || id == 201 || id == 205, Ability::WebProof);
    found.add_if(id == 121 || (id >= 171 && id <= 173), Ability::NoEngines);
    found.add_if(id == 1054, Ability::ChunnelTarget);
    found.add_if(id == 1055, Ability::ChunnelToProbes);
    return found;
}

Hull nu_hull(const JsonValue& entry, std::vector<Feature>& features) {
    Hull hull{.id = nu_id(entry),
              .name = nu_text(entry, "name"),
              .mass = {entry["mass"].number(valid::amount)},
              .tank = nu_amount(entry, "fueltank"),
              .hold = nu_amount(entry, "cargo"),
              .engines = entry.number_or("engines", 0, valid::part_count),
              .tech = entry.number_or("techlevel", 0, valid::tech),
              .abilities = abilities_of_nu_hull(nu_id(entry)),
              .most_beams = entry.number_or("beams", 0, valid::part_count),
              .most_launchers = entry.number_or("launchers", 0, valid::part_count)};
    hull.is_unarmed = entry.has("beams") && hull.most_beams == 0 && hull.most_launchers == 0 &&
                      entry.number_or("fighterbays", 0, valid::part_count) == 0;
    for (std::string& name : functions_of(hull.id, nu_text(entry, "special"))) {
        hull.abilities.merge(abilities_named(name));
        features.push_back({Feature::Kind::HullFunction, std::move(name), hull.id});
    }
    hull.abilities.add_if(entry.flag_at("cancloak") || hull.abilities.has(Ability::AdvancedCloak),
                          Ability::Cloak);
    hull.abilities.add_if(hull.engines >= 2, Ability::Tow);
    return hull;
}

Engine nu_engine(const JsonValue& entry) {
    Engine engine{.id = nu_id(entry),
                  .name = nu_text(entry, "name"),
                  .tech = entry.number_or("techlevel", 0, valid::tech)};
    for (int warp = 1; warp <= limits::warp; ++warp) {
        engine.factors.by_warp[warp - 1] = entry[fmt::format("warp{}", warp)].number(valid::fuel_factor);
    }
    return engine;
}

Weapon nu_weapon(const JsonValue& entry) {
    return {.id = nu_id(entry),
            .name = nu_text(entry, "name"),
            .mass = {entry["mass"].number(valid::amount)},
            .torpedo_cost = entry.number_or("torpedocost", 0, valid::amount),
            .tech = entry.number_or("techlevel", 0, valid::tech)};
}

} // namespace

void read_nu_ship_list(const JsonValue& turn, Game& game) {
    game.ship_list = {.hulls =
                          read_list(turn.list_at("hulls"), game.warnings,
                                    [&](const JsonValue& entry) { return nu_hull(entry, game.features); }),
                      .engines = read_list(turn.list_at("engines"), game.warnings, nu_engine),
                      .beams = read_list(turn.list_at("beams"), game.warnings, nu_weapon),
                      .launchers = read_list(turn.list_at("torpedos"), game.warnings, nu_weapon)};
    if (game.ship_list.hulls.empty() || game.ship_list.engines.empty()) {
        reject("{}: the turn has no usable ship list ('hulls' and 'engines')", turn.source());
    }
    each_record(turn.list_at("racehulls"), game.warnings,
                [&](const JsonValue& hull) { game.own_hulls.insert(hull.number(any_int)); });
    if (nu_setting(turn, "sapphirenowebimmunity", 0, any_int, game) != 0) {
        for (Hull& hull : game.ship_list.hulls) {
            hull.abilities.remove(Ability::WebShield);
        }
    }
}

int nu_engine_of(int hull, int listed) {
    return is_horwasp_ship(hull) ? horwasp_engine : listed;
}

} // namespace warpline
