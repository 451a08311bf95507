#pragma once

#include <nlohmann/json_fwd.hpp>

namespace warpline {

/// Keys keep their order, so that the summary comes first and long lists last.
using Json = nlohmann::ordered_json;

} // namespace warpline
