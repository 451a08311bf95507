// The fleet is played once, and each own planet's fuel is noted at the start of each turn. Ships that load by
// a course, or that fly on with what they beam up or get from a base, count on that fuel. Whatever is left
// after each of them is slack, and a new claim may take the least slack from its own turn on.

#include "trips/account.hpp"

#include "base/bisection.hpp"
#include "trips/trip.hpp"
#include "trips/ventures.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

#include <algorithm>

namespace warpline {
namespace {

/// Standing orders are followed for this long. A ship on a longer trip keeps all that it has.
constexpr int turns_foreseen = 30;

bool beams_up_fuel(const Ship& ship) {
    return ship.orders.mission == Mission::BeamUpFuel ||
           (ship.orders.mission == Mission::BeamUpGoods &&
            ship.orders.goods_wanted.value_or(Stock{}).fuel > 0_kt);
}

bool is_under_way(const Ship& ship) {
    return ship.orders.warp.value > 0 && (ship.orders.waypoint != ship.position || ship.orders.intercepts());
}

bool tows(const Ship& tower, const Ship& other) {
    return tower.orders.mission == Mission::Tow && tower.orders.target == other.id;
}

bool ends_well(const Trip& trip) {
    const bool is_parked = trip.how == Trip::End::NeverEnds && trip.turn_count() == 1;
    return (trip.how == Trip::End::Arrived || is_parked) && trip.last().fuel_left > 0_kt;
}

/// Whether a ship still makes the same trip with another amount of fuel, and without beaming any up.
class FuelNeed {
public:
    FuelNeed(const World& world, const Ship& ship)
        : world_(world), party_(world, ship), as_ordered_(predict_trip(world, party_, foreseeable)) {
        if (beams_up_fuel(ship)) {
            party_.leader().orders.set_mission(Mission::Other);
        }
    }

    /// A giver has to get on from the end of its trip, and without the planet that it is at now, which gives
    /// before any ship does.
    static FuelNeed of_giver(const World& world, const FuelAccount& account, const Ship& giver) {
        FuelNeed need(world, giver);
        need.to_be_left_ =
            account.way_on(giver, need.as_ordered_.last().end, {{giver.position, {limits::mass}}}).fuel;
        return need;
    }

    bool is_met_by(Kilotons fuel) {
        party_.leader().fuel = fuel;
        const Trip trip = predict_trip(world_, party_, foreseeable);
        return ends_well(as_ordered_) && ends_well(trip) && trip.last().fuel_left >= to_be_left_ &&
               std::ranges::equal(trip.turns, as_ordered_.turns,
                                  [](const TurnRecord& a, const TurnRecord& b) {
                                      return a.end == b.end && a.events == b.events;
                                  });
    }

    /// `most` if no less will do.
    Kilotons least(Kilotons most) {
        const auto works = [&](Kilotons fuel) { return is_met_by(fuel); };
        return works(most) ? least_that_works(1_kt, most, works) : most;
    }

private:
    static constexpr TripDetail foreseeable{
        .assessed_turns = 0, .most_turns = turns_foreseen, .watches = false};

