#include "plans/loading.hpp"

#include <set>

namespace warpline {
namespace {

/// A ship at the place, as loaded so far.
struct Berth {
    Ship ship;
    const ShipEdit* edit = nullptr;
    bool is_set_aside = false;
    bool fixed = false; ///< this and the next: for the commodity in hand
    Kilotons wanted;
};

/// The own ships at one position, and the own planet if there is one.
class Harbour {
public:
    Harbour(const Plan& plan, const std::vector<const Ship*>& ships, const Planet* planet) : planet_(planet) {
        for (const Ship* each : ships) {
            const Ship& ship = *each;
            const Position at = ship.position;
            const auto found = plan.ships.find(ship.id);
            const ShipEdit* edit = found != plan.ships.end() ? &found->second : nullptr;
            if (edit == nullptr || edit->position.value_or(at) == at) {
                berths_.push_back({ship, edit, plan.set_aside.contains(ship.id)});
            }
        }
        for (const Commodity commodity : commodities) {
            for (Berth& berth : berths_) {
                Kilotons& amount = carried(berth.ship, commodity);
                amount = planned(berth, commodity).value_or(amount);
            }
        }
    }

    void settle(const Game& game, Commodity commodity, Loading& loading) {
        commodity_ = commodity;
        Stock surface = planet_ != nullptr ? planet_->surface.value_or(Stock{}) : Stock{};
        stock_ = stocked(surface, commodity);
        for (Berth& berth : berths_) {
            berth.fixed = berth.is_set_aside || planned(berth, commodity).has_value();
            berth.wanted =
                carried(berth.ship, commodity) - carried(*find_id(game.ships, berth.ship.id), commodity);
            unload_by_the_host(berth, loading);
        }
        serve_named(loading);
        pair_off(loading);
        serve_others(loading);
        serve_named(loading); // the planet may have more by now
        for (const Berth& berth : berths_) {
            if (berth.wanted != 0_kt) {
                loading.unsettled.push_back({berth.ship.id, commodity, berth.wanted});
            }
        }
    }

private:
    static std::optional<Kilotons> planned(const Berth& berth, Commodity commodity) {
        return berth.edit != nullptr ? berth.edit->load(commodity) : std::nullopt;
    }

    void unload_by_the_host(Berth& berth, Loading& loading) const {
        if (berth.edit == nullptr || !berth.edit->drop) {
            return;
        }
        const Drop& drop = *berth.edit->drop;
        if (const Kilotons more = goods_in(drop)[commodity_] - goods_in(berth.ship.drop)[commodity_];
            more != 0_kt) {
            berth.wanted += more;
            loading.handovers.push_back({berth.ship.id, commodity_, 0_kt - more, 0, drop.planet, true});
        }
    }

    bool names_partners(const Berth& berth) const {
        return has_deals(berth) || (berth.edit != nullptr && berth.edit->partners.contains(commodity_));
    }

    bool has_deals(const Berth& berth) const {
        return commodity_ == Commodity::Fuel && berth.edit != nullptr && berth.edit->fuel_deals;
    }

    /// Either side may have done its part of a deal already.
    void serve_deals(Berth& berth, Loading& loading) {
        for (Berth& other : berths_) {
            if (const auto deal = berth.edit->fuel_deals->find(other.ship.id);
                deal != berth.edit->fuel_deals->end()) {
                const Kilotons open = deal->second - dealt_[{berth.ship.id, other.ship.id}];
                const Kilotons wanted = std::clamp(berth.wanted, std::min(open, 0_kt), std::max(open, 0_kt));
                const Kilotons moved = deal_with_ship(berth, other, wanted, loading);
                dealt_[{berth.ship.id, other.ship.id}] += moved;
                dealt_[{other.ship.id, berth.ship.id}] -= moved;
            }
        }
        deal_with_planet(berth, loading);
    }

    /// Those that give come first, since others may need what they leave.
    std::vector<Berth*> waiting(bool naming_partners) {
        std::vector<Berth*> found;
        for (Berth& berth : berths_) {
            if (berth.wanted != 0_kt && names_partners(berth) == naming_partners) {
                found.push_back(&berth);
            }
        }
        std::stable_partition(found.begin(), found.end(),
                              [](const Berth* berth) { return berth->wanted < 0_kt; });
        return found;
    }

