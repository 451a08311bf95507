#pragma once

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/range.hpp"
#include "game/game.hpp"

#include <algorithm>
#include <string>
#include <vector>

// What the readers of all game formats do with lists of records.
namespace warpline {

using Warnings = std::vector<std::string>;

/// The values that the rules can work with.
namespace valid {
inline constexpr Range id{1, limits::id};
inline constexpr Range id_or_none{0, limits::id};
inline constexpr Range amount{0, limits::mass};
inline constexpr Range coordinate{-limits::coordinate, limits::coordinate};
inline constexpr Range radius{0, limits::radius};
inline constexpr Range warp{0, limits::warp};
inline constexpr Range damage{0, limits::damage};
inline constexpr Range fuel_factor{0, limits::fuel_factor};
inline constexpr Range part_count{0, 100};
inline constexpr Range tech{0, 20};
inline constexpr Range percent{0, 100};
inline constexpr Range heading{0, 360};
inline constexpr Range voltage{0, 10'000};
inline constexpr Range temperature{0, 1'000'000};
inline constexpr Range squared_radius{0, limits::radius* limits::radius};
inline constexpr Range map_side{10, limits::coordinate};
} // namespace valid

/// Runs a step that the game can do without. If its input is bad, warns and returns false.
template <typename Step>
bool attempt(Warnings& warnings, std::string_view consequence, const Step& step) {
    try {
        step();
        return true;
    } catch (const InputError& error) {
        warnings.push_back(fmt::format("{}; {}", error.what(), consequence));
        return false;
    }
}

/// Calls `read` on each record. Those it rejects are left out, and the first few are named in warnings.
template <typename Records, typename Read>
void each_record(const Records& records, Warnings& warnings, const Read& read) {
    constexpr int most_named = 3;
    int bad = 0;
    for (const auto& record : records) {
        try {
            read(record);
        } catch (const InputError& error) {
            if (++bad <= most_named) {
                warnings.push_back(fmt::format("{}; left out", error.what()));
            } else if (bad > limits::bad_records) {
                reject("{}; more than {} records are unusable", error.what(), limits::bad_records);
            }
        }
    }
    if (bad > most_named) {
        warnings.back() += fmt::format(", as are {} more", bad - most_named);
    }
}

/// Sorts by `key`. Of several reports of one thing, the last counts.
template <typename Item, typename Key>
void keep_latest(std::vector<Item>& items, const Key& key) {
    std::map<decltype(key(items.front())), std::size_t> latest;
    for (std::size_t i = 0; i < items.size(); ++i) {
        latest[key(items[i])] = i;
    }
    std::vector<Item> kept;
    kept.reserve(latest.size());
    for (const auto& entry : latest) {
        kept.push_back(std::move(items[entry.second]));
    }
    items = std::move(kept);
}

template <typename Item>
void sort_by_id(std::vector<Item>& items) {
    keep_latest(items, [](const Item& item) { return item.id; });
}

/// What `read` makes of each usable record, sorted by id.
template <typename Records, typename Read>
auto read_list(const Records& records, Warnings& warnings, const Read& read) {
    std::vector<decltype(read(*records.begin()))> items;
    each_record(records, warnings, [&](const auto& record) { items.push_back(read(record)); });
    sort_by_id(items);
    return items;
}

/// Makes estimates of the ships that the thing could have touched.
void note_absurd_object(Game& game, std::string_view what, std::optional<Position> centre);
void note_absurd_setting(Game& game, std::string_view name);

/// Unless the table of features has it as played or harmless.
void note_if_unplayed(Game& game, Feature feature);

/// As `each_record`, for things on the map. `centre_of` need not trust the record.
template <typename Records, typename Centre, typename Read>
void each_map_object(const Records& records, Game& game, std::string_view what, const Centre& centre_of,
                     const Read& read) {
    each_record(records, game.warnings, [&](const auto& record) {
        try {
            read(record);
        } catch (const InputError&) {
            std::optional<Position> centre;
            Warnings given_already;
            attempt(given_already, "", [&] { centre = centre_of(record); });
            note_absurd_object(game, what, centre);
            throw;
        }
    });
}

/// Sorts the minefields and what is in the sky, and drops those that are reported as gone.
void tidy_map_objects(Game& game);

/// Nothing if an amount is negative, which means unknown.
std::optional<Stock> known_stock(int fuel, int tritanium, int duranium, int molybdenum, int supplies,
                                 int clans, int money);

/// From the order numbers of a starbase's record.
Starbase starbase_with_orders(int mission, int yard_order, int ship_in_yard);

/// A contact's warp and heading, where they are known.
void set_course(Contact& contact, int warp, int heading);

/// A planet of which only the place is known.
Planet unnamed_planet(int id, Position position);

} // namespace warpline
