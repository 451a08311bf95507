#pragma once

#include "disk/folder.hpp"
#include "formats/classic/charset.hpp"
#include "formats/records.hpp"
#include "game/ship_list.hpp"

#include <span>

namespace warpline {

/// Each part from the first folder that has its file, or else from the standard list. Hulls' abilities are
/// not in these files: see HullFunctions.
ShipList read_spec_files(std::span<const Folder> folders, const Charset& charset, Warnings& warnings);

} // namespace warpline
