#pragma once

#include "files/classic/messages.hpp"
#include "files/classic/util_file.hpp"
#include "game/game.hpp"

#include <array>

namespace warpline {

/// PHost's digests of hullspec.dat, engspec.dat, beamspec.dat and torpspec.dat.
using SpecDigests = std::array<std::uint32_t, 4>;

/// What the host says of itself.
struct HostReport {
    DetectedHost host;
    std::optional<SpecDigests> digests;
    bool srace = false; ///< a HOST variant that reassigns the races
};

/// By the most trusted evidence there is. Never PHostAccurate, which is a matter of the settings.
HostReport detect_host(const UtilFile& util, const std::vector<Message>& messages, bool has_pconfig);

} // namespace warpline
