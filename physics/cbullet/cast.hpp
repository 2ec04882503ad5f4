// Moves one shape against another and finds when they meet.
#pragma once

#include "piece.hpp"

#include <optional>

namespace tb {

// Motion takes a shape from a start, at time 0, along and round to its end, at time 1.
struct Motion {
    const Shape* shape;
    btTransform start;
    btVector3 shift = zero();
    btVector3 turn = zero(); // the axis, scaled by the angle

    [[nodiscard]] btTransform at(float time) const;
    [[nodiscard]] Bounds bounds() const;
    // The farthest that turning alone moves its surface.
    [[nodiscard]] float sweep() const;
    [[nodiscard]] float sweepAlong(const btVector3& normal) const;
};

// The farthest that a point within the radius has gone between two poses.
inline float travel(const btTransform& from, const btTransform& to, float radius) {
    const btMatrix3x3 turned = to.getBasis() - from.getBasis();
    const float angle =
        btSqrt((turned[0].length2() + turned[1].length2() + turned[2].length2()) / 2);
    return to.getOrigin().distance(from.getOrigin()) + angle * radius;
}

struct Meeting {
    float time;
    Gap gap;
};

// Depths are counted from the surface or, for pieces that start overlapping, from where they are,
// as long as that is not below deepest.
struct Depths {
    float touch; // the meeting is reported at this depth,
    float graze; // but only if the motion would go on past this one
    float deepest = BT_LARGE_FLOAT;
};

std::optional<Meeting> firstMeeting(const Motion& a, const Motion& b, Depths depths);

// Whether two shapes come within reach, which is much cheaper to tell than how deep they overlap.
bool reaches(const Shape& a, const btTransform& frameA, const Shape& b, const btTransform& frameB,
             float reach);

// The closest gap between two shapes, if it is within reach.
std::optional<Gap> closestGap(const Shape& a, const btTransform& frameA, const Shape& b,
                              const btTransform& frameB, float reach);

} // namespace tb
