#include "disk/platform.hpp"
#include "distance/emulation.hpp"
#include "formats/plans/plan_file.hpp"
#include "storage/output_file.hpp"
#include "support/scratch_user.hpp"
#include "support/writing.hpp"

namespace warpline::testing {
namespace {

namespace fs = std::filesystem;

/// Holds a file as a game's client may, and lets others do only what `shared` says.
class HeldFile {
public:
    HeldFile(const fs::path& path, DWORD shared, DWORD access = GENERIC_READ)
        : file_(CreateFileW(path.c_str(), access, shared, nullptr, OPEN_EXISTING, 0, nullptr), CloseHandle) {
        EXPECT_NE(file_.get(), INVALID_HANDLE_VALUE);
    }

private:
    std::unique_ptr<void, BOOL (*)(HANDLE)> file_;
};

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr const char* held_elsewhere = "another program has the file open";

TEST(HeldFiles, AreNamedAndKeepTheirBytes) {
    const ScratchFolder folder;
    const fs::path file = folder.write("plot.svg", "old");
    for (const DWORD shared : {DWORD{FILE_SHARE_READ}, share_all}) {
        const HeldFile held(file, shared);
        EXPECT_THAT(refusal([&] { replace_file(file, "new"); }), HasSubstr(held_elsewhere));
        EXPECT_EQ(files_in(folder.path()), (FileSet{{"plot.svg", "old"}}));
    }
    const HeldFile held(file, 0);
    EXPECT_THAT(refusal([&] { read_file(file); }), HasSubstr(held_elsewhere));
}

TEST(HeldFiles, LeaveAWholeGameAsItWas) {
    const GameOnDisk game(playable_unpacked_folder());
    const FileSet before = game.files();
    const auto writing = [&] { return refusal([&] { game.prepare(refuelling).write(); }); };
    for (const char* name : {"pdata1.dat", "ship1.dat"}) {
        // The second way of holding shows only when its turn comes to be replaced.
        for (const DWORD shared : {DWORD{FILE_SHARE_READ}, share_all}) {
            const HeldFile held(game.path() / name, shared);
            EXPECT_THAT(writing(), ::testing::AllOf(HasSubstr(name), HasSubstr(held_elsewhere)));
            EXPECT_TRUE(game.files() == before) << name;
        }
    }
    game.prepare(refuelling).write();
    EXPECT_EQ(item(load_game(game.path()).ships, 1).fuel, 150_kt);
}

TEST(HeldFiles, AreWaitedForAMoment) {
    const ScratchFolder folder;
    const fs::path file = folder.write("plot.svg", "old");
    auto scanner = std::make_unique<HeldFile>(file, FILE_SHARE_READ);
    const std::jthread leaving([&] {
        Sleep(20);
        scanner.reset();
    });
    replace_file(file, "new");
    EXPECT_EQ(read_file(file), "new");
}

TEST(HeldFiles, AreWaitedForByAReaderToo) {
    const ScratchFolder folder;
    const fs::path file = folder.write("turn.warpline", "old");
    auto renamer = std::make_unique<HeldFile>(file, share_all, DELETE);
    const std::jthread leaving([&] {
        Sleep(20);
        renamer.reset();
    });
    EXPECT_EQ(read_file(file), "old");
}

TEST(WindowsThreads, ComputeTheProcessorsTableAsTheFirstDoes) {
    static constexpr auto packed = [] {
        return DistanceTable::compute(distance_function(Arithmetic::X87)).pack();
    };
    std::string on_thread;
    // As Qt makes them. A std::thread starts with MinGW's precision.
    HANDLE thread = CreateThread(
        nullptr, 0,
        [](void* into) -> DWORD {
            *static_cast<std::string*>(into) = packed();
            return 0;
        },
        &on_thread, 0, nullptr);
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
    EXPECT_TRUE(on_thread == packed());
}

TEST(WindowsPaths, TheUsersFoldersAreInAppData) {
    ScratchUser user;
    user.set("APPDATA", "C:\\Users\\Süd Игра\\AppData\\Roaming");
    user.set("LOCALAPPDATA", "");
    EXPECT_EQ(user_config_folder(), L"C:\\Users\\Süd Игра\\AppData\\Roaming\\warpline");
    EXPECT_THAT(refusal(user_data_folder), HasSubstr("LOCALAPPDATA names no folder"));
}

TEST(WindowsPaths, AFolderIsTheSameInAnyCase) {
    const ScratchFolder folder;
    const fs::path game = folder.write("Titan/player1.rst", "").parent_path();
    const FolderLock lock(game);
    EXPECT_EQ(real_path(folder.path() / "TITAN"), real_path(game));
    EXPECT_TRUE(FolderLock(folder.path() / "titan\\").is_taken_by_another());
    EXPECT_FALSE(FolderLock(folder.path()).is_taken_by_another());
}

TEST(WindowsPaths, ADeviceIsWrittenToAndNotReplaced) {
    EXPECT_TRUE(is_device_or_pipe("nul"));
    EXPECT_FALSE(is_device_or_pipe("null.svg"));
    EXPECT_NO_THROW(save_output("NUL", OutputKind::Picture, "new"));
}

TEST(WindowsPaths, APlanKeepsTheNameOfANetworkShare) {
    const Plan plan{.game = {.kind = GameSource::Kind::Files, .path = R"(\\attic\games\titan)"}};
    EXPECT_THAT(write_plan(plan), HasSubstr("//attic/games/titan"));
    EXPECT_EQ(read_plan(write_plan(plan), "plan").game.path.string(), plan.game.path.string());
}

} // namespace
} // namespace warpline::testing
