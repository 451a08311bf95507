#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace warpline {

/// Something the user can put right. The message is one line that names the place and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void reject(fmt::format_string<Args...> message, Args&&... args) {
    throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

} // namespace warpline
