#pragma once

#include "disk/platform.hpp"

#include <string>
#include <string_view>

namespace warpline {

/// The character set of the names in classic files, which do not declare one.
class Charset {
public:
    /// An InputError if the system does not know `name`.
    explicit Charset(const std::string& name);

    /// Printable UTF-8. A byte that the set does not define becomes the replacement character.
    std::string decode(std::string_view bytes) const;

private:
    Decoder decoder_;
};

} // namespace warpline
