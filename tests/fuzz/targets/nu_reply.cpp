#include "base/text.hpp"
#include "formats/nu/nu_game.hpp"
#include "fuzz/fuzzing.hpp"
#include "online/nu_replies.hpp"
#include "storage/history/nu_copy.hpp"
#include "support/game_faults.hpp"
#include "support/gzipped.hpp"
#include "support/nu_turn.hpp"

namespace warpline::fuzzing {

/// The first byte chooses the call.
std::vector<std::string> seeds() {
    const ShipList& all = standard_ship_list();
    const ShipList list{{*find_id(all.hulls, 15)}, {all.engines[8]}, {all.beams[0]}, {all.launchers[0]}};
    nlohmann::json object = testing::nu_turn({.ships = {testing::SampleShip{}}}, list);
    object["game"] = {{"id", 7}, {"createdby", "c"}};
    object["player"]["email"] = "e";
    const std::string turn =
        R"({"success": true, "savekey": "k", "a": ], "history":1,2:, "rst":)" + object.dump() + '}';
    return {R"(k{"success": true, "error": "the-key", "apikey": "a-b"})",
            R"(g{"games": [{"game": {"id": 1, "name": "the-key"}, "player": {"id": 2}}]})", 't' + turn,
            't' + testing::gzipped(turn), "shttp://127.0.0.1:80/api/"};
}

void run(std::string_view input) {
    const std::string rest(input.substr(input.empty() ? 0 : 1));
    if (input.starts_with('s')) {
        const Server server(rest);
        expect_no_fault(server.is_loopback() || server.url().starts_with("https://") ? ""
                                                                                     : "https elsewhere");
        return;
    }
    const NuReply reply({.code = 200}, {"server", rest}, {"the-key"});
    if (input.starts_with('k')) {
        expect_no_fault(reply.key().find('\n') == std::string::npos ? "" : "a key of one line");
    } else if (input.starts_with('g')) {
        for (const NuGameEntry& game : reply.games()) {
            const bool fit =
                printable(game.name) == game.name && game.name.find("the-key") == std::string::npos;
            expect_no_fault(fit ? "" : "names that can be shown");
        }
    } else {
        const File copy{"copy", nu_turn_without_private_data(reply.body())};
        expect_no_fault(testing::game_fault(read_nu_game(copy)));
        identify_nu_turn(copy);
    }
}

} // namespace warpline::fuzzing
