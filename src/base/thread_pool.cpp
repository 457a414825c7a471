#include "base/thread_pool.hpp"

#include "gridpath/interruption.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <utility>

namespace gridpath {
namespace {

/// Work often comes in rounds that are shorter than a thread takes to fall asleep and wake.
template <class Condition> void await_briefly(Condition condition) {
    const auto until = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    while (!condition() && std::chrono::steady_clock::now() < until) {
        std::this_thread::yield();
    }
}

} // namespace

int available_cores() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

ThreadPool::~ThreadPool() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
        ++round_;
    }
    work_arrived_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

void ThreadPool::start_helpers(std::size_t wanted) {
    if (helpers_.size() >= wanted) {
        return;
    }
    // A thread inherits the signals that are blocked. They are for the program's own threads to handle.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    for (const int fault : {SIGPIPE, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
        sigdelset(&all, fault);
    }
    pthread_sigmask(SIG_BLOCK, &all, &before);
    try {
        while (helpers_.size() < wanted) {
            helpers_.emplace_back([this, worker = static_cast<int>(helpers_.size()) + 1] { help(worker); });
            if (place_helper != nullptr) {
                place_helper(helpers_.back());
            }
        }
    } catch (const std::exception&) {
        // The threads that did start share all the work.
    }
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

void ThreadPool::help(int worker) {
    for (std::size_t round = 0;;) {
        await_briefly([&] { return round_ != round; });
        std::unique_lock lock(mutex_);
        work_arrived_.wait(lock, [&] { return round_ != round; });
        round = round_;
        if (closing_) {
            return;
        }
        if (task_ != nullptr) {
            ++busy_helpers_;
            lock.unlock();
            work(worker);
            lock.lock();
            --busy_helpers_;
            helper_done_.notify_one();
        }
    }
}

void ThreadPool::work(int worker) {
    try {
        for (std::size_t index = next_++; index < count_; index = next_++) {
            (*task_)(index, worker);
            Interruption::poll();
        }
    } catch (...) {
        next_ = count_;
        const std::scoped_lock lock(mutex_);
        if (!failure_) {
            failure_ = std::current_exception();
        }
    }
}

void ThreadPool::for_each(std::size_t count, const Task& task) {
    if (count <= 1 || size_ == 1) {
        for (std::size_t index = 0; index < count; ++index) {
            task(index, 0);
            Interruption::poll();
        }
        return;
    }
    {
        const std::scoped_lock lock(mutex_);
        task_ = &task;
        count_ = count;
        next_ = 0;
        ++round_;
    }
    work_arrived_.notify_all();
    start_helpers(std::min<std::size_t>(size_, count) - 1);
    work(0);
    await_briefly([&] { return busy_helpers_ == 0; });
    std::unique_lock lock(mutex_);
    helper_done_.wait(lock, [&] { return busy_helpers_ == 0; });
    task_ = nullptr;
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

} // namespace gridpath
