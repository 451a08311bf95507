#include "storage/plan_saving.hpp"

#include "base/error.hpp"
#include "disk/disk.hpp"
#include "disk/platform.hpp"
#include "formats/plans/plan_file.hpp"
#include "plans/merging.hpp"
#include "storage/folder_copy.hpp"
#include "storage/output_file.hpp"

#include <chrono>
#include <memory>
#include <thread>

namespace warpline {
namespace {

namespace fs = std::filesystem;

bool has_content(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) && fs::file_size(path, unknown) > 0;
}

std::unique_ptr<FolderLock> wait_for_lock(const fs::path& folder) {
    using namespace std::chrono_literals;
    for (auto waited = 0ms; waited < 60s; waited += 20ms) {
        if (auto lock = std::make_unique<FolderLock>(folder); !lock->is_taken_by_another()) {
            return lock;
        }
        std::this_thread::sleep_for(20ms);
    }
    reject("{}: another Warpline has been writing there for a minute", shown(folder));
}

/// A plan before version 3 knows its game only by the path.
void learn_identity(Plan& plan, const GameSource& named) {
    const GameSource& source = plan.game;
    std::error_code unknown;
    if (source.kind == GameSource::Kind::Files && !source.identity &&
        !fs::equivalent(source.path, named.path, unknown)) {
        plan.game.identity = identity_of(load_game(source.path, load_options_of(source)));
    }
}

/// Orders would go into another folder than the plan's own, unnoticed. A plan may move on to a later turn's
/// file.
void check_same_files(const GameSource& saved, const FittedPlan& named) {
    const auto folder_for = [](const GameSource& source) { return game_folder_at(source.path); };
    std::error_code unknown;
    if (saved.kind != GameSource::Kind::Files || named.game.host.kind == Host::Nu || zip_behind(saved.path) ||
        fs::equivalent(folder_for(saved), folder_for(named.plan.game), unknown)) {
        return;
    }
    Warnings gone;
    int turn = 0;
    if (attempt(gone, "", [&] { turn = load_game(saved.path, load_options_of(saved)).turn; }) &&
        turn >= named.game.turn) {
        reject("the plan is for the copy of this game in {}: name that, or the plan itself",
               shown(folder_for(saved)));
    }
}

} // namespace

std::optional<Plan> plan_to_save_onto(const fs::path& path) {
    check_output(path, OutputKind::Plan);
    if (is_device_or_pipe(path) || (has_content(path) && !holds_plan(path))) {
        reject("{}: will not write over a file that is not a plan: choose another name", shown(path));
    }
    return has_content(path) ? std::optional(plan_at(path)) : std::nullopt;
}

FittedPlan joined_with(Plan ours, Plan theirs, std::optional<Plan> base, const fs::path& path) {
    if (ours.game.spec_dir.empty()) {
        ours.game.spec_dir = theirs.game.spec_dir;
    }
    if (ours.game.charset == GameSource{}.charset) {
        ours.game.charset = theirs.game.charset;
    }
    FittedPlan fitted = load_with_game(std::move(ours));
    try {
        if (theirs.game.kind != fitted.plan.game.kind) {
            reject("the plan is for another game");
        }
        learn_identity(theirs, fitted.plan.game);
        const std::vector<Refit> refits = fit_plan(theirs, fitted.game);
        if (base) {
            fit_plan(*base, fitted.game);
        } else {
            fitted.refits.insert(fitted.refits.end(), refits.begin(), refits.end());
            check_same_files(theirs.game, fitted);
        }
        fitted.plan = merged(base.value_or(Plan{}), std::move(fitted.plan), theirs, fitted.game);
    } catch (const InputError& error) {
        reject("{}: {}", shown(path), error.what());
    }
    return fitted;
}

std::string change_plan_file(const fs::path& path, const std::function<Plan(std::optional<Plan>)>& change) {
    const auto lock = wait_for_lock(folder_of(link_chain(path).back()));
    const Plan plan = change(plan_to_save_onto(path));
    check_output(path, OutputKind::Plan, {plan.game.path, plan.game.spec_dir});
    std::string bytes = plan_file_at(path, plan);
    if (bytes.size() > largest_plan_bytes) {
        reject("{}: the plan would be larger than the limit of {} bytes", shown(path), largest_plan_bytes);
    }
    if (has_content(path)) {
        const std::string old_bytes = read_file(path, largest_plan_bytes);
        if (old_bytes == bytes) {
            return bytes;
        }
        const fs::path previous = previous_version_of(path);
        if (has_content(previous) && !holds_plan(previous)) {
            reject("{}: is not a plan, and is in the way of the plan's previous version", shown(previous));
        }
        replace_file(previous, old_bytes, path);
    }
    replace_file(path, bytes);
    return bytes;
}

fs::path previous_version_of(const fs::path& path) {
    return fs::path(path) += ".bak";
}

} // namespace warpline
