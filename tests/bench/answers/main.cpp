// Usage: bench-answers SEED RECORD [EARLIER RECORD]
// Puts seeded requests for the bare optimum to the command line, and writes the turns, cost, bound and proof
// of each answer to RECORD. Prints how many are proven and how long they took and, given an earlier record,
// what got worse.

#include "base/text.hpp"
#include "parsing/command_line.hpp"
#include "requests.hpp"
#include "support/sample_folder.hpp"

#include <chrono>
#include <fstream>
#include <map>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::testing {
namespace {

using Record = nlohmann::json;

Record reply_to(const Request& request) {
    std::vector<std::string> arguments{request.command, "--json", "--spec-dir",
                                       sample("games/standard-list").string()};
    if (request.command == "route") {
        arguments.emplace_back("--game");
    }
    arguments.push_back(sample(request.game).string());
    for (const std::string_view word : split(request.options, ' ')) {
        if (!word.empty()) {
            arguments.emplace_back(word);
        }
    }
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    cli::run(arguments, {in, out, err});
    return out.str().empty() ? Record{{"result", "refused"}} : Record::parse(out.str());
}

Record record_of(const Request& request) {
    const auto start = std::chrono::steady_clock::now();
    const Record reply = reply_to(request);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    Record record{{"request", request.text()},
                  {"result", reply.value("result", "found")},
                  {"seconds", time.count()},
                  {"options", Record::array()},
                  {"fixes", Record::array()}};
    for (const Record& option : reply.value("routes", reply.value("plans", Record::array()))) {
        record["options"].push_back({{"turns", option["turns"]},
                                     {"cost", option.value("cost", option["fuel_used"])},
                                     {"burn", option["fuel_used"]},
                                     {"bound", option["lower_bound"]},
                                     {"optimal", option["proof"] == "optimal"},
                                     {"missing", option.value("missing", 0)}});
    }
    for (const Record& ship : reply.value("ships", Record::array())) {
        for (const Record& fix : ship["fixes"]) {
            record["fixes"].push_back({ship["id"], fix["concern"], fix["text"]});
        }
    }
    return record;
}

void print_figures(const std::string& command, const std::vector<Record>& records) {
    std::vector<double> seconds;
    std::map<std::string, int> count;
    for (const Record& record : records) {
        if (record["request"].get<std::string>().starts_with(command)) {
            seconds.push_back(record["seconds"]);
            ++count[record["result"]];
            for (const Record& option : record["options"]) {
                ++count["options"];
                count["proven"] += option["optimal"] == true ? 1 : 0;
                count["unbounded"] +=
                    option["optimal"] == false && option["bound"] <= 0 && option["burn"] > 0 ? 1 : 0;
            }
        }
    }
    std::ranges::sort(seconds);
    fmt::print("{}: {} requests, {} given up, {} refused. {} of {} options proven, {} without a bound. "
               "Median {:.2f} s, 99% within {:.2f} s, slowest {:.2f} s.\n",
               command, seconds.size(), count["gave-up"], count["refused"], count["proven"], count["options"],
               count["unbounded"], seconds[seconds.size() / 2], seconds[seconds.size() * 99 / 100],
               seconds.back());
}

/// The least cost within so many turns. One that lacks fuel counts only against another that did.
std::optional<int> least_cost(const Record& record, const Record& earlier_option) {
    std::optional<int> least;
    for (const Record& option : record["options"]) {
        if (option["turns"] <= earlier_option["turns"] &&
            (option["missing"] == 0 || earlier_option["missing"] > 0)) {
            least = std::min<int>(least.value_or(option["cost"]), option["cost"]);
        }
    }
    return least;
}

/// Returns whether every proven cost has stayed, and the others are no dearer in sum.
bool print_differences(const std::vector<Record>& earlier, const std::vector<Record>& records) {
    int changed_proofs = 0;
    int lost = 0;
    int best_found_change = 0;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const std::string request = records[i]["request"];
        for (const Record& was : earlier.at(i)["options"]) {
            const std::optional<int> cost = least_cost(records[i], was);
            if (!cost) {
                ++lost;
                fmt::print("lost: {}: {}\n", request, was.dump());
            } else if (was["optimal"] == false) {
                best_found_change += *cost - was["cost"].get<int>();
            } else if (cost != least_cost(earlier[i], was)) {
                ++changed_proofs;
                fmt::print("now {} kt: {}: {}\n", *cost, request, was.dump());
            }
        }
        if (records[i]["fixes"] != earlier[i]["fixes"]) {
            fmt::print("other fixes: {}: {}, was {}\n", request, records[i]["fixes"].size(),
                       earlier[i]["fixes"].size());
        }
    }
    fmt::print("{} proven costs changed, {} options lost, the others cost {:+} kt in sum.\n", changed_proofs,
               lost, best_found_change);
    return changed_proofs == 0 && lost == 0 && best_found_change <= 0;
}

} // namespace
} // namespace warpline::testing

int main(int argc, char** argv) try {
    using namespace warpline::testing;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2) {
        fmt::print(stderr, "Usage: bench-answers SEED RECORD [EARLIER RECORD]\n");
        return 2;
    }
    std::vector<Record> records;
    for (const Request& request : seeded_requests(static_cast<unsigned>(std::stoul(arguments[0])))) {
        records.push_back(record_of(request));
    }
    std::ofstream(arguments[1]) << Record(records) << '\n';
    for (const char* command : {"route", "meet", "rescue"}) {
        print_figures(command, records);
    }
    return arguments.size() == 2 || print_differences(Record::parse(std::ifstream(arguments[2])), records)
               ? 0
               : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
