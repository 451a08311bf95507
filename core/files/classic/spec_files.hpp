#pragma once

#include "files/classic/charset.hpp"
#include "files/classic/host_report.hpp"
#include "files/folder.hpp"
#include "game/ship_list.hpp"

#include <span>

namespace warpline {

/// Each part from the first folder that has its file, or else from the standard list. `digests` tell whether
/// the host used that. Hulls' abilities are not in these files: see HullFunctions.
ShipList read_spec_files(std::span<const Folder> folders, const Charset& charset,
                         const std::optional<SpecDigests>& digests, Warnings& warnings);

} // namespace warpline
