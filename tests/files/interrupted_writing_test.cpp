#include "disk/platform.hpp"
#include "writing.hpp"

#include <system_error>

namespace warpline::testing {
namespace {

namespace fs = std::filesystem;

/// Nothing in Warpline catches this, so no clearing up happens, just as after a kill.
struct Killed {};

StepWatcher killing_at(std::size_t step) {
    return [step, count = std::size_t{0}](std::string_view) mutable {
        if (count++ == step) {
            throw Killed();
        }
    };
}

StepWatcher failing(std::size_t first, std::size_t last) {
    return [first, last, count = std::size_t{0}](std::string_view) mutable {
        if (const std::size_t step = count++; step >= first && step <= last) {
            throw std::system_error(std::make_error_code(std::errc::no_space_on_device));
        }
    };
}

FileSet without_drafts(FileSet files) {
    std::erase_if(files, [](const auto& file) { return file.first.ends_with(".warpline-draft"); });
    return files;
}

/// One form of game, and the steps that writing into it takes.
class InterruptedWriting : public ::testing::TestWithParam<std::string> {
protected:
    InterruptedWriting() {
        if (GetParam() == "NewTurnFile") {
            before.erase("player1.trn");
            before["fizz.bin"] = key_file();
        }
        const GameOnDisk game(before);
        game.prepare(refuelling).write([this](std::string_view step) { steps.emplace_back(step); });
        after = game.files();
    }

    /// The old turn, the new one, or a state that is noticed. In each case the next run ends with the new
    /// one.
    void expect_recovery(const GameOnDisk& game) const {
        const auto is_whole = [&] {
            return without_drafts(game.files()) == before || without_drafts(game.files()) == after;
        };
        if (!is_whole()) {
            EXPECT_THAT(load_game(game.path()).warnings, Contains(HasSubstr("was cut off")));
            EXPECT_NE(repair_orders(plan_at(game.path()).game), std::nullopt);
            EXPECT_TRUE(is_whole());
        }
        game.prepare(refuelling).write();
        EXPECT_TRUE(game.files() == after);
        EXPECT_THAT(load_game(game.path()).warnings, IsEmpty());
    }

