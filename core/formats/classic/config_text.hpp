#pragma once

#include "disk/folder.hpp"
#include "formats/records.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace warpline {

/// A line "Name = value".
struct ConfigAssignment {
    std::string name; ///< in lower case; empty for a line without "=", which has been warned of
    std::string value;
    std::string place; ///< "pconfig.src line 12"

    /// The value without a comment after it.
    std::string_view plain_value() const;
};

struct NumberedLine {
    std::string_view text;
    int number = 0;
};

/// Those that are neither blank nor comments. `file` must outlive them.
std::vector<NumberedLine> config_lines(const File& file);

/// The lines of one section of pconfig.src, shiplist.txt or hullfunc.txt, wherever it is opened.
/// The file starts inside `first_section`, which may be empty.
std::vector<ConfigAssignment> read_section(const File& file, std::string_view section,
                                           std::string_view first_section, Warnings& warnings);

/// Whether `text` is `word` or its start. `word` is in lower case.
bool abbreviates(std::string_view text, std::string_view word);

} // namespace warpline
