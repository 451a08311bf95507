#pragma once

#include "disk/zip.hpp"
#include "support/gzipped.hpp"
#include "support/loopback_server.hpp"
#include "support/nu_turn.hpp"

#include <atomic>

namespace warpline::testing {

/// Ship 1 flies 50 ly east each turn and burns 6 kt. Ship 2 is ordered to move, and never does.
inline SampleGame game_in_turn(int turn, int player = 1) {
    return {.turn = turn,
            .player = player,
            .ships = {{.id = 1,
                       .position = {2000 + 50 * turn, 2000},
                       .waypoint = {50, 0},
                       .fuel = 105 - 6 * (turn % 2)},
                      {.id = 2, .name = "Laggard", .position = {1000, 1000}, .waypoint = {0, 40}}},
            .planets = {{.position = {500, 500}, .owner = player}}};
}

/// The reading calls of the Planets.nu API, for one account and two games. All that is private says PRIVATE.
class NuStandIn : public LoopbackServer {
public:
    static constexpr const char* user = "ann lee";
    static constexpr const char* password = " p&ss=w%rd+";
    static constexpr const char* key = "0a1b2c3d-1111-2222-3333-abcdefabcdef";
    static constexpr int running = 1001;
    static constexpr int finished = 2002;

    NuStandIn() : LoopbackServer([this](const WebRequest& request) { return reply_to(request); }) {}
    ~NuStandIn() { stop(); }

    static nlohmann::json turn_object(int game, int player, int turn) {
        nlohmann::json object = nu_turn(game_in_turn(turn, player));
        object["game"] = {
            {"id", game}, {"turn", 99}, {"status", game == finished ? 3 : 2}, {"createdby", "PRIVATE"}};
        object["settings"]["gamepassword"] = "PRIVATE";
        object["player"].update(
            {{"username", "PRIVATE"}, {"email", "PRIVATE"}, {"accountid", "PRIVATE"}, {"motto", "PRIVATE"}});
        object["players"] = {object["player"]};
        for (const char* section : {"messages", "mymessages", "notes", "somethingnew"}) {
            object[section] = {{{"body", "PRIVATE"}}};
        }
        return object;
    }

    static WebReply failure(const std::string& text) {
        return {nlohmann::json{{"success", false}, {"error", text}}.dump()};
    }

    std::atomic<int> current_turn = 5;

private:
    WebReply reply_to(const WebRequest& request) const {
        const bool known = request["apikey"] == key;
        if (request.target == "/account/login?version=2") {
            return request["username"] == user && request["password"] == password
                       ? WebReply{nlohmann::json{{"success", true}, {"apikey", key}}.dump()}
                       : failure("Wrong user name or password");
        }
        if (request.target == "/account/mygames?version=2") {
            return known
                       ? WebReply{R"({"games": [{"game": {"id": 1001, "name": "<b>Vega</b>\u001b[2J"}, "player": {"id": 3}}]})"}
                       : WebReply{"Error: unknown key"};
        }
        const auto game = static_cast<int>(whole_number(request["gameid"]).value_or(0));
        if (request.target == "/game/loadall") {
            return game == finished ? archive() : failure("The game has not finished");
        }
        const auto player = game == running && known ? 3 : whole_number(request["playerid"]);
        if (request.target != "/game/loadturn" || !player ||
            (game != finished && !(game == running && known))) {
            return failure("No such game or player");
        }
        const auto turn = static_cast<int>(whole_number(request["turn"]).value_or(current_turn.load()));
        return {gzipped(nlohmann::json{{"success", true},
                                       {"savekey", "PRIVATE"},
                                       {"accountsettings", {{"a", "PRIVATE"}}},
                                       {"rst", turn_object(game, static_cast<int>(*player), turn)}}
                            .dump())};
    }

    static WebReply archive() {
        FileSet members;
        for (int turn = 1; turn <= 3; ++turn) {
            members[fmt::format("player1-turn{}.trn", turn)] = turn_object(finished, 1, turn).dump();
        }
        return {zipped(members)};
    }
};

} // namespace warpline::testing
