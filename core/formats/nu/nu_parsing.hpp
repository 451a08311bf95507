#pragma once

#include "base/file.hpp"

#include <nlohmann/json_fwd.hpp>

namespace warpline {

/// JSON from Planets.nu, with the defects of old turns mended. An InputError for bad syntax or a limit
/// passed. It never quotes the text, which may be private.
nlohmann::json parse_nu_json(const File& file);

} // namespace warpline
