#pragma once

#include <cstdint>
#include <string_view>

namespace warpline {

/// PHost's digests of the files that it ran the turn with. 0 where it gave none.
struct HostDigests {
    std::uint32_t hulls = 0;
    std::uint32_t engines = 0;
    std::uint32_t beams = 0;
    std::uint32_t launchers = 0;
    std::uint32_t map = 0;
};

std::uint32_t phost_digest(std::string_view bytes);

} // namespace warpline
