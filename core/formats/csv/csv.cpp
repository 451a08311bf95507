#include "formats/csv/csv.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>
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
        // CSV_STRICT would refuse a typed 5" gun.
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
        }
        csv_parse(&parser_, line.data(), line.size(), end_cell, end_row, this);
        if (!line.ends_with('\n') && !line.ends_with('\r')) {
            csv_parse(&parser_, "\n", 1, end_cell, end_row, this);
        }
        return complete_;
    }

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

/// After "Big" Bertha, a cell runs on to the next mark that ends one.
bool swallows_cells(RowParser& parser, std::size_t columns) {
    const std::span<const std::string_view> cells = parser.cells();
    return cells.size() < columns && std::ranges::any_of(cells, [&](std::string_view cell) {
               return cell.find('"') != std::string_view::npos &&
                      cell.find(parser.delimiter()) != std::string_view::npos;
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
        if (complete && (swallows_cells(parser, columns) ||
                         (first_line != lines.number() && swallows_rows(parser, columns)))) {
            reject(
                "{}, line {}: a quotation mark is out of place: put the whole cell in quotation marks, and "
                "double those inside it",
                source, first_line);
        }
        if (complete) {
            row_bytes = 0;
            if (!parser.blank()) {
                handle({first_line, parser.cells()});
            }
        }
    }
    if (row_bytes > 0) {
        reject("{}, line {}: a quotation mark is opened here and not closed", source, first_line);
    }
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
    std::string safe = starts_formula(text) ? "'" : "";
    // `printable` would replace the line ends too, which a cell may keep.
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        std::string_view line = text.substr(0, end);
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        safe += printable(line) + '\n';
        text.remove_prefix(end + 1);
    }
    safe += printable(text);
    if (safe.find_first_of(",;\"\n") == std::string::npos) {
        out += safe;
        return;
    }
    const std::size_t start = out.size();
    out.resize(start + csv_write(nullptr, 0, safe.data(), safe.size()));
    csv_write(out.data() + start, out.size() - start, safe.data(), safe.size());
}

void append_csv_cells(std::string& out, const CsvRow& row) {
    for (const std::string_view& cell : row.cells) {
        out += &cell == row.cells.data() ? "" : ",";
        append_csv_cell(out, cell);
    }
}

} // namespace warpline
