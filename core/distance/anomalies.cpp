#include "distance/anomalies.hpp"

#include "distance/isqrt.hpp"

namespace warpline {

std::vector<Offset> find_anomalies(int size, const std::function<LightYears(Offset)>& distance) {
    std::vector<Offset> found;
    for (int dy = 0; dy < size; ++dy) {
        for (int dx = 0; dx < size; ++dx) {
            // An error in the last bit can only cross a whole number when the root is one.
            const LightYears exact = exact_distance({dx, dy});
            if (squared_length({exact.value, 0}) == squared_length({dx, dy}) && distance({dx, dy}) < exact) {
                found.push_back({dx, dy});
            }
        }
    }
    return found;
}

} // namespace warpline
