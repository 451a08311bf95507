#include <iostream>
#include <warpline/movement.hpp>

int main() {
    using namespace warpline;
    const Flight flight{.fuel_factor = standard_fuel_factor(9, Warp{9}),
                        .warp = {9},
                        .mass = 370_kt,
                        .fuel = 3_kt,
                        .waypoint = {81, 0}};
    const Move move = predict_move(Host::THost, flight);
    std::cout << "needs " << move.needed.value << " kt and gets " << move.step.dx << " ly\n";
}
