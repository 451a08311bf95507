#pragma once

#include "base/file.hpp"

#include <deque>
#include <string>
#include <variant>

namespace warpline {

/// A value of a document, followed in its JsonTree by all that it contains.
struct JsonNode {
    struct Object {};
    struct Array {};
    /// Null, a number (true and false are 1 and 0), text or a container.
    using Value = std::variant<std::monostate, double, std::string, Object, Array>;

    std::string key;
    Value value;
    std::size_t end = 0; ///< the index just past this value's contents
};

/// Flat, so that time and memory depend on the number of values alone, whatever their shape.
using JsonTree = std::deque<JsonNode>;

/// The text as parse_json_tree reads it: on one line, and without the defects of old Planets.nu turns.
std::string parsable_json(std::string text);

/// An InputError for bad syntax or a limit passed. It never quotes the text, which may be private.
JsonTree parse_json_tree(const File& file);

} // namespace warpline
