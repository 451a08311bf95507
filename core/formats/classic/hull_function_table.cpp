#include "formats/classic/hull_function_table.hpp"

namespace warpline {

const std::vector<HullFunction>& hull_function_table() {
    using enum Ability;
    static const std::vector<HullFunction> table = {
        {"alchemy", {Alchemy}, {105}},
        {"refinery", {Refinery}, {104}},
        {"advancedrefinery", {Refinery, AdvancedRefinery}, {97}},
        {"heatsto50"},
        {"coolsto50"},
        {"heatsto100"},
        {"hyperdrive", {Hyperdrive}, {51, 77, 87}},
        {"gravitonic", {Gravitonic}, {44, 45, 46}},
        {"scansallwormholes"},
        {"gambling"},
        {"anticloak", {AntiCloak}, {7}}, // 10
        {"imperialassault"},
        {"chunneling", {ChunnelSelf, ChunnelOthers, ChunnelTarget}, {56}},
        {"ramscoop", {Ramscoop}, {96}},
        {"fullbioscan"},
        {"advancedcloak", {Cloak, AdvancedCloak}, {29, 31}},
        {"cloak", {Cloak}, {21, 22, 25, 26, 27, 28, 32, 33, 36, 38, 43, 44, 45, 46, 47}},
        {"bioscan"},
        {"glorydevicelowdamage", {GloryDevice, GentleGloryDevice}, {41}},
        {"glorydevicehighdamage", {GloryDevice}, {39}},
        {"unclonable"}, // 20
        {"cloneonce"},
        {"ungiveable", {Ungiveable}},
        {"giveonce"},
        {"level2tow", {Tow, Level2Tow}},
        {"tow", {Tow}},
        {"chunnelself", {ChunnelSelf}},
        {"chunnelothers", {ChunnelOthers}},
        {"chunneltarget", {ChunnelTarget}},
        {"planetimmunity"},
        {"orecondenser"}, // 30
        {"boarding"},
        {"anticloakimmunity", {AntiCloakImmunity}},
        {"academy"},
        {"repairs", {Repairs}},
        {"fullweaponry"},
        {"hardenedengines", {HardenedEngines}},
        {"commander"},
        {"ionshield", {IonShield}},
        {"hardenedcloak", {Cloak, HardenedCloak}},
        {"advancedanticloak", {AntiCloak, AdvancedAntiCloak}}, // 40
    };
    return table;
}

} // namespace warpline
