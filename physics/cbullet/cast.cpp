#include "cast.hpp"

namespace tb {
namespace {

// PieceMotion is one piece carried by its shape's motion.
struct PieceMotion {
    PieceMotion(const Motion& motion, const Piece& piece)
        : motion(motion), piece(piece), local(motion.start.inverseTimes(piece.frame)) {}

    [[nodiscard]] Piece at(float time) const {
        if (motion.turn.isZero()) {
            return {piece.shape, btTransform(piece.frame.getBasis(),
                                             piece.frame.getOrigin() + motion.shift * time)};
        }
        return {piece.shape, motion.at(time) * local};
    }

    const Motion& motion;
    const Piece& piece;
    btTransform local;
};

// Conservative advancement: no step is long enough to cross the plane that separates the two.
std::optional<Meeting> advance(const PieceMotion& a, const PieceMotion& b, Depths depths) {
    constexpr float arrived = 5e-5F;
    constexpr int maxSteps = 48;
    const btVector3 shift = a.motion.shift - b.motion.shift;
    const float sweep = a.motion.sweep() + b.motion.sweep();
    const float reach = shift.length() + sweep;

    float time = 0;
    Gap gap = gapBetween(a.piece, b.piece, reach);
    const float surface = btClamped(gap.distance, -depths.deepest, 0.0F);
    std::optional<Meeting> touch;
    for (int step = 0; step < maxSteps; step++) {
        const float closing = a.motion.sweepAlong(gap.normal) + b.motion.sweepAlong(gap.normal) -
                              shift.dot(gap.normal);
        const float toGraze = gap.distance - surface + depths.graze;
        if (closing * (1 - time) <= btMax(toGraze, 1e-3F * reach)) {
            return {};
        }
        const float toTouch = gap.distance - surface + depths.touch;
        if (!touch && toTouch < arrived) {
            touch = Meeting{time, gap};
        }
        if (toGraze < (depths.graze - depths.touch) / 2) {
            return touch;
        }
        time += (touch ? toGraze : toTouch) / closing;
        gap = gapBetween(a.at(time), b.at(time), reach);
    }
    return touch.value_or(Meeting{time, gap}); // as far as is known to be safe
}

template <class Visit>
void eachNearPair(const Shape& a, const btTransform& frameA, const Shape& b,
                  const btTransform& frameB, float reach, Visit visit) {
    eachPiece(*a.bullet, frameA, boundsOf(*b.bullet, frameB).grown(reach),
              [&](const Piece& pieceA) {
                  eachPiece(*b.bullet, frameB, boundsOf(*pieceA.shape, pieceA.frame).grown(reach),
                            [&](const Piece& pieceB) { visit(pieceA, pieceB); });
              });
}

} // namespace

btTransform Motion::at(float time) const {
    const btVector3 origin = start.getOrigin() + shift * time;
    const float angle = turn.length();
    if (angle < 1e-9F) {
        return btTransform(start.getBasis(), origin);
    }
    const btQuaternion turned = btQuaternion(turn, angle * time) * start.getRotation();
    return btTransform(turned.normalized(), origin);
}

float Motion::sweep() const {
    switch (shape->bullet->getShapeType()) {
    case SPHERE_SHAPE_PROXYTYPE: return 0;
    case CAPSULE_SHAPE_PROXYTYPE:
    case CYLINDER_SHAPE_PROXYTYPE:
        return turn.cross(start.getBasis().getColumn(1)).length() * shape->outerRadius;
    default: return turn.length() * shape->outerRadius;
    }
}

float Motion::sweepAlong(const btVector3& normal) const {
    return btMin(sweep(), turn.cross(normal).length() * shape->outerRadius);
}

Bounds Motion::bounds() const {
    const Bounds first = boundsOf(*shape->bullet, start);
    return first.joined(first.moved(shift)).grown(btMin(sweep(), shape->outerRadius));
}

std::optional<Meeting> firstMeeting(const Motion& a, const Motion& b, Depths depths) {
    // Each side's pieces are culled where they start, against all that the other can reach.
    const auto reachOf = [](const Motion& mover, const Motion& other) {
        const Bounds bounds = mover.bounds();
        return bounds.joined(bounds.moved(-other.shift)).grown(other.sweep());
    };
    std::optional<Meeting> first;
    eachPiece(*a.shape->bullet, a.start, reachOf(b, a), [&](const Piece& pieceA) {
        eachPiece(*b.shape->bullet, b.start, reachOf(a, b), [&](const Piece& pieceB) {
            const auto meeting = advance({a, pieceA}, {b, pieceB}, depths);
            // At a seam several pieces tie; the nearest of them holds the true normal.
            if (meeting &&
                (!first || meeting->time < first->time ||
                 (meeting->time == first->time && meeting->gap.distance < first->gap.distance))) {
                first = meeting;
            }
        });
    });
    return first;
}

bool reaches(const Shape& a, const btTransform& frameA, const Shape& b, const btTransform& frameB,
             float reach) {
    bool found = false;
    eachNearPair(a, frameA, b, frameB, reach, [&](const Piece& pieceA, const Piece& pieceB) {
        found = found || covers(pieceB, pieceA.frame.getOrigin(), zero()) ||
                gapBetween(pieceA, pieceB, reach).distance <= reach;
    });
    return found;
}

std::optional<Gap> closestGap(const Shape& a, const btTransform& frameA, const Shape& b,
                              const btTransform& frameB, float reach) {
    std::optional<Gap> closest;
    eachNearPair(a, frameA, b, frameB, reach, [&](const Piece& pieceA, const Piece& pieceB) {
        const Gap gap = gapBetween(pieceA, pieceB, reach);
        if (gap.distance <= reach && (!closest || gap.distance < closest->distance)) {
            closest = gap;
        }
    });
    return closest;
}

} // namespace tb
