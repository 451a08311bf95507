#include "routing/leaps/leaps.hpp"

#include "trips/ventures.hpp"
#include "trips/what_if.hpp"
#include "turn/chunnel.hpp"
#include "turn/missions.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"
#include "turn/wormholes.hpp"

namespace warpline::routing {
namespace {

/// What an end of a chunnel lacks for its part, as far as an own planet below has that to give.
Kilotons top_up_for(const World& world, const FuelAccount& account, const Ship& end, bool opens) {
    const Kilotons lack =
        std::min(end.design.tank, opens ? world.rules().chunnel.least_fuel : 1_kt) - end.fuel;
    return std::clamp(lack, 0_kt, account.on_planet(end.position));
}

/// An end neither moves, nor tows, nor opens a chunnel before its time.
OrderChange standing_by(const World& world, const FuelAccount& account, const Ship& end, bool opens) {
    OrderChange change{end.id, Warp{0}, end.position, std::vector<Position>{}};
    change.more_fuel = top_up_for(world, account, end, opens);
    if (end.orders.has_target()) {
        change.mission = without_intercept(end.orders.intercepts() ? end.orders.mission : Mission::Intercept);
    }
    if (find_id(world.game().ships, chunnel_mate_id(end)) != nullptr || is_ordered_to_explode(world, end)) {
        change.friendly_code = code_for_flying;
    }
    return change;
}

void add_chunnels(const World& world, const FuelAccount& account, const Ship& ship,
                  std::vector<Gate>& gates) {
    const ChunnelRules& rules = world.rules().chunnel;
    const auto add_mates = [&](const Ship& opener, Gate gate) {
        for (const Ship& mate : world.game().ships) {
            // A ship that opens the chunnel itself can fly farther off first.
            const bool is_far_enough =
                gate.kind == Gate::Kind::Opens ||
                squared_length(world.space().way(opener.position, mate.position)) >= rules.least_q;
            if (mate.id != ship.id && mate.id != opener.id && is_chunnel_target(opener, mate) &&
                is_far_enough) {
                gate.exit = mate.position;
                gate.mate = mate.id;
                gates.push_back(gate);
            }
        }
    };
    if (ship.can(Ability::ChunnelSelf)) {
        add_mates(ship, {Gate::Kind::Opens, ship.position});
    }
    for (const Ship& opener : world.game().ships) {
        if (opener.id != ship.id && opener.can(Ability::ChunnelOthers) &&
            opener.fuel + top_up_for(world, account, opener, true) >= rules.least_fuel) {
            add_mates(opener, {.kind = Gate::Kind::Rides, .entrance = opener.position, .opener = opener.id});
        }
    }
}

void add_wormholes(const World& world, std::vector<Gate>& gates) {
    for (const Wormhole& hole : world.game().sky.wormholes) {
        if (hole.is_entrance && hole.exit) {
            gates.push_back({Gate::Kind::Wormhole, hole.at, world.space().fold(*hole.exit),
                             hole.mass ? entry_radius(world.settings().wormholes, *hole.mass) : 0});
        }
    }
}

/// Gives the gate its ends' orders, and the ships that play its turn.
void man(Gate& gate, const World& world, const FuelAccount& account, const Party& party) {
    for (const int id : {gate.opener, gate.mate}) {
        if (const Ship* end = id != 0 ? find_id(world.game().ships, id) : nullptr) {
            gate.standing_by.push_back(standing_by(world, account, *end, id == gate.opener));
        }
    }
    OrderChanges changes = party.changes();
    changes.insert(changes.end(), gate.standing_by.begin(), gate.standing_by.end());
    if (gate.opener != 0) {
        changes.push_back({.ship = gate.opener, .friendly_code = chunnel_code(gate.mate)});
    }
    Party all(world, party.leader(), std::move(changes),
              dependants_of(world.game(), {party.leader().id, gate.opener, gate.mate}));
    all.take_in(world, {gate.opener, gate.mate});
    gate.company = all.ships();
}

enum class GateTrial { Works, MayWorkFromElsewhere, Fails };

GateTrial try_gate(const World& world, const Gate& gate, Ship ship) {
    ship.fuel = ship.design.tank;
    ship.orders.waypoint = ship.position = gate.entrance;
    ship.orders.later_waypoints.clear();
    ship.orders.warp = {0};
    ship.orders = leaping(world, ship.orders, false, &gate);
    const TurnRecord turn = play_at_gate(world, gate, ship, 0);
    if (turn.events.has(gate.is_chunnel() ? Event::Chunnelled : Event::PassedWormhole)) {
        return GateTrial::Works;
    }
    const Failure* failure = turn.failure_of({Event::ChunnelFailed});
    const bool is_too_near =
        gate.entrance == gate.exit || (failure != nullptr && failure->cause == Failure::Cause::TooNear);
    return gate.kind == Gate::Kind::Opens && is_too_near ? GateTrial::MayWorkFromElsewhere : GateTrial::Fails;
}

/// Puts the gates through the turn, until enough of them work. The rest stay, for the bounds.
void try_gates(const World& world, const FuelAccount& account, const Party& party, std::vector<Gate>& gates) {
    constexpr std::size_t most_chunnels = 6;
    std::set<std::tuple<Gate::Kind, Position, Position>> working;
    std::size_t chunnels = 0;
    std::vector<Gate> kept;
    for (Gate& gate : gates) {
        if (working.contains({gate.kind, gate.entrance, gate.exit})) {
            continue;
        }
        GateTrial trial = GateTrial::MayWorkFromElsewhere;
        if (chunnels < most_chunnels || !gate.is_chunnel()) {
            man(gate, world, account, party);
            trial = try_gate(world, gate, party.leader());
        }
        if (trial == GateTrial::Works) {
            working.emplace(gate.kind, gate.entrance, gate.exit);
            chunnels += gate.is_chunnel() ? 1 : 0;
        }
        if (trial != GateTrial::Fails) {
            kept.push_back(std::move(gate));
        }
    }
    gates = std::move(kept);
}

/// Of gates that are as good, one whose ends stand still and have their fuel comes first.
void sort_by_promise(const World& world, const Ship& ship, Position destination, std::vector<Gate>& gates) {
    const auto trouble_for = [&](int id, bool opens) {
        const Ship* end = find_id(world.game().ships, id);
        if (end == nullptr) {
            return 0;
        }
        const bool is_under_way = end->orders.warp.value > 0 && end->orders.waypoint != end->position;
        return (is_under_way || end->course ? 2 : 0) +
               (opens && end->fuel < world.rules().chunnel.least_fuel ? 1 : 0);
    };
    const auto key = [&](const Gate& gate) {
        return std::pair(length(world.space().way(ship.position, gate.entrance)) +
                             length(world.space().way(gate.exit, destination)),
                         trouble_for(gate.opener, true) + trouble_for(gate.mate, false));
    };
    std::stable_sort(gates.begin(), gates.end(),
                     [&](const Gate& a, const Gate& b) { return key(a) < key(b); });
}

JumpRing jump_ring(const World& world) {
    const JumpRules& rules = world.rules().jump;
    const double outer = std::sqrt(static_cast<double>(rules.exact_to_q));
    const auto& wrap = world.space().wrap();
    const bool meets_itself = wrap && std::min(wrap->width(), wrap->height()) <= 2 * outer + 2;
    return {meets_itself ? 0 : std::sqrt(static_cast<double>(rules.exact_from_q)), outer};
}

} // namespace

Leaps leaps_for(const World& world, const Ship& ship, const Terms& terms, const FuelAccount& account,
                const std::function<bool(const Gate&)>& is_left_out) {
    // A route keeps its tow, and only another ship's chunnel takes that along.
    const Party party = own_course(world, ship, GivesUp::InterceptAndJump);
    const bool tows = party.leader().orders.mission == Mission::Tow;
    const bool jumps = terms.jumps && ship.can(Ability::Hyperdrive) && world.settings().hyperjumps && !tows;
    Leaps leaps{jumps ? jump_ring(world) : JumpRing{}};
    if (!terms.chunnels) {
        return leaps;
    }
    if (world.settings().chunnels) {
        add_chunnels(world, account, ship, leaps.gates);
    }
    if (tows) {
        std::erase_if(leaps.gates, [&](const Gate& gate) {
            return gate.mate == ship.orders.target || (gate.opener != 0 && gate.opener == ship.orders.target);
        });
    } else {
        add_wormholes(world, leaps.gates);
    }
    if (is_left_out) {
        std::erase_if(leaps.gates, is_left_out);
    }
    if (!leaps.gates.empty()) {
        sort_by_promise(world, ship, terms.destination, leaps.gates);
        try_gates(world, account, party, leaps.gates);
    }
    return leaps;
}

Orders leaping(const World& world, Orders orders, bool jumps, const Gate* gate) {
    if (jumps) {
        orders.friendly_code = "HYP";
    }
    if (gate != nullptr && gate->kind == Gate::Kind::Opens) {
        orders.friendly_code = chunnel_code(gate->mate);
    }
    return gate != nullptr && gate->kind == Gate::Kind::Wormhole ? entering_wormhole(world, std::move(orders))
                                                                 : orders;
}

bool is_on_the_ring(const World& world, Offset waypoint) {
    const std::int64_t q = squared_length(waypoint);
    return q >= world.rules().jump.exact_from_q && q <= world.rules().jump.exact_to_q;
}

std::vector<Ship> chunnel_ends(const World& world, const Gate& gate, int turn, const OrderChanges& changes) {
    std::vector<Ship> ends;
    for (const OrderChange& standing_by : gate.standing_by) {
        Ship& end = ends.emplace_back(changed(*find_id(world.game().ships, standing_by.ship), changes));
        const bool opens = end.id == gate.opener;
        Course course{std::vector<Step>(turn + 1, {{Warp{0}, end.position}}),
                      opens && end.can(Ability::ChunnelSelf) ? gate.exit : end.position};
        Step& first = course.steps.front();
        first.friendly_code = standing_by.friendly_code;
        if (standing_by.mission) {
            first.mission = {std::string(mission_key(*standing_by.mission))};
        }
        if (standing_by.more_fuel > 0_kt) {
            first.handovers = {{end.id, Commodity::Fuel, standing_by.more_fuel}};
        }
        if (opens) {
            course.steps.back().friendly_code = chunnel_code(gate.mate);
        }
        set_course(end, std::move(course), world.game());
    }
    return ends;
}

TurnRecord play_at_gate(const World& world, const Gate& gate, const Ship& ship, int turn) {
    Turn played(world, gate.company, {}, turn);
    ShipTurn& leader = *played.find(ship.id);
    if (ShipTurn* towed = ship.orders.mission == Mission::Tow ? played.find(ship.orders.target) : nullptr) {
        if (towed->ship.position != ship.position) {
            towed->ship.orders.waypoint = towed->ship.position = ship.position;
        }
    }
    leader.ship = ship;
    played.play();
    return std::move(leader.record);
}

std::optional<Landing> landing_beyond(const Gate& gate, const TurnRecord& turn) {
    // Without the fuel for a wormhole, the ship comes out anywhere.
    const bool is_astray = std::any_of(turn.dangers.begin(), turn.dangers.end(), [](const Danger& danger) {
        return danger.kind == Danger::Kind::Wormhole && danger.strength > 0;
    });
    const Event sign = gate.is_chunnel() ? Event::Chunnelled : Event::PassedWormhole;
    if (!turn.events.has(sign) || is_astray || (turn.end != gate.exit && !turn.events.has(Event::Pulled)) ||
        (gate.is_chunnel() && turn.end != gate.exit)) {
        return std::nullopt;
    }
    Landing landing = landing_of(turn);
    landing.events.remove(sign);
    return landing;
}

} // namespace warpline::routing
