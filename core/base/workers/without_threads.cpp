#include "base/parallel.hpp"

namespace warpline {

void in_parallel(std::size_t count, const std::function<void(std::size_t, unsigned)>& work) {
    for (std::size_t index = 0; index < count; ++index) {
        work(index, 0);
    }
}

} // namespace warpline
