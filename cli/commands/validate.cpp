#include "answers/json_values.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/flight_commands.hpp"
#include "commands/flight_source.hpp"
#include "io/json_output.hpp"
#include "rules/disputes.hpp"
#include "text/mistake_words.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace warpline::cli {
namespace {

/// The figures of `claim`, and the right ones for the same columns.
std::pair<Json, Json> both_answers(const Claim& claim, const Flight& flight, const Move& move) {
    std::pair<Json, Json> answers;
    const auto add = [&](Column column, const auto& claimed, auto right) {
        if (claimed) {
            answers.first[std::string(column_name(column))] = *claimed;
            answers.second[std::string(column_name(column))] = right;
        }
    };
    add(Column::EndDx, claim.end_dx, move.step.dx);
    add(Column::EndDy, claim.end_dy, move.step.dy);
    add(Column::FuelLeft, claim.fuel_left, move.fuel_left);
    add(Column::FuelUsed, claim.fuel_used, flight.fuel - move.fuel_left);
    return answers;
}

std::string figures_text(const Json& figures) {
    std::vector<std::string> parts;
    for (const auto& figure : figures.items()) {
        parts.push_back(figure.key() + "=" + figure.value().dump());
    }
    return joined(parts, " ");
}

/// Reports each wrong row as it comes, so that memory does not grow with the file.
class Validation {
public:
    Validation(const Console& console, bool json) : console_(console), json_(json) {}

    void check(const CsvRow& row, const MovementRules& rules, const Flight& flight, const Claim& claim) {
        if (!claim.end_dx && !claim.end_dy && !claim.fuel_left && !claim.fuel_used) {
            ++unanswered_;
            return;
        }
        ++checked_;
        if (const Move move = fly(rules, flight); !claim.fits(flight, move)) {
            report(row.line, diagnose(rules, flight, claim), both_answers(claim, flight, move),
                   doubts_about(rules, flight, move));
        }
    }

    Exit finish(const std::string& source) const {
        if (checked_ == 0) {
            reject("{}: no row has an answer to check in end_dx, end_dy, fuel_left or fuel_used", source);
        }
        if (json_) {
            const std::string totals =
                json_text({{"checked", checked_}, {"unanswered", unanswered_}, {"causes", causes_}});
            console_.line("{}],{}", wrong_ == 0 ? opening : "\n", totals.substr(1));
        } else {
            console_.line("{}{} checked: {}.{}", wrong_ == 0 ? "" : "\n", counted(checked_, "row"),
                          wrong_ == 0 ? "all agree" : fmt::format("{} wrong", wrong_),
                          unanswered_ == 0 ? ""
                                           : fmt::format(" {} had no answer.", counted(unanswered_, "row")));
            for (const auto& [cause, count] : causes_) {
                console_.line("{:>7}  {}", count, cause);
            }
        }
        return wrong_ == 0 ? Exit::Answered : Exit::Differs;
    }

private:
    static constexpr std::string_view opening = R"({"mismatches":[)";

    void report(std::size_t line, const Diagnosis& diagnosis, const std::pair<Json, Json>& answers,
                const Doubts& doubts) {
        ++causes_[std::string(mistake_key(diagnosis.mistake))];
        if (json_) {
            const Json entry{{"line", line},
                             {"cause", mistake_key(diagnosis.mistake)},
                             {"explanation", explanation(diagnosis)},
                             {"claimed", answers.first},
                             {"expected", answers.second}};
            console_.write(fmt::format("{}\n{}", wrong_ == 0 ? opening : ",",
                                       json_text(with_confidence(entry, doubts))));
        } else {
            console_.line("line {}: has {}, expected {}{}. {}: {}", line, figures_text(answers.first),
                          figures_text(answers.second), doubts.empty() ? "" : " (an estimate)",
                          mistake_key(diagnosis.mistake), explanation(diagnosis));
        }
        ++wrong_;
    }

    const Console& console_;
    bool json_;
    std::int64_t checked_ = 0;
    std::int64_t wrong_ = 0;
    std::int64_t unanswered_ = 0;
    std::map<std::string, std::int64_t> causes_;
};

} // namespace

Exit run_validate(const FlightOptions& options, const Console& console) {
    const FlightSource source(options, console);
    Validation validation(console, options.json);
    source.read([](const FlightTable&, const CsvRow&) {},
                [&](const FlightTable& table, const CsvRow& row) {
                    const Flight flight = table.flight(row);
                    validation.check(row, source.rules(table.host(row)), flight, table.claim(row));
                });
    return validation.finish(source.name());
}

} // namespace warpline::cli
