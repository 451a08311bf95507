#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace warpline {

void in_parallel(std::size_t count, const std::function<void(std::size_t, unsigned)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&](unsigned worker) {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index, worker);
        }
    };
    const std::size_t workers =
        std::min<std::size_t>({count, most_workers, std::thread::hardware_concurrency()});
    std::vector<std::future<void>> others;
    for (unsigned worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, take_turns, worker));
    }
    take_turns(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace warpline
