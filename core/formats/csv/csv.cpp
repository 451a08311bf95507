#include "formats/csv/csv.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <istream>
#include <optional>
#include <vector>

#include <csv.h>

namespace warpline {
namespace {

/// Hands out the lines of a stream, each with its LF, CRLF or CR, without holding more than a block.
class LineSource {
public:
    LineSource(std::istream& in, std::string_view source) : in_(in), source_(source) {}

    std::size_t number() const { return number_; }

    std::optional<std::string_view> next() {
        std::size_t size = line_size();
        while (start_ + size >= buffer_.size() && size <= limits::line_bytes && refill()) {
            size = line_size();
        }
        if (size == 0) {
            return std::nullopt;
        }
        ++number_;
        if (size > limits::line_bytes) {
            reject("{}, line {}: longer than the limit of {} bytes", source_, number_, limits::line_bytes);
        }
        std::string_view line = std::string_view(buffer_).substr(start_, size);
        start_ += size;
        if (number_ == 1 && line.starts_with(utf8_byte_order_mark)) {
            line.remove_prefix(utf8_byte_order_mark.size());
        }
        return line;
    }

private:
    std::size_t line_size() const {
        const std::string_view rest = std::string_view(buffer_).substr(start_);
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        const std::size_t lone_return = rest.substr(0, end).find('\r');
        const bool ends_early = lone_return != std::string_view::npos && lone_return + 1 < end;
        return std::min((ends_early ? lone_return : end) + 1, rest.size());
    }

    bool refill() {
        constexpr std::size_t block = 16'384;
        buffer_.erase(0, start_);
        start_ = 0;
        const std::size_t kept = buffer_.size();
        buffer_.resize(kept + block);
        in_.read(buffer_.data() + kept, block);
        buffer_.resize(kept + static_cast<std::size_t>(in_.gcount()));
        if (in_.bad()) {
            reject("{}: cannot be read as a file", source_);
        }
        if (buffer_.find('\0', kept) != std::string::npos) {
            reject("{}: holds NUL bytes, as UTF-16 text and workbooks do; save it as CSV in UTF-8", source_);
        }
        return buffer_.size() > kept;
    }

