#pragma once

#include "base/text.hpp"
#include "formats/csv/csv.hpp"
#include "support/samples.hpp"

#include <fstream>
#include <map>

// The tables of what real hosts have done.
namespace warpline::testing {

using Observation = std::map<std::string, std::string, std::less<>>;

inline std::vector<Observation> observations(const std::string& name) {
    std::ifstream file(sample("games/" + name));
    std::vector<std::string> names;
    std::vector<Observation> rows;
    read_csv(
        file, name, [](const CsvRow& row) { return row.cells.size() >= 10; },
        [&](const CsvRow& row) {
            if (names.empty()) {
                names.assign(row.cells.begin(), row.cells.end());
                return;
            }
            Observation& observation = rows.emplace_back();
            for (std::size_t i = 0; i < names.size(); ++i) {
                observation[names[i]] = row.cells[i];
            }
        });
    return rows;
}

} // namespace warpline::testing
