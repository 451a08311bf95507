#include "answers/flight_rows.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/flight_commands.hpp"
#include "commands/flight_source.hpp"
#include "io/json_output.hpp"
#include "text/mistake_words.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

std::string figures_text(const WrongClaim& wrong, int WrongClaim::Figure::*side) {
    std::vector<std::string> parts;
    parts.reserve(wrong.figures.size());
    for (const WrongClaim::Figure& figure : wrong.figures) {
        parts.push_back(fmt::format("{}={}", figure.key, figure.*side));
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
        if (const std::optional<WrongClaim> wrong = answer(rules, flight, claim)) {
            report(row.line, *wrong);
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

    void report(std::size_t line, const WrongClaim& wrong) {
        const std::string_view cause = mistake_key(wrong.diagnosis.mistake);
        ++causes_[std::string(cause)];
        if (json_) {
            console_.write(
                fmt::format("{}\n{}", wrong_ == 0 ? opening : ",", json_text(at_line(line, wrong))));
        } else {
            console_.line("line {}: has {}, expected {}{}. {}: {}", line,
                          figures_text(wrong, &WrongClaim::Figure::claimed),
                          figures_text(wrong, &WrongClaim::Figure::expected),
                          wrong.doubts.empty() ? "" : " (an estimate)", cause, explanation(wrong.diagnosis));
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