    const World& world_;
    Party party_;
    Trip as_ordered_;
    Kilotons to_be_left_;
};

/// A ship that takes no fuel from anywhere.
Ship out_of_the_way(Ship ship) {
    set_waypoints(ship, {{ship.position}});
    ship.orders.set_mission(Mission::Other);
    ship.orders.friendly_code = code_for_flying;
    ship.fuel = ship.design.tank;
    return ship;
}

/// What the ship has from `other` by this turn's handovers, or from the planet if that is null.
Kilotons fuel_received(const Ship& ship, const Ship* other) {
    const auto taken = [](const Ship& taker, int from) {
        Kilotons sum;
        for (const Handover& handover : taker.loaded) {
            sum += handover.moves_fuel() && handover.other_ship == from ? handover.amount : 0_kt;
        }
        return sum;
    };
    return other != nullptr ? taken(ship, other->id) - taken(*other, ship.id) : taken(ship, 0);
}

void lower_to(std::optional<Kilotons>& slack, Kilotons amount) {
    slack = std::min(slack.value_or(amount), amount);
}

} // namespace

FuelAccount::FuelAccount(const World& world, const std::set<int>& replanned)
    : world_(world), dependants_(dependants_of(world.game(), replanned)), withheld_(dependants_) {
    withheld_.insert(replanned.begin(), replanned.end());
    for (const Planet& planet : world.game().planets) {
        if (world.game().is_own(&planet)) {
            Place& place = places_[planet.position];
            place.balances = {{planet.surface->fuel}};
            place.least = place.last = goods_in(*planet.surface);
        }
    }
    for (const Ship& ship : world.game().ships) {
        Place& place = places_[ship.position];
        place.berths.push_back({&ship});
        if (dependants_.contains(ship.id)) { // it takes back what it has put down
            place.taken -= std::min(fuel_received(ship, nullptr), 0_kt);
        }
        announce_what_is_not_played(ship);
    }
    for (const auto& [at, opener] : world.chunnel_openers()) {
        chunnel_ends_.insert({opener, chunnel_mate_id(*find_id(world.game().ships, opener))});
    }
    play_the_fleet(withheld_);
    for (auto& [at, place] : places_) {
        allow_for_beaming_up(place, withheld_);
        std::ranges::stable_sort(place.berths, {}, [](const Berth& berth) {
            return std::pair(is_under_way(*berth.ship), -berth.ship->fuel.value);
        });
        if (const Kilotons spare = on_planet(at, limits::trip_turns); spare >= WayOn::stock_of_a_home) {
            homes_[at] = spare;
        }
    }
}

/// A course ends before its last unloading, and only the player's planets are followed through the turns.
void FuelAccount::announce_what_is_not_played(const Ship& ship) {
    for (const Commodity good : ship.drop.planet != 0 && !has_planet_at(ship.position)
                                    ? std::span(commodities)
                                    : std::span<const Commodity>()) {
        announce(ship.position, good, goods_in(ship.drop)[good]);
    }
    if (ship.run() == nullptr || withheld_.contains(ship.id)) {
        return;
    }
    for (const Call& call : ship.run()->calls) {
        if (call.turn > 0 && (!has_planet_at(call.at) || call.turn == std::ssize(ship.course->steps))) {
            for (const Commodity good : commodities) {
                // What a base takes as the ship arrives is no longer aboard, and has been played.
                announce(call.at, good, std::clamp(0_kt - call.moved[good], 0_kt, call.aboard[good]));
            }
        }
    }
}

void FuelAccount::play_the_fleet(const std::set<int>& replanned) {
    const std::vector<Ship>& fleet = world_.game().ships;
    const auto may_draw = [this](const Ship& ship) {
        return ship.course || is_gathering(ship.orders.mission) || loads_for_fighters(world_, ship);
    };
    if (!world_.base_orders().refuels && std::ranges::none_of(fleet, may_draw)) {
        return;
    }
    Turn turn(world_, fleet);
    for (const int id : replanned) {
        if (ShipTurn* each = turn.find(id)) {
            each->ship = out_of_the_way(each->ship);
        }
    }
    const auto note_claim = [&](Position at, int index, const auto& slack_of) {
        if (const auto place = places_.find(at); place != places_.end() && !place->second.balances.empty()) {
            std::vector<Balance>& balances = place->second.balances;
            lower_to(balances[index].slack, slack_of(balances));
        }
    };
    const auto note_turn = [&](int played) {
        for (auto& [at, place] : places_) {
            if (!place.balances.empty()) {
                place.last = goods_in(*turn.surface_of(*world_.space().planet_at(at)));
                for (const Commodity good : commodities) {
                    place.least[good] = std::min(place.least[good], place.last[good]);
                }
                const Kilotons left = place.last[Commodity::Fuel];
                steady_from_ = left != place.balances.back().at_start ? played : steady_from_;
                place.balances.push_back({left});
            }
        }
        const auto left_at_the_end = [](const std::vector<Balance>& balances) {
            return balances.back().at_start;
        };
        std::map<Position, Kilotons> to_be_loaded;
        bool has_a_course = false;
        bool is_under_way = false;
        for (const ShipTurn& each : turn.ships()) {
            const bool flies_on =
                each.record.outcome == Outcome::Travelling && each.record.end != each.record.start;
            if (flies_on && each.had(Event::Refuelled)) {
                note_claim(each.record.end, played - 1, left_at_the_end);
            }
            if (flies_on && beams_up_fuel(each.ship) && played > 1) {
                note_claim(each.record.start, played - 1, left_at_the_end);
            }
            for (const Handover& handover : each.ship.orders.handovers) {
                if (handover.moves_fuel() && handover.other_ship == 0) {
                    to_be_loaded[each.ship.position] += handover.amount;
                }
            }
            has_a_course = has_a_course || each.ship.course;
            is_under_way = is_under_way || each.record.end != each.record.start;
        }
        for (const auto& [at, amount] : to_be_loaded) {
            note_claim(at, played, [&, loaded = amount](const auto& balances) {
                return left_at_the_end(balances) - loaded;
            });
        }
        return has_a_course || (is_under_way && played < turns_foreseen);
    };
    play(turn, traced, note_turn);
}

/// Such a ship takes all that it has room for, by rising id, but counts only on what its trip needs.
void FuelAccount::allow_for_beaming_up(Place& place, const std::set<int>& replanned) const {
    Kilotons served_before;
    for (const Berth& berth : place.berths) {
        const Ship& ship = *berth.ship;
        if (place.balances.empty() || !beams_up_fuel(ship) || replanned.contains(ship.id)) {
            continue;
        }
        if (const Kilotons need = FuelNeed(world_, ship).least(ship.design.tank) - ship.fuel; need > 0_kt) {
            lower_to(place.balances.front().slack, place.balances.front().at_start - served_before - need);
        }
        served_before += ship.free_tank();
    }
}

const FuelAccount::Place& FuelAccount::place_at(Position at) const {
    static const Place nothing;
    const auto found = places_.find(at);
    return found != places_.end() ? found->second : nothing;
}

Kilotons FuelAccount::aboard(const Ship& in_game) const {
    Kilotons fuel = in_game.fuel - in_game.fuel_unsettled;
    for (const int id : dependants_) {
        fuel -= fuel_received(in_game, find_id(world_.game().ships, id));
    }
    return fuel;
}

Kilotons FuelAccount::on_planet(Position at, int turn) const {
    const Place& place = place_at(at);
    if (place.balances.empty()) {
        return 0_kt;
    }
    const auto from = place.balances.begin() + std::min<std::ptrdiff_t>(turn, std::ssize(place.balances) - 1);
    Kilotons spare = from->at_start;
    for (auto balance = from; balance != place.balances.end(); ++balance) {
        spare = std::min(spare, balance->slack.value_or(spare));
    }
    return std::max(0_kt, spare - place.taken);
}

Kilotons FuelAccount::spare(Position at, Commodity good, int turn) const {
    const Kilotons staying = good == Commodity::Clans ? 1_kt : 0_kt;
    return good == Commodity::Fuel ? on_planet(at, turn) : std::max(0_kt, place_at(at).least[good] - staying);
}

Kilotons FuelAccount::in_the_end(Position at, Commodity good) const {
    const Place& place = place_at(at);
    const Planet* planet = world_.space().planet_at(at);
    const Goods there =
        has_planet_at(at) || planet == nullptr ? place.last : goods_in(planet->surface.value_or(Stock{}));
    return there[good] + place.coming[good] - (good == Commodity::Fuel ? place.taken : 0_kt);
}

Kilotons FuelAccount::most_on_planet(Position at) const {
    Kilotons most;
    for (int turn = 1; turn <= std::max(1, steady_from_); ++turn) {
        most = std::max(most, on_planet(at, turn));
    }
    return most;
}

Kilotons FuelAccount::always_on_planet(Position at) const {
    const std::vector<Balance>& balances = place_at(at).balances;
    return balances.empty() ? 0_kt : std::ranges::min(balances, {}, &Balance::at_start).at_start;
}

FuelAtHand FuelAccount::at_hand(const Ship& taker) const {
    const Kilotons all{limits::mass};
    return {beams_up_fuel(taker) ? 0_kt : on_planet(taker.position), all - draft_from_ships(taker, all).open};
}

WayOn FuelAccount::way_on(const Ship& ship, Position from, const std::map<Position, Kilotons>& drawn) const {
    std::vector<Position> homes;
    for (const auto& [at, spare] : homes_) {
        if (!drawn.contains(at) || spare - drawn.at(at) >= WayOn::stock_of_a_home) {
            homes.push_back(at);
        }
    }
    return way_on_to_one_of(std::move(homes), world_, ship, from);
}

FuelAccount::Draft FuelAccount::draft(const Ship& taker, Kilotons amount) const {
    if (is_endless()) {
        return {};
    }
    // What a ship beams up cannot be loaded as well.
    const Kilotons from_planet = beams_up_fuel(taker) ? 0_kt : std::min(amount, on_planet(taker.position));
    Draft draft = draft_from_ships(taker, amount - from_planet);
    if (from_planet > 0_kt) {
        draft.handovers.insert(draft.handovers.begin(), {taker.id, Commodity::Fuel, from_planet});
    }
    return draft;
}

FuelAccount::Draft FuelAccount::draft_from_ships(const Ship& taker, Kilotons amount) const {
    Draft draft{.open = amount};
    for (const Berth& berth : place_at(taker.position).berths) {
        const Ship& giver = *berth.ship;
        // A ship that a plan has loaded has what it is meant to have, and a tower would carry what it gave.
        const bool may_give = giver.id != taker.id && is_free(giver) && giver.loaded.empty() &&
                              giver.fuel_unsettled == 0_kt && !tows(giver, taker) && !flies_cloaked(giver) &&
                              !chunnel_ends_.contains(giver.id);
        if (const Kilotons given = may_give && draft.open > 0_kt ? spare_of(berth, draft.open) : 0_kt;
            given > 0_kt) {
            draft.handovers.push_back({taker.id, Commodity::Fuel, given, giver.id});
            draft.open -= given;
        }
    }
    return draft;
}

Kilotons FuelAccount::spare_of(const Berth& berth, Kilotons wanted) const {
    const Ship& giver = *berth.ship;
    if (!berth.spare) {
        const Kilotons most = giver.design.is_armed() ? giver.fuel / 2 : giver.fuel;
        berth.spare = std::min(most, giver.fuel - FuelNeed::of_giver(world_, *this, giver).least(giver.fuel));
    }
    Kilotons more = std::min(wanted, *berth.spare - berth.given);
    if (more > 0_kt) {
        // Fuel is mass, so an amount above the least can fall short.
        for (FuelNeed need = FuelNeed::of_giver(world_, *this, giver);
             more > 0_kt && !need.is_met_by(giver.fuel - berth.given - more);) {
            more -= 1_kt;
        }
    }
    return more;
}

FuelAccount::Draft FuelAccount::draft_unloading(const Ship& giver, Kilotons amount, Takers takers) const {
    if (is_endless()) {
        return {};
    }
    Draft draft{.open = amount};
    const auto hand_to = [&](int taker, Kilotons most) {
        if (const Kilotons given = std::min(draft.open, most); given > 0_kt) {
            draft.handovers.push_back({giver.id, Commodity::Fuel, 0_kt - given, taker});
            draft.open -= given;
        }
    };
    const Place& place = place_at(giver.position);
    const auto may_take = [&](const Ship& ship) { return is_free(ship); };
    for (const Berth& berth : place.berths) {
        if (may_take(*berth.ship)) {
            hand_to(berth.ship->id, fuel_received(giver, berth.ship));
        }
    }
    if (!place.balances.empty()) {
        hand_to(0, amount);
    }
    for (const Berth& berth :
         takers == Takers::IdleShipsToo ? std::span(place.berths) : std::span<const Berth>()) {
        const Ship& ship = *berth.ship;
        // More mass harms no ship that stays where it is, and that nothing tows.
        const auto tows_it = [&](const Berth& other) { return tows(*other.ship, ship); };
        if (may_take(ship) && !is_under_way(ship) && !tows(giver, ship) &&
            fuel_received(giver, &ship) <= 0_kt && std::ranges::none_of(place.berths, tows_it)) {
            hand_to(ship.id, ship.free_tank() + berth.given);
        }
    }
    return draft;
}

void FuelAccount::book(Position at, const std::vector<Handover>& handovers, int turn) {
    for (const Handover& handover : handovers) {
        Place& place = places_.at(at);
        place.booked.emplace_back(handover, turn);
        if (handover.commodity != Commodity::Fuel) {
            place.least[handover.commodity] -= handover.amount;
            place.last[handover.commodity] -= handover.amount;
            continue;
        }
        if (turn > 0 && !place.balances.empty()) {
            // Ships may have beamed fuel up by then, so no draft may count on more than is left in that turn.
            Balance& then = place.balances[std::min<std::size_t>(turn, place.balances.size() - 1)];
            lower_to(then.slack, then.at_start);
        }
        place.taken += handover.other_ship == 0 ? handover.amount : 0_kt;
        for (Berth& berth : place.berths) {
            berth.given += berth.ship->id == handover.other_ship ? handover.amount : 0_kt;
        }
    }
}

void FuelAccount::release(Position at, std::vector<Handover> handovers) {
    for (Handover& handover : handovers) {
        handover.amount = 0_kt - handover.amount;
    }
    book(at, handovers);
}

FuelAccount FuelAccount::without_course_of(int ship) const {
    FuelAccount account(world_, {ship});
    account.withheld_.insert(withheld_.begin(), withheld_.end());
    for (const auto& [at, place] : places_) {
        for (const auto& [handover, turn] : place.booked) {
            account.book(at, {handover}, turn);
        }
    }
    return account;
}

void add_handovers(Ship& ship, const std::vector<Handover>& handovers) {
    ship.orders.handovers.insert(ship.orders.handovers.end(), handovers.begin(), handovers.end());
    if (ship.course) {
        ship.course->steps.front().handovers = ship.orders.handovers;
    }
}

} // namespace warpline