    void serve_named(Loading& loading) {
        for (Berth* berth : waiting(true)) {
            if (has_deals(*berth)) {
                serve_deals(*berth, loading);
                continue;
            }
            for (const int partner : berth->edit->partners.at(commodity_)) {
                if (partner == ShipEdit::own_planet) {
                    deal_with_planet(*berth, loading);
                }
                for (Berth& other : berths_) {
                    if (other.ship.id == partner) {
                        deal_with_ship(*berth, other, berth->wanted, loading);
                    }
                }
            }
        }
    }

    void pair_off(Loading& loading) {
        const std::vector<Berth*> open = waiting(false);
        for (Berth* taker : open) {
            for (Berth* giver : open) {
                if (taker->wanted > 0_kt) {
                    deal_with_ship(*taker, *giver, taker->wanted, loading);
                }
            }
        }
    }

    void serve_others(Loading& loading) {
        for (Berth* berth : waiting(false)) {
            deal_with_planet(*berth, loading);
            for (Berth& other : berths_) {
                if (!other.fixed) {
                    deal_with_ship(*berth, other, berth->wanted, loading);
                }
            }
        }
    }

    void deal_with_planet(Berth& berth, Loading& loading) {
        const Kilotons moved = std::min(berth.wanted, stock_);
        if (planet_ != nullptr && moved != 0_kt) {
            stock_ -= moved;
            berth.wanted -= moved;
            loading.handovers.push_back({berth.ship.id, commodity_, moved, 0, planet_->id});
        }
    }

    /// A ship whose amount the plan fixes deals only in what it has to.
    Kilotons deal_with_ship(Berth& berth, Berth& other, Kilotons wanted, Loading& loading) {
        const Ship& ship = other.ship;
        const Kilotons spare = other.fixed ? 0_kt - other.wanted : carried(ship, commodity_);
        const Kilotons room = other.fixed ? other.wanted : room_for(ship, commodity_);
        const Kilotons moved = std::clamp(wanted, 0_kt - std::max(room, 0_kt), std::max(spare, 0_kt));
        if (moved == 0_kt) {
            return moved;
        }
        berth.wanted -= moved;
        if (other.fixed) {
            other.wanted += moved;
        } else {
            carried(other.ship, commodity_) -= moved;
        }
        loading.handovers.push_back({berth.ship.id, commodity_, moved, ship.id});
        return moved;
    }

    const Planet* planet_ = nullptr;
    std::vector<Berth> berths_;
    Commodity commodity_ = Commodity::Fuel;
    Kilotons stock_;
    std::map<std::pair<int, int>, Kilotons> dealt_; ///< fuel, by taker and giver
};

bool changes_load(const ShipEdit& edit) {
    return std::any_of(commodities.begin(), commodities.end(),
                       [&](Commodity commodity) { return edit.load(commodity).has_value(); });
}

} // namespace

Loading loading_of(const Game& game, const Plan& plan) {
    std::map<Position, std::pair<std::vector<const Ship*>, const Planet*>> places;
    for (const auto& [id, edit] : plan.ships) {
        if (const Ship* ship = find_id(game.ships, id); ship != nullptr && changes_load(edit)) {
            places.try_emplace(ship->position);
        }
    }
    Loading loading;
    for (const Ship& ship : game.ships) {
        if (const auto place = places.find(ship.position); place != places.end()) {
            place->second.first.push_back(&ship);
        }
    }
    for (const Planet& planet : game.planets) {
        if (const auto place = places.find(planet.position); place != places.end() && game.is_own(&planet)) {
            place->second.second = &planet;
        }
    }
    for (const auto& [at, there] : places) {
        Harbour harbour(plan, there.first, there.second);
        for (const Commodity commodity : commodities) {
            harbour.settle(game, commodity, loading);
        }
    }
    return loading;
}

Kilotons fuel_put_down(const Loading& loading, int ship_id) {
    Kilotons sum;
    for (const Handover& handover : loading.handovers) {
        if (handover.ship == ship_id && handover.moves_fuel() && handover.planet != 0) {
            sum += std::max(0_kt - handover.amount, 0_kt);
        }
    }
    return sum;
}

void settle_partners(Game& game, const Loading& loading) {
    for (const Handover& handover : loading.handovers) {
        Ship* ship = find_id(game.ships, handover.other_ship);
        Planet* planet = find_id(game.planets, handover.planet);
        if (ship != nullptr) {
            carried(*ship, handover.commodity) -= handover.amount;
        } else if (planet != nullptr && planet->surface && !handover.is_pending) {
            stocked(*planet->surface, handover.commodity) -= handover.amount;
        }
    }
}

} // namespace warpline
