#include "disk/gzip.hpp"
#include "formats/nu/nu_game.hpp"
#include "fuzz/fuzzing.hpp"
#include "support/game_faults.hpp"
#include "support/gzipped.hpp"
#include "support/nu_turn.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    // Only the parts that the ships use, so that changes fall where they matter.
    ShipList list = standard_ship_list();
    std::erase_if(list.hulls, [](const Hull& hull) { return hull.id != 15 && hull.id != 46; });
    list = {list.hulls, {list.engines[7], list.engines[8]}, {list.beams[3]}, {list.launchers[5]}};
    testing::SampleGame game = testing::small_game();
    game.ships[0].transfer.to_ship = 50;
    game.ships[1].unloads_at = 9;
    nlohmann::json turn = testing::nu_turn(game, list);
    turn.merge_patch(nlohmann::json::parse(R"({
        "settings": {"sphere": true, "mapwidth": 1000, "mapheight": 1000}, "player": {"activeadvantages": "88,"},
        "relations": [{"playertoid": 2, "relationfrom": 2}], "stars": [{"id": 1, "x": 1, "y": 2, "radius": 40}],
        "players": [{"id": 2, "raceid": 5}], "races": [{"id": 5, "shortname": "a"}]})"));
    turn["ships"][0]["waypoints"] = {{{"x", 1}, {"y", 2}}};
    turn["planets"][1]["debrisdisk"] = 30;
    turn["hulls"][0]["special"] = "Ramscoop, Trailer - prose";
    return {turn.dump(), nlohmann::json{{"success", true}, {"rst", turn}}.dump(),
            testing::gzipped(turn.dump())};
}

void run(std::string_view input) {
    const File turn = gunzipped({"turn.json", std::string(input)}, limits::json_bytes);
    expect_no_fault(testing::game_fault(read_nu_game(turn)));
}

} // namespace warpline::fuzzing
