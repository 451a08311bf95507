#pragma once

#include "formats/classic/digests.hpp"
#include "formats/classic/messages.hpp"
#include "formats/classic/util_file.hpp"
#include "game/game.hpp"

#include <span>

namespace warpline {

/// What the host says of itself.
struct HostReport {
    DetectedHost host;
    HostDigests digests;
    bool srace = false; ///< a HOST variant that reassigns the races
};

/// By the most trusted evidence there is. Never PHostAccurate, which is a matter of the settings.
HostReport detect_host(const UtilFile& util, const TurnRecords& turn, std::span<const Folder> own_folders);

} // namespace warpline
