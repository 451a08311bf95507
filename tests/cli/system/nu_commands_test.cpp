#include "disk/draft.hpp"
#include "running.hpp"
#include "storage/history/nu_copy.hpp"
#include "support/classic_files.hpp"
#include "support/nu_stand_in.hpp"
#include "support/samples.hpp"
#include "support/scratch_user.hpp"

namespace warpline::testing {
namespace {

namespace fs = std::filesystem;

class NuCommands : public ::testing::Test {
protected:
    ~NuCommands() override {
        for (const WebRequest& request : server_.requests()) {
            EXPECT_THAT(request.head, StartsWith("POST "));
            EXPECT_THAT(request.head, Not(HasMatchFor("0a1b2c3d|password|forsave")));
            EXPECT_FALSE(request.form.contains("forsave"));
        }
    }

    /// The only way in which these tests run `nu`, so that each names a stand-in.
    static Output nu_at(const std::string& url, const std::string& words, std::vector<fs::path> more = {},
                        const std::string& input = {}) {
        more.insert(more.end(), {"--server", url});
        Output output = warpline("nu " + words, more, input);
        EXPECT_THAT(output.out + output.err, Not(HasSubstr(NuStandIn::key)));
        EXPECT_THAT(output.out + output.err, Not(HasSubstr(NuStandIn::password)));
        return output;
    }
    Output nu(const std::string& words, const std::vector<fs::path>& more = {},
              const std::string& input = {}) const {
        return nu_at(server_.url(), words, more, input);
    }
    Output log_in() const {
        return nu("login --json", {}, fmt::format("{}\n{}\n", NuStandIn::user, NuStandIn::password));
    }

