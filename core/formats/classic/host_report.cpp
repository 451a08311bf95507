#include "formats/classic/host_report.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <charconv>

namespace warpline {
namespace {

DetectedHost phost_named_by(std::string_view evidence, int major, int minor, int letter) {
    const bool lettered = letter >= 'a' && letter <= 'z';
    return {.kind = Host::PHost,
            .version = HostVersion{major, minor, lettered ? letter - 'a' + 1 : 0},
            .reason = fmt::format("{} names PHost {}.{}{}", evidence, major, minor,
                                  std::string(lettered ? 1 : 0, static_cast<char>(letter)))};
}

HostReport report_in_control_record(const ByteReader& control) {
    return {.host = phost_named_by(fmt::format("util{}.dat", control.i16(20)), control.u8(22), control.u8(23),
                                   control.size() > 88 ? control.u8(88) : ' '),
            .digests = {control.u32(24), control.u32(28), control.u32(32), control.u32(36), control.u32(44)}};
}

HostDigests digests_in_message(const Message& message) {
    const auto after = [&](std::string_view label) {
        const std::string_view hex = trimmed(message.after(label));
        std::uint32_t digest = 0;
        std::from_chars(hex.data(), hex.data() + hex.size(), digest, 16);
        return digest;
    };
    return {after("hul="), after("eng="), after("bea="), after("tor="), after("pxy=")};
}

std::optional<HostReport> report_in_phost_message(const Message& message) {
    const std::string_view version = trimmed(message.after(") phost v"));
    const std::vector<int> numbers = numbers_in(version);
    if (message.kind != 'h' || numbers.size() < 2 || !message.says("\rhul=") || !message.says("\rpxy=")) {
        return std::nullopt;
    }
    return HostReport{.host = phost_named_by("the host's message", numbers[0], numbers[1], version.back()),
                      .digests = digests_in_message(message)};
}

std::optional<HostReport> report_in_host_message(const Message& message) {
    const std::vector<int> numbers = numbers_in(message.after("\rhost version"));
    if (message.kind != 'c' || numbers.size() < 2) {
        return std::nullopt;
    }
    const HostVersion version{numbers[0], numbers[1], numbers.size() > 2 ? numbers[2] : 0};
    const std::string patch = numbers.size() > 2 ? fmt::format(".{:03}", version.patch) : "";
    return HostReport{.host = {.kind = Host::THost,
                               .version = version,
                               .reason = fmt::format("the host's message names HOST {}.{}{}", version.major,
                                                     version.minor, patch)},
                      .srace = message.says("srace")};
}

} // namespace

HostReport detect_host(const UtilFile& util, const TurnRecords& turn, std::span<const Folder> own_folders) {
    const std::vector<Message>& messages = turn.messages;
    if (const ByteReader* control = util.control()) {
        return report_in_control_record(*control);
    }
    for (const auto report_in : {report_in_phost_message, report_in_host_message}) {
        const auto latest = std::find_if(messages.rbegin(), messages.rend(), report_in);
        if (latest != messages.rend()) {
            return report_in(*latest).value();
        }
    }
    for (const std::string& name : {std::string("pconfig.src"), fmt::format("util{}.dat", turn.stamp.player),
                                    std::string("shiplist.txt"), std::string("hullfunc.txt")}) {
        if (std::ranges::any_of(own_folders, [&](const Folder& folder) { return folder.has(name); })) {
            return {.host = {.kind = Host::PHost, .reason = "there is a " + name}};
        }
    }
    if (turn.has_phost_battle) {
        return {.host = {.kind = Host::PHost, .reason = "a battle has PHost's signature"}};
    }
    const bool has_settings =
        std::ranges::any_of(own_folders, [](const Folder& folder) { return folder.has("hconfig.hst"); }) ||
        std::ranges::count(messages, 'g', &Message::kind) > 0;
    return {.host = {.kind = Host::THost,
                     .reason = has_settings ? "the game has HOST's settings"
                                            : "nothing names the host, and there is no pconfig.src",
                     .is_a_guess = !has_settings}};
}

} // namespace warpline
