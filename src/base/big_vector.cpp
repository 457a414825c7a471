#include "base/big_vector.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

namespace gridpath {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;
/// From here on, one huge page is cheaper to fault in than the small pages that it replaces.
constexpr std::size_t large_block = huge_page / 5;

std::size_t whole_pages(std::size_t bytes) { return (bytes + huge_page - 1) / huge_page * huge_page; }

} // namespace

void* allocate_zeroed(std::size_t bytes) {
    if (bytes < large_block) {
        void* block = std::calloc(bytes + 1, 1);
        if (block == nullptr) {
            throw std::bad_alloc();
        }
        return block;
    }
    const std::size_t size = whole_pages(bytes);
    void* mapped = mmap(nullptr, size + huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr): inside the system's macro
        throw std::bad_alloc();
    }
    const auto address = reinterpret_cast<std::uintptr_t>(mapped);
    const std::size_t lead = whole_pages(address) - address;
    char* block = static_cast<char*>(mapped) + lead;
    munmap(mapped, lead);
    munmap(block + size, huge_page - lead);
#ifdef MADV_HUGEPAGE
    madvise(block, size, MADV_HUGEPAGE);
#endif
    return block;
}

void release_zeroed(void* block, std::size_t bytes) noexcept {
    if (bytes < large_block) {
        std::free(block);
    } else {
        munmap(block, whole_pages(bytes));
    }
}

} // namespace gridpath
