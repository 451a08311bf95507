#include "base/error.hpp"

#include "base/text.hpp"

#include <vector>

namespace warpline {
namespace {

/// On both sides of a field's key. A user's text cannot bring one in, as `printable` lets no control
/// character through.
constexpr char field_mark = '\x1F';

std::string with_fields_spelled(std::string_view marked, FieldSpelling spelling) {
    const std::vector<std::string_view> parts = split(marked, field_mark);
    std::string message;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const bool is_key = i % 2 == 1;
        message += is_key ? spelling(parts[i]) : std::string(parts[i]);
    }
    return message;
}

} // namespace

std::string operator""_field(const char* key, std::size_t size) {
    return field_mark + std::string(key, size) + field_mark;
}

InputError::InputError(const std::string& message)
    : std::runtime_error(with_fields_spelled(message, quoted_value)), marked_(message) {}

std::string InputError::message(FieldSpelling spelling) const {
    return with_fields_spelled(marked_.what(), spelling);
}

} // namespace warpline
