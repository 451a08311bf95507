// The rules again, as the formulas are written on paper: real numbers, and no integer rearrangements.
#include "base/limits.hpp"
#include "distance/emulation.hpp"
#include "rules/movement.hpp"
#include "support/dice.hpp"
#include "support/printing.hpp"

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <gtest/gtest.h>

namespace warpline {
namespace {

using Real =
    boost::multiprecision::number<boost::multiprecision::cpp_bin_float<50>, boost::multiprecision::et_off>;

/// Far below any true gap, and far above the rounding of 50 digits: it makes exact ties behave as ties.
Real hair() {
    return {1e-35};
}
int whole(const Real& x) {
    return floor(x + hair()).convert_to<int>();
}
int nearest(const Real& x) {
    return whole(x + 0.5);
}
int with_sign_of(int side, int size) {
    return side < 0 ? -size : size;
}

int ernd(const Real& x) {
    const int up = nearest(x);
    return abs(up - x - 0.5) < hair() && up % 2 == 1 ? up - 1 : up;
}

class SlowModel {
public:
    SlowModel(Host host, const Flight& flight)
        : host_(host), flight_(flight), s_(sqrt(Real(squared_length(flight.waypoint)))),
          w_(flight.warp.value * flight.warp.value * (flight.gravitonic ? 2 : 1)), m_(flight.mass.value),
          t_(flight.fuel > 0_kt ? flight.towed.value : 0) {}

    Move move() const {
        const int n = host_ == Host::PHostAccurate
                          ? nearest((m_ + t_) * (1 - exp(-flight_.fuel_factor * flown() / (100'000 * w_))))
                          : cost(billed());
        const int f = flight_.fuel.value;
        const bool creeps = f == 0 && (host_ == Host::PHost || host_ == Host::PHostAccurate);
        return {step(creeps ? Real(1) : n > f ? short_reach(f, n) : Real(w_)), {n}, {std::max(0, f - n)}};
    }

private:
    Real flown() const { return s_ < w_ ? s_ : Real(w_); }

    int billed() const {
        static const auto host_distance = distance_function(Arithmetic::Emulated);
        return std::min(w_, host_ == Host::THost && s_ <= 168 ? host_distance(flight_.waypoint).value
                                                              : whole(s_));
    }

    int cost(int distance) const {
        const int tens = host_ == Host::THost   ? m_ / 10 + t_ / 10
                         : host_ == Host::PHost ? ernd(Real(m_ + t_) / 10)
                                                : (m_ + t_) / 10;
        return whole(Real(flight_.fuel_factor) * tens * distance / (10'000 * w_));
    }

    Real short_reach(int f, int n) const {
        if (host_ == Host::THost) {
            return ernd(Real(w_) * f / n);
        }
        if (host_ == Host::PHost) {
            int k = 0;
            while (cost(k) <= f) {
                ++k;
            }
            return k;
        }
        return host_ == Host::Nu
                   ? flown() * f / n
                   : Real(100'000) * w_ / flight_.fuel_factor * log(Real(m_ + t_) / (m_ + t_ - f));
    }

    Offset step(const Real& reach) const {
        const auto [x, y] = flight_.waypoint;
        if (s_ <= reach + hair()) {
            return flight_.waypoint;
        }
        if (host_ == Host::PHost || host_ == Host::PHostAccurate) {
            const auto away = [&](int side) {
                return with_sign_of(side, -whole(-reach * std::abs(side) / s_));
            };
            return {away(x), away(y)};
        }
        const auto round = [](const Real& signed_value) {
            return signed_value >= 0 ? nearest(signed_value) : -nearest(-signed_value);
        };
        const bool upright = std::abs(y) > std::abs(x);
        const int longer = upright ? y : x;
        const int along = round(reach * longer / s_);
        const int across = round(Real(std::abs(along)) * (upright ? x : y) / std::abs(longer));
        return upright ? Offset{across, along} : Offset{along, across};
    }

    Host host_;
    Flight flight_;
    Real s_;
    int w_;
    int m_;
    int t_;
};

void expect_agreement(Host host, const Flight& flight) {
    const Move quick = predict_move(host, flight);
    const Move slow = SlowModel(host, flight).move();
    ASSERT_EQ(std::tuple(quick.step, quick.needed, quick.fuel_left),
              std::tuple(slow.step, slow.needed, slow.fuel_left))
        << host_key(host) << " factor " << flight.fuel_factor << " warp " << flight.warp.value << " mass "
        << flight.mass.value << " fuel " << flight.fuel.value << " towing " << flight.towed.value << " to "
        << flight.waypoint.dx << ',' << flight.waypoint.dy;
}

TEST(SlowModel, AgreesOnOrdinaryFlights) {
    testing::Dice dice(7);
    for (int i = 0; i < 4'000 && !HasFailure(); ++i) {
        expect_agreement(all_hosts[i % 4], dice.flight());
    }
}

TEST(SlowModel, AgreesAtTheLimits) {
    testing::Dice dice(8);
    for (int i = 0; i < 600 && !HasFailure(); ++i) {
        Flight flight = dice.flight();
        flight.fuel_factor = dice.between(1, dice.one_in(2) ? limits::fuel_factor : 100'000);
        flight.mass = dice.mass(1, limits::mass);
        flight.fuel = dice.mass(0, flight.mass.value);
        flight.towed = dice.mass(0, limits::mass);
        flight.waypoint = dice.offset(limits::coordinate);
        expect_agreement(all_hosts[i % 4], flight);
    }
}

} // namespace
} // namespace warpline
