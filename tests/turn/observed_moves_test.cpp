#include "base/text.hpp"
#include "files/csv.hpp"
#include "files/load_game.hpp"
#include "support/samples.hpp"
#include "support/ships.hpp"

#include <fstream>

namespace warpline::testing {
namespace {

using Observation = std::map<std::string, std::string, std::less<>>;

std::vector<Observation> observations() {
    std::ifstream file(sample("games/observed-moves.csv"));
    std::vector<std::string> names;
    std::vector<Observation> rows;
    read_csv(
        file, "observed moves", [](const CsvRow& row) { return row.cells.size() > 10; },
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

TEST(ObservedMoves, AllEndWhereTheHostPutThem) {
    SKIP_WITHOUT_SAMPLES();
    const std::vector<Planet> nu_map = load_game(sample("games/nu-628580")).planets;
    const std::vector<Observation> rows = observations();
    ASSERT_EQ(rows.size(), 13U);
    for (const Observation& row : rows) {
        const auto number = [&](const char* name, int unknown = 0) {
            return static_cast<int>(whole_number(row.at(name)).value_or(unknown));
        };
        const auto says = [&](std::string_view words) {
            return row.at("notes").find(words) != std::string::npos;
        };
        const Position observed{number("observed_x"), number("observed_y")};
        Game game = game_under(row.at("host") == "nu"                ? Host::Nu
                               : row.at("host").starts_with("phost") ? Host::PHost
                                                                     : Host::THost);
        if (row.at("game") == "628580") {
            game.planets = nu_map;
        } else if (says("fits a warp well")) {
            game = game_under(game.host.kind,
                              {observed}); // its map is lost, so this shows only that the well would reach
        }
        // Where mass and fuel were not recorded, the move was not short of fuel.
        const Kilotons mass{says("175 when it moved") ? 175 : number("mass", 200)};
        Ship ship = ship_weighing(mass, {number("fuel", 100)}, {number("waypoint_x"), number("waypoint_y")});
        ship.position = {number("x"), number("y")};
        const TurnRecord turn = first_turn(game, at_warp(ship, {number("warp", 9)}));
        EXPECT_EQ(turn.end, observed) << row.at("notes");
        if (says("direct")) {
            EXPECT_EQ(turn.fuel_left.value, number("observed_fuel")) << row.at("notes");
        }
    }
}

} // namespace
} // namespace warpline::testing
