// Values on their way across the C boundary: checked coming in, copied going out.
#pragma once

#include "cbullet.h"

#include <LinearMath/btTransform.h>

#include <cstddef>
#include <stdexcept>
#include <string>

static_assert(sizeof(btScalar) == sizeof(float), "use a Bullet without BT_USE_DOUBLE_PRECISION");

namespace tb {

// Beyond these, single precision or Bullet's own epsilons give wrong answers.
constexpr float minSize = 1e-3F;
constexpr float maxSize = 1e5F;
constexpr float minMass = 1e-3F;
constexpr float maxMass = 1e6F;
constexpr float maxSpeed = 1e3F; // also of spin
constexpr float maxValue = 1e9F;

struct Refusal : std::runtime_error {
    Refusal(tb_status status, const std::string& why) : std::runtime_error(why), status(status) {}
    tb_status status;
};

inline void require(bool holds, const char* why) {
    if (!holds) {
        throw Refusal(TB_INVALID, why);
    }
}

[[noreturn]] void refuseRange(const char* name, double value, double low, double high);

template <class T> T within(const char* name, T value, T low, T high) {
    if (value >= low && value <= high) { // false for NaN
        return value;
    }
    refuseRange(name, value, low, high);
}

inline float finite(const char* name, float value) {
    return within(name, value, -maxValue, maxValue);
}

inline float unsignedValue(const char* name, float value) {
    return within(name, value, 0.0F, maxValue);
}

inline btVector3 in(const char* name, tb_vec3 v, float low = -maxValue, float high = maxValue) {
    return {within(name, v.x, low, high), within(name, v.y, low, high),
            within(name, v.z, low, high)};
}

btVector3 direction(const char* name, tb_vec3 v);
btTransform in(const tb_pose& pose);

inline tb_vec3 out(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
tb_pose out(const btTransform& transform);

inline btVector3 zero() { return {0, 0, 0}; }
inline btVector3 splat(float value) { return {value, value, value}; }

// Output fills a caller's array, and goes on counting when it is full.
template <class T> class Output {
public:
    Output(T* items, int32_t& count) : items_(items), room_(count), count_(count) { count = 0; }

    void add(const T& item) {
        if (count_ < room_) {
            items_[count_] = item;
        }
        count_++;
    }

private:
    T* items_;
    int32_t room_;
    int32_t& count_;
};

} // namespace tb
