#include "formats/classic/config_text.hpp"

#include "base/text.hpp"

namespace warpline {
namespace {

std::string_view without_comment(std::string_view text) {
    return trimmed(text.substr(0, text.find('#')));
}

} // namespace

std::vector<NumberedLine> config_lines(const File& file) {
    if (file.bytes.size() > limits::settings_file_bytes) {
        reject("{}: larger than the limit of {} bytes", file.name, limits::settings_file_bytes);
    }
    if (file.bytes.find('\0') < file.bytes.find('\x1A')) {
        reject("{}: not plain text: if it was saved as Unicode (UTF-16), save it as ANSI or UTF-8",
               file.name);
    }
    std::string_view text = file.bytes;
    constexpr char dos_end_of_file = '\x1A';
    text.remove_prefix(text.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0);
    text = text.substr(0, text.find(dos_end_of_file));
    std::vector<NumberedLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (!without_comment(line).empty()) {
            lines.push_back({trimmed(line), number});
        }
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::string_view ConfigAssignment::plain_value() const {
    return without_comment(value);
}

std::vector<ConfigAssignment> read_section(const File& file, std::string_view section,
                                           std::string_view first_section, Warnings& warnings) {
    std::vector<ConfigAssignment> assignments;
    bool inside = first_section == section;
    each_record(config_lines(file), warnings, [&](const NumberedLine& line) {
        if (line.text.starts_with('%')) {
            inside = lower_case(without_comment(line.text.substr(1))) == section;
        } else if (inside) {
            const std::string place = fmt::format("{} line {}", file.name, line.number);
            const std::size_t equals = without_comment(line.text).find('=');
            if (equals == std::string_view::npos) {
                assignments.push_back({"", std::string(line.text), place});
                reject("{}: {} is not of the form Name = value", place, quoted_value(line.text));
            }
            assignments.push_back({lower_case(trimmed(line.text.substr(0, equals))),
                                   std::string(trimmed(line.text.substr(equals + 1))), place});
        }
    });
    return assignments;
}

bool abbreviates(std::string_view text, std::string_view word) {
    return !text.empty() && word.starts_with(lower_case(text));
}

} // namespace warpline
