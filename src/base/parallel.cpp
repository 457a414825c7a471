#include "base/parallel.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <atomic>

#include <thread>

namespace gridpath {

#ifdef __linux__

int available_cores() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

/// Linux may queue a new thread behind its busy parent for milliseconds, which is longer than many a whole job.
/// Barring it from this core for a moment moves it to another. It must not have ended.
static void move_off_this_core(std::thread& thread) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cpu_set_t others = allowed;
        CPU_CLR(sched_getcpu(), &others);
        pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
        pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
    }
}

#else

int available_cores() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }
static void move_off_this_core(std::thread& /*thread*/) {}

#endif

void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t, int)>& task) {
    std::atomic<std::size_t> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto work = [&](int worker) {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                task(index, worker);
            }
        } catch (...) {
            next = count;
            if (!failed.test_and_set()) {
                failure = std::current_exception();
            }
        }
    };
    std::atomic<bool> all_placed = false;
    std::vector<std::thread> helpers;
    helpers.reserve(jobs);
    try {
        for (int worker = 1; worker < jobs && static_cast<std::size_t>(worker) < count; ++worker) {
            move_off_this_core(helpers.emplace_back([&, worker] {
                work(worker);
                all_placed.wait(false);
            }));
        }
    } catch (const std::exception&) {
        // The threads that did start share all the work.
    }
    all_placed = true;
    all_placed.notify_all();
    work(0);
    for (std::thread& helper : helpers) {
        helper.join();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace gridpath
