#pragma once

#include "values.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace tb {

// Pool owns objects and names them by handle: the slot's generation above its index.
template <class Pointer> class Pool {
public:
    explicit Pool(const char* noun) : noun_(noun) {}

    uint64_t add(Pointer object) {
        if (free_.empty()) {
            free_.push_back(static_cast<uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const uint32_t index = free_.back();
        free_.pop_back();
        slots_[index].object = std::move(object);
        return static_cast<uint64_t>(slots_[index].generation) << 32U | index;
    }

    [[nodiscard]] bool has(uint64_t handle) const {
        const uint32_t index = indexOf(handle);
        return index < slots_.size() && slots_[index].object &&
               slots_[index].generation == handle >> 32U;
    }

    const Pointer& operator[](uint64_t handle) const {
        if (!has(handle)) {
            throw Refusal(TB_STALE,
                          std::string("the ") + noun_ + " was destroyed or never existed");
        }
        return slots_[indexOf(handle)].object;
    }

    void remove(uint64_t handle) {
        (*this)[handle];
        Slot& slot = slots_[indexOf(handle)];
        slot.object = nullptr;
        if (++slot.generation != 0) { // a slot that has used up its generations is retired
            free_.push_back(indexOf(handle));
        }
    }

    template <class Visit> void each(Visit visit) const {
        for (const Slot& slot : slots_) {
            if (slot.object) {
                visit(*slot.object);
            }
        }
    }

    static uint32_t indexOf(uint64_t handle) { return static_cast<uint32_t>(handle); }

private:
    struct Slot {
        Pointer object;
        uint32_t generation = 1;
    };

    const char* noun_;
    std::vector<Slot> slots_;
    std::vector<uint32_t> free_;
};

} // namespace tb