    FileSet before = GetParam() == "Unpacked" ? playable_unpacked_folder() : playable_folder();
    FileSet after;
    std::vector<std::string> steps;
};

TEST_P(InterruptedWriting, AKillAtAnyStepLosesNothing) {
    ASSERT_GE(steps.size(), 3);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        SCOPED_TRACE(steps[step]);
        const GameOnDisk game(before);
        EXPECT_THROW(game.prepare(refuelling).write(killing_at(step)), Killed);
        expect_recovery(game);
    }
}

TEST_P(InterruptedWriting, AFullDiskAtAnyStepLeavesTheOldTurn) {
    for (std::size_t step = 0; step < steps.size(); ++step) {
        SCOPED_TRACE(steps[step]);
        const GameOnDisk game(before);
        EXPECT_THAT(refusal([&] { game.prepare(refuelling).write(failing(step, step)); }),
                    HasSubstr("No space left on device; nothing was written"));
        EXPECT_TRUE(game.files() == before);
        EXPECT_FALSE(fs::exists(game.path() / backups_name));
    }
}

TEST_P(InterruptedWriting, ADiskThatFailsForGoodIsRepairedLater) {
    for (std::size_t step = 0; step < steps.size(); ++step) {
        SCOPED_TRACE(steps[step]);
        const GameOnDisk game(before);
        EXPECT_THROW(game.prepare(refuelling).write(failing(step, 1'000)), InputError);
        expect_recovery(game);
    }
}

TEST_P(InterruptedWriting, ADraftThatReadsBackWrongReplacesNothing) {
    const GameOnDisk game(before);
    const auto spoil = [&](std::string_view step) {
        if (constexpr std::string_view verb = "read back "; step.starts_with(verb)) {
            fs::resize_file(game.path() / step.substr(verb.size()), 100);
        }
    };
    EXPECT_THAT(refusal([&] { game.prepare(refuelling).write(spoil); }),
                HasSubstr("did not keep what was written"));
    EXPECT_TRUE(game.files() == before);
}

TEST_P(InterruptedWriting, WhatAClientSavesInTheLastMomentIsKept) {
    const GameOnDisk game(before);
    const std::string name = GetParam() == "Unpacked" ? "ship1.dat" : "player1.trn";
    const Replaced replaced = game.prepare(refuelling).write([&](std::string_view step) {
        if (step == "replace " + name) {
            replace_file(game.path() / name, "a client's");
        }
    });
    ASSERT_EQ(replaced.displaced.size(), 1);
    EXPECT_EQ(read_file(replaced.displaced.front()), "a client's");
    EXPECT_THAT(notes_on(replaced), only_warning("turn10-1"));
}

TEST_P(InterruptedWriting, UndoGoesBackWritingByWritingUnlessTheFilesHaveChanged) {
    const GameOnDisk game(before);
    EXPECT_THAT(refusal([&] { game.undo(); }), HasSubstr("no writing of this turn"));
    game.prepare(refuelling).write();
    const std::vector<fs::path> written = game.prepare({{2, {.numbers = {{"warp", 1}}}}}).write().written;
    const FileSet latest = game.files();
    replace_file(written.back(), latest.at(written.back().filename().string()) + ' ');
    EXPECT_THAT(refusal([&] { game.undo(); }), HasSubstr("has changed since"));
    write_files(game.path(), latest);

    const Replaced undone = game.undo();
    EXPECT_TRUE(game.files() == after);
    EXPECT_EQ(read_file(undone.backups.back()), latest.at(undone.backups.back().filename().string()));
    game.undo();
    EXPECT_TRUE(game.files() == before);
    EXPECT_THAT(refusal([&] { game.undo(); }), HasSubstr("no writing of this turn"));
}

TEST_P(InterruptedWriting, AKillOrAFullDiskAtAnyStepOfAnUndoLosesNothing) {
    std::size_t undo_steps = 0;
    const GameOnDisk counted(before);
    counted.prepare(refuelling).write();
    counted.undo([&](std::string_view) { ++undo_steps; });
    ASSERT_GE(undo_steps, 3);
    for (std::size_t step = 0; step < undo_steps; ++step) {
        SCOPED_TRACE(step);
        const GameOnDisk game(before);
        game.prepare(refuelling).write();
        EXPECT_THAT(refusal([&] { game.undo(failing(step, step)); }), HasSubstr("nothing was written"));
        EXPECT_TRUE(game.files() == after);
        EXPECT_THROW(game.undo(killing_at(step)), Killed);
        repair_orders(plan_at(game.path()).game);
        if (game.files() != before) {
            EXPECT_TRUE(game.files() == after);
            game.undo();
        }
        EXPECT_TRUE(game.files() == before);
    }
}

INSTANTIATE_TEST_SUITE_P(In, InterruptedWriting, ::testing::Values("TurnFile", "NewTurnFile", "Unpacked"),
                         [](const auto& form) { return form.param; });

/// Killed with the planet's new fuel in place, and the ship's not.
class HalfWritten : public ::testing::Test {
protected:
    static void cut_off(const GameOnDisk& disk) {
        const auto kill = [](std::string_view step) {
            if (step == "replace ship1.dat") {
                throw Killed();
            }
        };
        EXPECT_THROW(disk.prepare(refuelling).write(kill), Killed);
    }

    void SetUp() override { cut_off(game); }
    std::string repair_refusal() const {
        return refusal([&] { repair_replacement(game.path()); });
    }

    const GameOnDisk game{playable_unpacked_folder()};
};

TEST_F(HalfWritten, AKillDuringTheRepairIsRepairedToo) {
    for (std::size_t step = 0; step < 7; ++step) {
        const GameOnDisk disk(playable_unpacked_folder());
        cut_off(disk);
        EXPECT_THROW(repair_replacement(disk.path(), killing_at(step)), Killed);
        EXPECT_EQ(repair_replacement(disk.path()), Repair::RestoredOld);
        EXPECT_TRUE(disk.files() == playable_unpacked_folder());
    }
}

TEST_F(HalfWritten, TheRepairSparesAnotherProgramsWork) {
    replace_file(game.path() / "gen1.dat", "a client's");
    const FileSet mixed = game.files();
    EXPECT_THAT(repair_refusal(), HasSubstr("another program has changed the files"));
    EXPECT_TRUE(game.files() == mixed);

    SampleGame next = small_game();
    ++next.turn;
    next.ships[0].fuel = next.planets[0].fuel = 1;
    write_files(game.path(), playable_unpacked_folder(next));
    EXPECT_EQ(repair_replacement(game.path()), Repair::Superseded);
    EXPECT_TRUE(game.files() == playable_unpacked_folder(next));
}

TEST_F(HalfWritten, TheRepairNeedsItsBackups) {
    fs::remove_all(game.path() / backups_name);
    EXPECT_THAT(repair_refusal(), HasSubstr("backup is missing or damaged"));
}

TEST_F(HalfWritten, AJournalCannotNameOtherFiles) {
    for (const std::string& text :
         {std::string("{"), write_journal({"..", {{"ship1.dat"}}}),
          write_journal({"turn10-1", {{"../player1.rst"}}}), write_journal({"turn10-1", {{"notes.txt"}}})}) {
        replace_file(game.path() / journal_name, text);
        EXPECT_THAT(repair_refusal(), HasSubstr("damaged"));
    }
}

TEST_F(HalfWritten, IsLeftAloneWhileItsWriterLives) {
    const FolderLock writer(game.path());
    EXPECT_THAT(repair_refusal(), HasSubstr("another Warpline is writing"));
}

} // namespace
} // namespace warpline::testing
