#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace warpline {

/// How a front end shows a field of a question to its user, given the field's key, such as "max_turns".
using FieldSpelling = std::string (*)(std::string_view key);

/// Stands for a field in the message of an InputError, and for nothing anywhere else:
/// `reject("{} is missing", "fuel"_field)`.
std::string operator""_field(const char* key, std::size_t size);

/// Something the user can put right. The message is one line that names the place and the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& message);

    /// what(), in which a field is its key in quotes, with the fields as a front end spells them.
    std::string message(FieldSpelling spelling) const;

private:
    std::runtime_error marked_; ///< not a string, since copying an exception must not throw
};

template <typename... Args>
[[noreturn]] void reject(fmt::format_string<Args...> message, Args&&... args) {
    throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

} // namespace warpline
