#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace gridpath {

/// The cores that this process may use.
int available_cores();

/// The calling thread and helpers, which start when there is first work for them. It serves one call at a time.
class ThreadPool {
public:
    using Task = std::function<void(std::size_t index, int worker)>;

    /// `size` counts the calling thread.
    explicit ThreadPool(int size) : size_(size) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// If set, it is given each helper that has just started. Only the command line sets it, before any pool is made.
    static inline void (*place_helper)(std::thread&) = nullptr;

    [[nodiscard]] int size() const { return size_; }

    /// Calls `task` once for each index below `count`, starting them in order. `worker` is below size(), and never
    /// in use twice at once. The first exception stops the rest and is rethrown.
    void for_each(std::size_t count, const Task& task);

    /// As for_each(), handing each value of `produce(index, worker)` to `consume` in order of index, one at a time.
    /// Only a few values for each thread wait for their turn.
    template <class Produce, class Consume> void in_order(std::size_t count, Produce produce, Consume consume) {
        std::vector<std::optional<decltype(produce(count, size_))>> waiting(static_cast<std::size_t>(size_) * 16);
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
        for_each(count, [&](std::size_t index, int worker) {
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

private:
    void start_helpers(std::size_t wanted);
    void help(int worker);
    void work(int worker);

    int size_;
    std::vector<std::thread> helpers_;
    std::mutex mutex_;
    std::condition_variable work_arrived_;
    std::condition_variable helper_done_;
    /// Null between calls.
    const Task* task_ = nullptr;
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    /// Counts the calls, so that a helper joins each only once.
    std::atomic<std::size_t> round_ = 0;
    std::atomic<int> busy_helpers_ = 0;
    bool closing_ = false;
    std::exception_ptr failure_;
};

} // namespace gridpath
