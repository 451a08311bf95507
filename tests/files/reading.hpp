#pragma once

#include "base/error.hpp"
#include "storage/load_game.hpp"
#include "support/classic_files.hpp"
#include "support/game_faults.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

inline constexpr const char* plain_pconfig = "AllowAlchemy = Yes\n";

/// Writes `files` to a folder, and opens `named` or else the folder.
inline Game load_files(const FileSet& files, const LoadOptions& options = {}, const std::string& named = "") {
    const ScratchFolder scratch;
    write_files(scratch.path(), files);
    Game game = load_game(named.empty() ? scratch.path() : scratch.path() / named, options);
    EXPECT_EQ(game_fault(game), "");
    return game;
}

/// The message with which `load` is refused.
template <typename Load>
std::string refusal(const Load& load) {
    try {
        load();
    } catch (const InputError& error) {
        return error.what();
    }
    return "not refused";
}

inline std::string refusal_of(const FileSet& files, const LoadOptions& options = {},
                              const std::string& named = "") {
    return refusal([&] { load_files(files, options, named); });
}

/// The small game as a result with its map, and `more`.
inline Game load_small_game(const FileSet& more, const LoadOptions& options = {}) {
    return load_files(with_files(classic_folder(small_game()), more), options);
}

template <typename Item>
Item item(const std::vector<Item>& items, int id) {
    const Item* found = find_id(items, id);
    if (found == nullptr) {
        throw std::out_of_range("no item has the id " + std::to_string(id));
    }
    return *found;
}

template <typename Item>
std::vector<int> ids(const std::vector<Item>& items) {
    std::vector<int> found(items.size());
    std::transform(items.begin(), items.end(), found.begin(), [](const Item& one) { return one.id; });
    return found;
}

/// All but the player's ships, a line each.
inline std::string surroundings(const Game& game) {
    const auto at = [](Position p) { return fmt::format("{}/{}", p.x, p.y); };
    std::string text;
    for (const Contact& c : game.contacts) {
        text += fmt::format("contact {} {} of {} at {}, {} kt, hull {}, warp {}, heading {}\n", c.id, c.name,
                            c.owner, at(c.position), c.mass.value, c.hull_id.value_or(-1),
                            c.warp.value_or(Warp{-1}).value, c.heading.value_or(-1));
    }
    for (const Planet& p : game.planets) {
        text += fmt::format("planet {} {} of {} at {}", p.id, p.name, p.owner, at(p.position));
        text += p.surface
                    ? fmt::format(", {} fuel, {} supplies", p.surface->fuel.value, p.surface->supplies.value)
                    : "";
        text += p.base ? fmt::format(", base{}\n", p.base->refuels ? " refuels" : "") : "\n";
    }
    for (const Minefield& m : game.minefields) {
        text += fmt::format("{} {} of {} at {}, radius {}{}\n", m.web ? "web" : "mines", m.id, m.owner,
                            at(m.centre), m.radius.value, m.hostile ? ", hostile" : "");
    }
    for (const Storm& s : game.sky.storms) {
        text += fmt::format("storm {} at {}, radius {}, {} V, warp {}, heading {}\n", s.id, at(s.centre),
                            s.radius.value, s.voltage, s.warp.value, s.heading);
    }
    for (const Wormhole& w : game.sky.wormholes) {
        text += fmt::format("wormhole {} at {}{}\n", w.id, at(w.at), w.exit ? ", to " + at(*w.exit) : "");
    }
    for (const Star& s : game.sky.stars) {
        text += fmt::format("star {} at {}, core {}\n", s.id, at(s.centre), s.core.value);
    }
    for (const auto& [kind, regions] :
         {std::pair("nebula", &game.sky.nebulas), std::pair("disk", &game.sky.debris_disks)}) {
        for (const Region& r : *regions) {
            text += fmt::format("{} {} at {}, radius {}\n", kind, r.id, at(r.centre), r.radius.value);
        }
    }
    return text;
}

inline auto only_warning(const std::string& words) {
    return ElementsAre(HasSubstr(words));
}

} // namespace warpline::testing