    std::istream& in_;
    std::string_view source_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::size_t number_ = 0;
};

/// Collects libcsv's cells into rows. A quoted cell can span lines.
class RowParser {
public:
    explicit RowParser(char delimiter) {
        csv_init(&parser_, CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
    }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;
    ~RowParser() { csv_free(&parser_); }

    /// True if the line completes a row, which `cells` then holds until the next call.
    bool feed(std::string_view line) {
        if (complete_) {
            text_.clear();
            ends_.clear();
            complete_ = false;
            // Where nothing is quoted, a mark as in 5" gun is plain text. Elsewhere libcsv's lenient reading
            // would run on to the next mark, through any cells and rows between.
            csv_set_opts(&parser_, CSV_REPALL_NL | (has_quoted_cell(line) ? CSV_STRICT : 0));
        }
        csv_parse(&parser_, line.data(), line.size(), end_cell, end_row, this);
        if (!line.ends_with('\n') && !line.ends_with('\r') && !misquoted()) {
            csv_parse(&parser_, "\n", 1, end_cell, end_row, this);
        }
        return complete_;
    }

    bool misquoted() { return csv_error(&parser_) == CSV_EPARSE; }
    char delimiter() { return static_cast<char>(csv_get_delim(&parser_)); }
    bool blank() const { return trimmed(text_).empty(); }

    std::span<const std::string_view> cells() {
        cells_.clear();
        std::size_t start = 0;
        for (const std::size_t end : ends_) {
            cells_.emplace_back(text_.data() + start, end - start);
            start = end;
        }
        return cells_;
    }

private:
    bool has_quoted_cell(std::string_view line) {
        if (line.find('"') == std::string_view::npos) {
            return false;
        }
        const std::vector<std::string_view> pieces = split(line, delimiter());
        return std::any_of(pieces.begin(), pieces.end(),
                           [](std::string_view piece) { return trimmed(piece).starts_with('"'); });
    }

    static void end_cell(void* data, std::size_t size, void* context) {
        auto& self = *static_cast<RowParser*>(context);
        self.text_.append(static_cast<const char*>(data), size);
        self.ends_.push_back(self.text_.size());
    }

    static void end_row(int /*terminator*/, void* context) {
        static_cast<RowParser*>(context)->complete_ = true;
    }

    csv_parser parser_{};
    std::string text_;
    std::vector<std::size_t> ends_;
    std::vector<std::string_view> cells_;
    bool complete_ = true;
};

/// Two stray marks, such as ditto marks, make a well-formed cell of all that lies between them. It differs
/// from a note of several lines in holding a row's worth of cells, with numbers among them.
bool swallows_rows(RowParser& parser, std::size_t columns) {
    constexpr int most_numbers_in_prose = 2;
    const std::span<const std::string_view> cells = parser.cells();
    return std::any_of(cells.begin(), cells.end(), [&](std::string_view cell) {
        const std::vector<std::string_view> pieces = split(cell, parser.delimiter());
        return cell.find_first_of("\r\n") != std::string_view::npos && pieces.size() >= columns &&
               std::count_if(pieces.begin(), pieces.end(), whole_number) > most_numbers_in_prose;
    });
}

/// `parser` still holds the header.
void read_rows(LineSource& lines, RowParser& parser, std::string_view source, const CsvRowHandler& handle) {
    const std::size_t columns = parser.cells().size();
    std::size_t first_line = 0;
    std::size_t row_bytes = 0;
    while (const auto line = lines.next()) {
        first_line = row_bytes == 0 ? lines.number() : first_line;
        row_bytes += line->size();
        if (row_bytes > limits::line_bytes) {
            break;
        }
        const bool complete = parser.feed(*line);
        if (parser.misquoted() ||
            (complete && first_line != lines.number() && swallows_rows(parser, columns))) {
            reject(
                "{}, line {}: a quotation mark is out of place: put the whole cell in quotation marks, and "
                "double those inside it",
                source, first_line);
        }
        if (complete) {
            row_bytes = 0;
            if (!parser.blank()) {
                const bool as_written = first_line == lines.number() && parser.delimiter() == ',';
                handle({first_line, parser.cells(), as_written ? trimmed(*line) : std::string_view()});
            }
        }
    }
    if (row_bytes > 0) {
        reject("{}, line {}: a quotation mark is opened here and not closed", source, first_line);
    }
}

/// Only small letters, digits, commas and the signs of numbers. Without a branch, as most bytes pass through
/// here.
bool needs_no_care(std::string_view text) {
    unsigned doubtful = 0;
    unsigned at_start = 1;
    unsigned in_negative = 0;
    for (const char c : text) {
        const auto digit = static_cast<unsigned>(c >= '0' && c <= '9');
        const auto comma = static_cast<unsigned>(c == ',');
        const auto minus = static_cast<unsigned>(c == '-');
        doubtful |= (1U ^ (digit | comma | minus | static_cast<unsigned>(c >= 'a' && c <= 'z'))) |
                    (in_negative & ~(digit | comma));
        in_negative = (in_negative & digit) | (at_start & minus);
        at_start = comma;
    }
    return doubtful == 0;
}

bool starts_formula(std::string_view text) {
    text = trimmed(text);
    if (text.empty() || std::string_view("=+-@").find(text.front()) == std::string_view::npos) {
        return false;
    }
    const bool signed_number = text.front() != '=' && text.front() != '@' &&
                               text.find_first_not_of("0123456789.,", 1) == std::string_view::npos;
    return !signed_number;
}

} // namespace

bool read_csv(std::istream& in, std::string_view source, const std::function<bool(const CsvRow&)>& is_header,
              const CsvRowHandler& handle) {
    constexpr std::size_t most_title_lines = 100;
    LineSource lines(in, source);
    for (auto line = lines.next(); line && lines.number() <= most_title_lines; line = lines.next()) {
        for (const char delimiter : {',', ';', '\t', '|'}) {
            RowParser parser(delimiter);
            if (parser.feed(*line) && is_header({lines.number(), parser.cells()})) {
                handle({lines.number(), parser.cells()});
                read_rows(lines, parser, source, handle);
                return true;
            }
        }
    }
    return false;
}

void append_csv_cell(std::string& out, std::string_view text) {
    if (needs_no_care(text) && text.find(',') == std::string_view::npos) {
        out += text;
        return;
    }
    std::vector<std::string> lines;
    for (std::string_view line : split(text, '\n')) {
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        lines.push_back(printable(line));
    }
    const std::string safe = (starts_formula(text) ? "'" : "") + joined(lines, "\n");
    if (safe.find_first_of(",;\"\n") == std::string::npos) {
        out += safe;
        return;
    }
    const std::size_t start = out.size();
    out.resize(start + csv_write(nullptr, 0, safe.data(), safe.size()));
    csv_write(out.data() + start, out.size() - start, safe.data(), safe.size());
}

void append_csv_cells(std::string& out, const CsvRow& row) {
    if (!row.text.empty() && needs_no_care(row.text)) {
        out += row.text;
        return;
    }
    for (const std::string_view& cell : row.cells) {
        out += &cell == row.cells.data() ? "" : ",";
        append_csv_cell(out, cell);
    }
}

} // namespace warpline
