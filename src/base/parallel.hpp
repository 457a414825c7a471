#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

namespace gridpath {

/// The cores that this process may use.
int available_cores();

/// Calls `task(index, worker)` once for each index below `count`, starting them in order, on up to `jobs` threads.
/// `worker` is below `jobs`, and never in use twice at once. The first exception stops the rest and is rethrown.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t, int)>& task);

/// As parallel_for, handing each value of `produce(index, worker)` to `consume` in order of index, one at a time.
/// Only a few values for each thread wait for their turn.
template <class Produce, class Consume>
void parallel_in_order(std::size_t count, int jobs, Produce produce, Consume consume) {
    std::vector<std::optional<decltype(produce(count, jobs))>> waiting(static_cast<std::size_t>(jobs) * 16);
    std::mutex mutex;
    std::condition_variable progress;
    std::size_t next = 0;
    bool consuming = false;
    bool failed = false;
    const auto run = [&](std::size_t index, int worker) {
        auto value = produce(index, worker);
        std::unique_lock lock(mutex);
        progress.wait(lock, [&] { return failed || index < next + waiting.size(); });
        if (failed) {
            return;
        }
        waiting[index % waiting.size()] = std::move(value);
        while (!consuming && waiting[next % waiting.size()]) {
            auto ready = std::move(*waiting[next % waiting.size()]);
            waiting[next++ % waiting.size()].reset();
            consuming = true;
            lock.unlock();
            progress.notify_all();
            consume(std::move(ready));
            lock.lock();
            consuming = false;
        }
    };
    parallel_for(count, jobs, [&](std::size_t index, int worker) {
        try {
            run(index, worker);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failed = true;
            progress.notify_all();
            throw;
        }
    });
}

} // namespace gridpath
