#include "disk/platform.hpp"
#include "files/writing.hpp"
#include "storage/output_file.hpp"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace warpline::testing {
namespace {

namespace fs = std::filesystem;

TEST(HiddenTyping, TurnsATerminalsEchoOffAndOnAgain) {
    const int master = ::posix_openpt(O_RDWR | O_NOCTTY);
    ASSERT_TRUE(master >= 0 && ::grantpt(master) == 0 && ::unlockpt(master) == 0);
    const int terminal = ::open(::ptsname(master), O_RDWR | O_NOCTTY);
    const auto echoes = [terminal] {
        termios modes{};
        return ::tcgetattr(terminal, &modes) == 0 && (modes.c_lflag & ECHO) != 0;
    };
    {
        const HiddenTyping hidden(terminal);
        EXPECT_FALSE(echoes());
    }
    EXPECT_TRUE(echoes());
    ::close(terminal);
    ::close(master);
}

TEST(SymbolicLinks, HideNoGameFileFromTheGuard) {
    const ScratchFolder folder;
    const fs::path hulls = folder.write("games/hullspec.dat", "old");
    const fs::path engines = folder.write("lists/engines.bin", "old");
    const InputPaths inputs{folder.write("games/one/player1.rst", "old")};
    fs::create_symlink(hulls, folder.path() / "soft.svg");
    fs::create_symlink(engines, folder.path() / "games/one/engspec.dat");
    fs::create_symlink("circle.svg", folder.path() / "circle.svg");
    const auto saving = [&](const char* name) {
        return refusal([&] { save_output(folder.path() / name, OutputKind::Plan, "new", inputs); });
    };
    EXPECT_THAT(saving("soft.svg"), HasSubstr("a game's hullspec.dat"));
    EXPECT_THAT(saving("lists/engines.bin"), HasSubstr("a game's engspec.dat"));
    EXPECT_THAT(saving("circle.svg"), HasSubstr("cannot write"));
    EXPECT_EQ(read_file(hulls) + read_file(engines), "oldold");
}

TEST(SymbolicLinks, AreWrittenThroughEvenIfTheyDangle) {
    const ScratchFolder folder;
    const auto at = [&](const char* name) { return folder.path() / name; };
    fs::create_directory(at("plots"));
    fs::create_symlink("plots/next.svg", at("first.svg"));
    fs::create_symlink("real.svg", at("plots/next.svg"));
    save_output(at("first.svg"), OutputKind::Picture, "new");
    EXPECT_TRUE(fs::is_symlink(at("first.svg")) && fs::is_symlink(at("plots/next.svg")));
    EXPECT_EQ(read_file(at("plots/real.svg")), "new");
}

TEST(OrderWriting, RespectsPermissionsAndLinks) {
    const GameOnDisk game(playable_folder());
    const fs::path real = game.path().parent_path() / "outbox.trn";
    fs::rename(game.path() / "player1.trn", real);
    fs::create_symlink(real, game.path() / "player1.trn");
    fs::permissions(real, fs::perms::owner_read);
    EXPECT_THAT(refusal([&] { game.prepare(refuelling).write(); }), HasSubstr("read-only"));

    constexpr fs::perms owners = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(real, owners);
    const Replaced replaced = game.prepare(refuelling).write();
    EXPECT_TRUE(fs::is_symlink(game.path() / "player1.trn"));
    EXPECT_EQ(item(load_game(game.path()).ships, 1).fuel, 150_kt);
    EXPECT_EQ(fs::status(real).permissions(), owners);
    EXPECT_EQ(fs::status(replaced.backups.at(0)).permissions(), owners);
}

} // namespace
} // namespace warpline::testing
