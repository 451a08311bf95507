#include "base/text.hpp"
#include "formats/classic/host_config.hpp"

#include <array>

namespace warpline {
namespace {

struct THostSetting {
    std::string_view name;
    int offset = 0;         ///< in hconfig.hst
    std::string_view label; ///< in the messages, as HOST 3.21 prints it; empty if it has none of its own
};

constexpr auto thost_settings = std::to_array<THostSetting>({
    {"AllowMinefields", 4, "antiship space mines"},
    {"AllowAlchemy", 6, "alchemy ships"},
    {"RebelsBuildFighters", 132, ""},
    {"ColoniesBuildFighters", 134, ""},
    {"RobotsBuildFighters", 136, ""},
    {"CloakFailureRate", 138, "odds of cloak failure"},
    {"AllowWebMines", 152, "web mines"},
    {"CloakFuelBurn", 154, "cloak fuel burn per 100kt"},
    {"WebMineDecayRate", 164, "web mine decay"},
    {"MineDecayRate", 166, "mine decay"},
    {"MaximumMinefieldRadius", 168, "max mine radius"},
    {"AllowNoFuelMovement", 176, "0 fuel ships move?"},
    {"MineHitOdds", 178, "mine odds per ly"},
    {"WebMineHitOdds", 180, "web odds per ly"},
    {"MineScanRange", 182, "detect mine range"},
    {"AllowMinesDestroyMines", 184, "mines destroy mines"},
    {"ColonialFighterSweepRate", 190, "col fgtr mine sweep"},
    {"AllowColoniesSweepWebs", 192, "col fgtr web  sweep"},
    {"MineSweepRate", 194, "mine sweep rate"},
    {"WebMineSweepRate", 196, "web sweep rate"},
    {"RobFailureOdds", 200, "rob fail rate"},
    {"MineSweepRange", 206, "mine sweep range"},
    {"WebMineSweepRange", 208, "web sweep range"},
    {"MineHitOddsWhenCloakedX10", 212, "cloaked mine odds"},
    {"DamageLevelForCloakFail", 214, "cloak prevent damage"},
    {"AllowOneEngineTowing", 288, "one engine ships tow"},
    {"AllowHyperWarps", 290, "hyper drive ships"},
    {"AllowGravityWells", 294, "gravity wells"},
    {"AllowMinesDestroyWebs", 298, "mines destroy webs"},
    {"AllowChunneling", 308, "firecloud chunnel"},
    {"IonStormsHideMines", 312, "ion storms hide mines"},
    {"AllowGloryDevice", 314, "fascist glory device"},
    {"AllowAntiCloakShips", 316, "loki anti-cloak"},
    {"RamScoopFuelPerLY", 328, "cobol fuel per ly"},
    {"AllowAdvancedRefinery", 330, "aries makes fuel"},
    {"HullTechNotSlowedByMines", 334, "hull tech mine slow"},
    {"LokiDecloaksBirds", 336, "loki decloaks birds"},
});

/// These three lines start with the game's own names for the races, and so are told apart by their order.
void add_fighter_switches(std::string_view text, std::vector<ConfigAssignment>& assignments) {
    constexpr std::string_view label = "build fighters in space";
    for (const char* name : {"rebelsbuildfighters", "coloniesbuildfighters", "robotsbuildfighters"}) {
        const std::size_t found = text.find(label);
        if (found == std::string_view::npos) {
            return;
        }
        text.remove_prefix(found + label.size());
        assignments.push_back(
            {name, std::string(trimmed(text.substr(0, text.find('\r')))), "the host's message"});
    }
}

} // namespace

std::vector<ConfigAssignment> read_hconfig(const ByteReader& file) {
    std::vector<ConfigAssignment> assignments;
    for (const THostSetting& setting : thost_settings) {
        if (setting.offset + 2 <= file.size()) {
            assignments.push_back(
                {lower_case(setting.name), std::to_string(file.i16(setting.offset)), file.source()});
        }
    }
    return assignments;
}

std::vector<ConfigAssignment> settings_in_messages(const std::vector<Message>& messages) {
    std::vector<ConfigAssignment> assignments;
    for (const Message& message : messages) {
        if (message.kind != 'g') {
            continue;
        }
        add_fighter_switches(message.text, assignments);
        for (const THostSetting& setting : thost_settings) {
            const std::string_view rest = trimmed(message.after(fmt::format("\r{} ", setting.label)));
            std::string value(rest.substr(0, rest.find_first_of(" %")));
            if (!value.empty() && !setting.label.empty()) {
                value += setting.name.ends_with("X10") ? "e1" : ""; // printed in percent, such as ".5"
                assignments.push_back({lower_case(setting.name), value, "the host's message"});
            }
        }
    }
    return assignments;
}

} // namespace warpline
