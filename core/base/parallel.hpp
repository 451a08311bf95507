#pragma once

#include <cstddef>
#include <functional>

namespace warpline {

inline constexpr unsigned most_workers = 8;

/// Calls `work(index, worker)` for each index below `count`, on the processor's cores. The results must not
/// depend on which worker gets an index. A program links one of the two definitions in base/workers.
void in_parallel(std::size_t count, const std::function<void(std::size_t index, unsigned worker)>& work);

} // namespace warpline
