#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace gridpath {

/// Zero-filled memory. A large block costs nothing until it is touched, and then comes in huge pages.
void* allocate_zeroed(std::size_t bytes);
void release_zeroed(void* block, std::size_t bytes) noexcept;

template <class T> struct ZeroedAllocator {
    using value_type = T;

    ZeroedAllocator() = default;
    template <class U> explicit ZeroedAllocator(const ZeroedAllocator<U>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocate_zeroed(count * sizeof(T))); }
    void deallocate(T* block, std::size_t count) noexcept { release_zeroed(block, count * sizeof(T)); }

    template <class U, class... Args> void construct(U* place, Args&&... args) {
        if constexpr (sizeof...(Args) > 0) {
            ::new (place) U(std::forward<Args>(args)...);
        }
    }

    friend bool operator==(ZeroedAllocator, ZeroedAllocator) = default;
};

/// A vector for map-sized arrays of plain values. Elements made without a value are not written:
/// they are zero in fresh memory, and keep their old value where the vector shrank and grew again.
template <class T> using BigVector = std::vector<T, ZeroedAllocator<T>>;

} // namespace gridpath
