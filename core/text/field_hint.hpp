#pragma once

#include "base/error.hpp"

#include <string>
#include <string_view>

namespace warpline {

/// The field in brackets, to follow the words for what it allows. Empty for a front end that spells no
/// fields.
inline std::string field_hint(std::string_view key, FieldSpelling spelling) {
    return spelling != nullptr ? " (" + spelling(key) + ")" : "";
}

} // namespace warpline
