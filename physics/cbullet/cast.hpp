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
};

struct Meeting {
    float time;
    Gap gap;
};

// Depths are counted from the surface or, for pieces that start overlapping, from where they are.
struct Depths {
    float touch; // the meeting is reported at this depth,
    float graze; // but only if the motion would go on past this one
};

std::optional<Meeting> firstMeeting(const Motion& a, const Motion& b, Depths depths);

// The closest gap between two shapes, if it is within reach.
std::optional<Gap> closestGap(const Shape& a, const btTransform& frameA, const Shape& b,
                              const btTransform& frameB, float reach);

} // namespace tb