    ScratchUser user_;
    ScratchFolder folder_;
    NuStandIn server_;
};

TEST_F(NuCommands, LoginStoresOnlyTheKeyAndForTheOwnerAlone) {
    const fs::path file = path_of(log_in().json()["file"].get<std::string>());
    EXPECT_THAT(file.string(), StartsWith(user_.config().string()));
    if constexpr (!on_windows) { // where the user's folders are closed to others from the start
        EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
        EXPECT_EQ(fs::status(file.parent_path()).permissions(), fs::perms::owner_all);
    }
    EXPECT_EQ(read_file(file), fmt::format("{}\n{}\n", server_.url(), NuStandIn::key));

    expect_refusal(nu("login --user bob", {}, "guess\n"), "says: Wrong user name or password");
    expect_refusal(nu("login --user bob"), "needs a user name and a password");
    expect_refusal(nu("login --user bob", {}, std::string(2000, 'x')), "longer than the limit");
    EXPECT_EQ(nu("games --json").json()["games"][0]["id"], NuStandIn::running);
    EXPECT_THAT(nu("games").out, HasSubstr("<b>Vega</b>?[2J"));
    EXPECT_EQ(nu("login", {"--user", NuStandIn::user}, fmt::format("\xEF\xBB\xBF{}\r\n", NuStandIn::password))
                  .status,
              0);

    EXPECT_EQ(nu("logout --json").json()["forgotten"], true);
    EXPECT_EQ(everything_in(user_.config()), "");
    expect_refusal(nu("games"), "not logged in");
    EXPECT_EQ(nu("logout").out, "No key was stored.\n");
}

TEST_F(NuCommands, AStoredKeyGoesOnlyToItsServerAndTheVariableWins) {
    const fs::path file = path_of(log_in().json()["file"].get<std::string>());
    const NuStandIn other;
    expect_refusal(nu_at(other.url(), "games"), "not logged in");
    expect_refusal(nu_at(server_.url() + "/elsewhere", "games"), "not logged in");
    EXPECT_EQ(nu_at(other.url(), "get 2002 --player 1").status, 0);
    EXPECT_FALSE(other.requests().at(0).form.contains("apikey"));
    EXPECT_EQ(nu_at(server_.url() + "/", "games").status, 0);

    replace_file(file, "nonsense");
    expect_refusal(nu("games"), "damaged: log in again");
    user_.set("WARPLINE_NU_KEY", "another");
    expect_refusal(nu("games"), "says: unknown key");
    EXPECT_EQ(server_.requests().back()["apikey"], "another");
}

TEST_F(NuCommands, NoProxyGetsWhatIsMeantForThisMachine) {
    const NuStandIn proxy;
    user_.set("http_proxy", proxy.url());
    user_.set("no_proxy", "");
    user_.set("NO_PROXY", "");
    EXPECT_EQ(log_in().status, 0);
    EXPECT_TRUE(proxy.requests().empty());
}

TEST_F(NuCommands, GetKeepsEachTurnWithoutPrivateData) {
    expect_refusal(nu("get 1001"), "a running game needs nu login");
    log_in();
    const nlohmann::json now = nu("get 1001 --json").json();
    EXPECT_EQ(now["game"], 1001);
    EXPECT_EQ(now["turn"], 5);
    const fs::path kept = path_of(now["file"].get<std::string>());
    EXPECT_THAT(kept.string(), StartsWith(user_.data().string()));
    EXPECT_EQ(kept.filename(), "player3-turn5.json");
    const fs::path whole = folder_.write("whole.json", NuStandIn::turn_object(1001, 3, 5).dump());
    EXPECT_EQ(warpline("fleet --json", {kept}).out, warpline("fleet --json", {whole}).out);

    EXPECT_EQ(nu("get 1001 --turn 4 --json -o", {folder_.path() / "old.json"}).json()["turn"], 4);
    EXPECT_EQ(read_file(folder_.path() / "old.json"), read_file(kept.parent_path() / "player3-turn4.json"));
    EXPECT_EQ(nu("get 1001 -o -").out, read_file(kept));
    EXPECT_EQ(nu("get #/sector/1001 -o -").out, read_file(kept));
    EXPECT_THAT(everything_in(user_.data()), Not(HasSubstr("PRIVATE")));
    EXPECT_EQ(warpline("audit --json", {kept.parent_path()}).json()["pairs"], 1);
}

TEST_F(NuCommands, GetReplacesOnlyTheSameGamesTurnAndKeepsThat) {
    const fs::path by_hand = folder_.write("hand.json", NuStandIn::turn_object(2002, 1, 2).dump());
    const fs::path own =
        folder_.write("own.json", nu_turn_without_private_data(file_on_disk(by_hand, limits::json_bytes)));
    const fs::path other =
        folder_.write("other.zip", zipped({{"turn1.trn", NuStandIn::turn_object(7, 1, 1).dump()}}));
    EXPECT_EQ(nu("get 2002 --player 1 -o", {own}).status, 0);
    EXPECT_THAT(everything_in(user_.data()), HasSubstr("player1-turn2.json"));
    const fs::path zip = folder_.write("game.zip", zipped(classic_folder(small_game())));
    const std::string before = everything_in(folder_.path());
    expect_refusal(nu("get 1001 -o", {own}), "will not write over a Planets.nu turn");
    expect_refusal(nu("get 2002 --player 1 -o", {folder_.path() / "player1.rst"}), "will not write over");
    expect_refusal(nu("archive 2002 -o", {own}), "will not write over");
    expect_refusal(nu("archive 2002 -o", {zip}), "will not write over");
    expect_refusal(nu("get 2002 --player 1 -o", {by_hand}), "will not write over a Planets.nu turn");
    expect_refusal(nu("archive 2002 -o", {other}), "will not write over");
    EXPECT_EQ(everything_in(folder_.path()), before);
    EXPECT_EQ(server_.requests().size(), 1);

    const fs::path fuller = folder_.write("fuller.zip", zipped({{"player1-turn9.trn", read_file(by_hand)}}));
    expect_refusal(nu("archive 2002 -o", {fuller}), "'player1-turn9.trn' the download lacks");
}

TEST_F(NuCommands, APlanOnADownloadFollowsTheNextOne) {
    log_in();
    const fs::path plan = folder_.path() / "plan.warpline";
    warpline("set --ship 2 --warp 3 --save",
             {plan, path_of(nu("get 1001 --json").json()["file"].get<std::string>())});
    EXPECT_EQ(warpline("orders --json", {plan}).json()["turn"], 5);
    ++server_.current_turn;
    nu("get 1001");
    EXPECT_EQ(warpline("orders --json", {plan}).json()["turn"], 6);
}

TEST_F(NuCommands, DraftsThatAKillHasLeftGoWithTheNextRun) {
    const fs::path keys = path_of(log_in().json()["file"].get<std::string>()).parent_path();
    const Draft in_use(folder_.path() / "other.zip");
    for (const fs::path& folder : {keys, folder_.path()}) {
        replace_file(folder / ".warpline-0badf00d.tmp", "HALF");
    }
    EXPECT_EQ(nu("archive 2002 -o", {folder_.path() / "all.zip"}).status, 0);
    EXPECT_THAT(everything_in(keys) + everything_in(folder_.path()), Not(HasSubstr("0badf00d")));
    EXPECT_TRUE(fs::exists(in_use.path()));
}

TEST_F(NuCommands, GetSaysWhenAnotherTurnComes) {
    server_.always({gzipped(NuStandIn::turn_object(2002, 1, 7).dump()), 200, "Content-Encoding: gzip\r\n"});
    const Output output = nu("get 2002 --player 1 --turn 3 --json");
    EXPECT_EQ(output.json()["turn"], 7);
    EXPECT_THAT(output.err, HasSubstr("not what was asked for"));
}

TEST_F(NuCommands, ArchiveNeedsNoLoginAndCanBeAudited) {
    const fs::path file = folder_.path() / "all.zip";
    EXPECT_EQ(nu("archive 2002 -o", {file}).status, 0);
    const nlohmann::json again = nu("archive 2002 --json -o", {file}).json();
    EXPECT_EQ(again["bytes"], fs::file_size(file));
    EXPECT_EQ(again["file"], file.string());
    EXPECT_EQ(warpline("audit --json", {file}).json()["pairs"], 2);
    expect_refusal(nu("archive 2002 -o -"), "only be saved to a file");
}

TEST_F(NuCommands, ABadReplyIsNamedAndCostsNoFile) {
    using enum WebReply::Ending;
    log_in();
    const fs::path turn = folder_.path() / "turn.json";
    const fs::path archive = folder_.path() / "all.zip";
    nu("get 1001 -o", {turn});
    nu("archive 2002 -o", {archive});
    const auto files = [&] {
        return everything_in(folder_.path()) + everything_in(user_.data()) + everything_in(user_.config());
    };
    const std::string before = files();
    const std::string json = read_file(turn);
    const NuStandIn elsewhere;
    const std::vector<std::pair<WebReply, std::string>> cases{
        {NuStandIn::failure("Closed\x1b[2J"), "says: Closed?[2J"},
        {{"Error: try later\r\n"}, "says: try later"},
        {{gzipped(R"({"success": false})")}, "the call failed"},
        {{R"({"success": false, "error": "Denied"})", 403}, "says: Denied"},
        {{"<!DOCTYPE html><html>"}, "a web page"},
        {{"<html>", 503}, "HTTP status 503"},
        {{""}, "an empty reply"},
        {{json.substr(0, 500)}, "cut short"},
        {{gzipped(json).substr(0, 500)}, "cut short"},
        {{json, 200, "", CutOff}, "cut off"},
        {{"{", 200, "", Endless}, "larger than the limit"},
        {{"", 307, "Location: " + elsewhere.url() + "/?apikey=" + NuStandIn::key + "\r\n"},
         "follows no redirect"},
    };
    for (const auto& [reply, cause] : cases) {
        server_.always(reply);
        expect_refusal(log_in(), cause);
        expect_refusal(nu("games"), cause);
        expect_refusal(nu("get 1001 -o", {turn}), cause);
        expect_refusal(nu("archive 2002 -o", {archive}), cause);
    }
    EXPECT_TRUE(elsewhere.requests().empty());

    server_.always({R"({"success": true})"});
    expect_refusal(log_in(), "no API key");
    expect_refusal(nu("games"), "no list of games");
    expect_refusal(nu("get 1001"), "not a Planets.nu turn");
    expect_refusal(nu("archive 2002 -o", {archive}), "in place of a ZIP");
    server_.always({gzipped(std::string(limits::json_bytes + 1, ' '))});
    expect_refusal(nu("get 1001"), "inflates to more than the limit");
    server_.always({read_file(archive).substr(0, 900)});
    expect_refusal(nu("archive 2002 -o", {archive}), "cut off or damaged");
    server_.always({zipped({{"../player1-turn1.trn", json}})});
    expect_refusal(nu("archive 2002 -o", {archive}), "leads out of the ZIP");
    server_.always({.ending = Silent});
    expect_refusal(nu("get 1001 --timeout 1"), "no whole reply within the limit of 1 second");
    server_.stop();
    expect_refusal(nu("get 1001"), "cannot connect");
    EXPECT_EQ(files(), before);
}

TEST_F(NuCommands, SecretsThatTheServerRepeatsAreNotShown) {
    log_in();
    server_.answer_with([](const WebRequest& request) {
        return NuStandIn::failure("bad: " + request["apikey"] + request["password"]);
    });
    expect_refusal(log_in(), "bad: ***");
    expect_refusal(nu("games"), "bad: ***");
    expect_refusal(nu("archive 1 -o", {folder_.path() / "a.zip"}), "bad: ***");
    for (const char* echo : {"bad: p&amp;ss=w%rd+", "bad: p\\u0026ss\\u003dw%rd", "bad: p-ss-w-rd"}) {
        server_.always({std::string("Error: ") + echo});
        expect_refusal(log_in(), "its words are left out");
    }
    for (const char* words :
         {"login --password hunter2", "login --password=hunter2", "login hunter2", "-p hunter2 login"}) {
        const Output output = nu(words);
        expect_refusal(output, "asks for the password itself");
        EXPECT_THAT(output.err, Not(HasSubstr("hunter2")));
    }
}

TEST_F(NuCommands, ARealTurnIsTheSameWithoutItsPrivateData) {
    SKIP_WITHOUT_SAMPLES();
    const fs::path real = sample("games/nu-647941/turn41.json");
    server_.always({gzipped(read_file(real))});
    const fs::path kept = path_of(nu("get 647941 --json").json()["file"].get<std::string>());
    EXPECT_EQ(warpline("fleet --json", {kept}).out, warpline("fleet --json", {real}).out);
    for (const char* word : {"savekey", "email", "username", "accountid", "messages", "createdby"}) {
        EXPECT_EQ(read_file(kept).find(word), std::string::npos) << word;
    }
}

} // namespace
} // namespace warpline::testing
