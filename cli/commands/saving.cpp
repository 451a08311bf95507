#include "commands/saving.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "commands/opening.hpp"
#include "disk/disk.hpp"
#include "io/held_signals.hpp"
#include "plans/checklist.hpp"
#include "storage/plan_saving.hpp"
#include "text/checklist_words.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <ostream>
#include <vector>

#include <fmt/core.h>

namespace warpline::cli {
namespace {

/// Says at once what `orders` would object to.
void warn_of_snags(const FittedPlan& fitted, const Console& console) {
    const Plan& plan = fitted.plan;
    const Checklist list = checklist_of(fitted.game, plan, World(with_plan(fitted.game, plan)));
    for (const auto* snags : {&list.obstacles, &list.cautions}) {
        for (const std::string& text :
             snag_texts(plan.game.kind != GameSource::Kind::None ? *snags : std::vector<Snag>())) {
            console.warn("in the plan, " + text);
        }
    }
}

} // namespace

void check_plan_to_save(const GameOptions& options) {
    if (!options.save) {
        return;
    }
    if (names_standard_output(*options.save)) {
        reject("--save: a plan needs a file of its own");
    }
    check_output(*options.save, OutputKind::Plan, {options.table.value_or("")});
    plan_to_save_onto(*options.save);
}

Console ready_to_save(const Console& console, const OptionalPath& file, const GameOptions& inputs,
                      OutputKind kind) {
    if (file && names_standard_output(*file)) {
        return console.with_file_on_output();
    }
    if (file) {
        check_output(*file, kind,
                     {inputs.path.value_or(""), inputs.table.value_or(""), inputs.spec_dir.value_or("")});
    }
    return console;
}

FittedPlan add_to_plan(const GameOptions& options, const Console& console,
                       const std::function<std::string(FittedPlan&)>& add) {
    const std::filesystem::path file = options.save.value_or("");
    FittedPlan fitted;
    std::string added;
    {
        std::optional<HeldSignals> held; // only once the work is done, and the file is being written
        change_plan_file(file, [&](const std::optional<Plan>&) {
            fitted = opened_plan(options);
            if (options.host) {
                fitted.plan.host = options.host == fitted.game.host.kind ? std::nullopt : options.host;
            }
            const std::map<int, SetAside> aside_before = fitted.plan.set_aside;
            added = add(fitted);
            for (const auto& [id, aside] : fitted.plan.set_aside) {
                added += aside_before.contains(id)
                             ? ""
                             : fmt::format(", which sets aside the route of ship {},", id);
            }
            held.emplace();
            return fitted.plan;
        });
    }
    console.err << fmt::format("Saved {} in {}.\n", added, shown(file));
    warn_of_snags(fitted, console);
    return fitted;
}

} // namespace warpline::cli
