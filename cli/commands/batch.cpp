#include "answers/flight_rows.hpp"
#include "answers/json_values.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/flight_commands.hpp"
#include "commands/flight_source.hpp"
#include "io/json_output.hpp"
#include "rules/disputes.hpp"
#include "text/doubt_words.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace warpline::cli {
namespace {

/// Copies each row, with the answers in their own columns or in new ones at the end.
class CsvAnswers {
public:
    void begin(std::string& out, const FlightTable& table, const CsvRow& header, bool with_confidence) {
        std::vector<std::string_view> names(header.cells.begin(), header.cells.end());
        answers_.resize(names.size());
        for (const Column column : {Column::EndDx, Column::EndDy, Column::FuelLeft, Column::FuelUsed,
                                    Column::Confidence, Column::Reasons}) {
            if (const auto index = table.index(column)) {
                answers_[*index] = column;
            } else if (column < Column::FuelUsed || (column > Column::FuelUsed && with_confidence)) {
                names.push_back(column_name(column));
                answers_.emplace_back(column);
            }
        }
        append_csv_cells(out, {.cells = names});
        out += '\n';
        untouched_ = static_cast<std::size_t>(
            std::find_if(answers_.begin(), answers_.end(), [](auto answer) { return answer.has_value(); }) -
            answers_.begin());
    }

    void row(std::string& out, const CsvRow& input, const MovementRules& rules, const Flight& flight) const {
        const Move move = fly(rules, flight);
        const bool copied_whole = input.cells.size() == untouched_;
        if (copied_whole) {
            append_csv_cells(out, input);
            out += ',';
        }
        for (std::size_t i = copied_whole ? untouched_ : 0; i < answers_.size(); ++i) {
            if (answers_[i]) {
                append_answer(out, *answers_[i], rules, flight, move);
            } else if (i < input.cells.size()) {
                append_csv_cell(out, input.cells[i]);
            }
            out += ',';
        }
        out.back() = '\n';
    }

private:
    static void append_answer(std::string& out, Column column, const MovementRules& rules,
                              const Flight& flight, const Move& move) {
        if (column == Column::Confidence || column == Column::Reasons) {
            const Doubts doubts = doubts_about(rules, flight, move);
            append_csv_cell(out, column == Column::Confidence ? std::string(confidence_key(doubts))
                                                              : joined(reasons(doubts), "; "));
            return;
        }
        const std::array figures{move.step.dx, move.step.dy, move.fuel_left.value,
                                 (flight.fuel - move.fuel_left).value};
        const fmt::format_int digits(
            figures[static_cast<std::size_t>(column) - static_cast<std::size_t>(Column::EndDx)]);
        out.append(digits.data(), digits.size());
    }

    std::vector<std::optional<Column>> answers_;
    std::size_t untouched_ = 0; ///< the columns before the first answer
};

} // namespace

Exit run_batch(const FlightOptions& options, const Console& console) {
    constexpr std::size_t block = 65'536;
    const FlightSource source(options, console);
    CsvAnswers csv;
    std::string out;
    std::string_view separator = "\n";
    const auto begin = [&](const FlightTable& table, const CsvRow& header) {
        if (options.json) {
            out = R"({"rows":[)";
        } else {
            csv.begin(out, table, header, options.confidence);
        }
    };
    const auto handle = [&](const FlightTable& table, const CsvRow& row) {
        const MovementRules& rules = source.rules(table.host(row));
        const Flight flight = table.flight(row);
        if (options.json) {
            out.append(std::exchange(separator, ",\n"))
                .append(json_text(at_line(row.line, answer(rules, flight))));
        } else {
            csv.row(out, row, rules, flight);
        }
        if (out.size() >= block) {
            console.write(out);
            out.clear();
        }
    };
    try {
        source.read(begin, handle);
    } catch (const InputError&) {
        console.write(out); // the rows before the bad one
        throw;
    }
    console.write(options.json ? out + "\n]}\n" : out);
    return Exit::Answered;
}

} // namespace warpline::cli
