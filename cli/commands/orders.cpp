#include "commands/orders.hpp"

#include "answers/orders.hpp"
#include "base/error.hpp"
#include "base/paths.hpp"
#include "commands/opening.hpp"
#include "commands/plan_output.hpp"
#include "disk/disk.hpp"
#include "io/held_signals.hpp"
#include "io/json_output.hpp"
#include "storage/order_writing.hpp"
#include "storage/plan_saving.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

std::vector<std::string> shown_paths(const std::vector<std::filesystem::path>& paths) {
    std::vector<std::string> texts(paths.size());
    std::transform(paths.begin(), paths.end(), texts.begin(), shown);
    return texts;
}

void print_written(const Console& console, const Replaced& replaced, bool has_conflicts) {
    if (replaced.written.empty()) {
        console.line("{}", has_conflicts ? "\nNothing was written."
                                         : "Nothing was written: the game has these orders already.");
        return;
    }
    console.line("\nWritten:");
    console.lines(shown_paths(replaced.written), "  ");
    console.line("{}--undo takes this back.",
                 replaced.backups.empty() ? ""
                                          : fmt::format("The old files are in {}. ",
                                                        shown(replaced.backups.front().parent_path())));
}

/// One run of the command, and the warnings that it has given.
class OrdersRun {
public:
    OrdersRun(const OrdersOptions& options, const Console& console)
        : options_(options), console_(console), as_read_(named_plan(options.game)) {
        if (const auto repair = options.write || options.undo ? repair_orders(as_read_.game) : std::nullopt) {
            warn({*repair});
        }
        fitted_ = opened_plan(options.game);
    }

    void list_or_write() {
        const Game& game = fitted_.game;
        const World world(with_plan(game, fitted_.plan));
        const OrdersReply reply = answer(world, OrdersQuestion{}, fitted_.plan, game);
        warn(reply.warnings);
        Json json = checklist_json(reply);
        std::optional<Replaced> replaced;
        if (options_.write) {
            const OrderWriting writing(game, fitted_.plan);
            replaced = writing.write();
            warn(writing.notes());
            finish(*replaced, fitted_.plan, json);
        }
        if (!print_as_json(json)) {
            print_checklist(console_, reply);
            if (replaced) {
                print_written(console_, *replaced, !fitted_.plan.set_aside.empty());
            }
        }
    }

    void undo() {
        warn(fitted_.game.warnings);
        const Replaced replaced = undo_orders(fitted_.game, fitted_.plan);
        Json json{{"player", fitted_.game.player}, {"turn", fitted_.game.turn}};
        finish(replaced, as_after_undo(fitted_.plan), json);
        if (!print_as_json(json)) {
            console_.line("The last writing is undone. These files are as they were before it:");
            console_.lines(shown_paths(replaced.written), "  ");
        }
    }

private:
    void warn(const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            console_.warn(text);
            warnings_.push_back(text);
        }
    }

    /// The plan is saved with the game's new state, by which it tells later what the player has changed.
    void finish(const Replaced& replaced, const Plan& plan, Json& json) {
        json["written"] = shown_paths(replaced.written);
        json["backups"] = shown_paths(replaced.backups);
        warn(notes_on(replaced));
        const std::filesystem::path& path = *options_.game.path;
        if (replaced.written.empty() || !holds_plan(path)) {
            return;
        }
        Warnings failure;
        attempt(failure, "the plan does not know of this change to the game", [&] {
            const HeldSignals held;
            change_plan_file(path, [&](const std::optional<Plan>& on_disk) {
                return joined_with(plan, on_disk.value_or(as_read_), as_read_, path).plan;
            });
        });
        warn(failure);
    }

    bool print_as_json(Json& json) const {
        json["warnings"] = warnings_;
        if (options_.json) {
            print_json(console_, json);
        }
        return options_.json;
    }

    const OrdersOptions& options_;
    const Console& console_;
    Plan as_read_;
    FittedPlan fitted_;
    std::vector<std::string> warnings_;
};

} // namespace

Exit run_orders(const OrdersOptions& options, const Console& console) {
    OrdersRun run(options, console);
    if (options.undo) {
        run.undo();
    } else {
        run.list_or_write();
    }
    return Exit::Answered;
}

} // namespace warpline::cli
