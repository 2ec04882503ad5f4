#include "piece.hpp"

#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>

#include <algorithm>
#include <cmath>

namespace tb {
namespace {

// Which of two pieces lends its face: the flatter, and then the larger.
float flatness(const Piece& piece) {
    switch (piece.type()) {
    case TRIANGLE_SHAPE_PROXYTYPE: return BT_LARGE_FLOAT;
    case SPHERE_SHAPE_PROXYTYPE:
    case CAPSULE_SHAPE_PROXYTYPE: return 0;
    default: return piece.as<btConvexInternalShape>().getImplicitShapeDimensions().length2();
    }
}

Gap gapToPlane(const Piece& a, const btVector3& normal, const btVector3& onPlane) {
    const btVector3 nearest = a.support(-normal);
    const float distance = (nearest - onPlane).dot(normal);
    return {nearest - normal * distance, normal, distance};
}

// GJK on Bullet's simplex, without the second pass that its detector makes to look for overlap.
// It gives up if the cores all but touch.
bool gapBetweenCores(const Piece& a, const Piece& b, float reach, btVoronoiSimplexSolver& simplex,
                     Gap& gap) {
    constexpr int maxSteps = 32;
    const float margins = a.margin() + b.margin();
    btVector3 apart = gap.normal;
    float distance = BT_LARGE_FLOAT;
    simplex.reset();
    for (int step = 0; step < maxSteps; step++) {
        const btVector3 onA = a.coreSupport(-apart);
        const btVector3 onB = b.coreSupport(apart);
        const float atLeast = (onA - onB).dot(gap.normal);
        if (atLeast - margins > reach) {
            gap = {onB + gap.normal * b.margin(), gap.normal, atLeast - margins};
            return true;
        }
        if (distance - atLeast < 1e-5F || simplex.inSimplex(onA - onB)) {
            return true;
        }
        simplex.addVertex(onA - onB, onA, onB);
        if (!simplex.closest(apart) || apart.length2() < 1e-8F || apart.length() >= distance) {
            return distance - atLeast < 1e-3F * distance; // rounding has ended the progress
        }
        distance = apart.length();
        gap.normal = apart / distance;
        gap = {simplex.m_cachedP2 + gap.normal * b.margin(), gap.normal, distance - margins};
    }
    return true;
}

Gap gapByGjk(const Piece& a, const Piece& b, float reach, Gap guess) {
    btVoronoiSimplexSolver simplex;
    simplex.setEqualVertexThreshold(1e-10F); // the default merges corners a centimetre apart
    if (gapBetweenCores(a, b, reach, simplex, guess)) {
        return guess;
    }
    btGjkEpaPenetrationDepthSolver depth;
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = a.frame;
    input.m_transformB = b.frame;
    btPointCollector closest;
    btGjkPairDetector(a.shape, b.shape, &simplex, &depth).getClosestPoints(input, closest, nullptr);
    if (!closest.m_hasResult || !std::isfinite(closest.m_distance)) { // the cores just touch
        const btVector3 apart = (a.frame.getOrigin() - b.frame.getOrigin()).safeNormalize();
        return {b.support(apart), apart, -a.margin() - b.margin()};
    }
    return {closest.m_pointInWorld, closest.m_normalOnBInWorld, closest.m_distance};
}

// GJK loses millimetres on a box the size of a floor, so it sees only the part near a.
// Along each of the box's axes, the point closest to a lies within a's own extent or at an end.
Gap gapToBox(const Piece& a, const Piece& box, float reach, const Gap& guess) {
    const btVector3 half = box.as<btBoxShape>().getHalfExtentsWithMargin();
    Bounds near = boundsOf(*a.shape, box.frame.inverseTimes(a.frame));
    const btVector3 room = splat((near.high - near.low).length() + 4 * box.margin());
    for (int i = 0; i < 3; i++) {
        near.low[i] = btMax(-half[i], btMin(near.low[i], half[i]) - room[i]);
        near.high[i] = btMin(half[i], btMax(near.high[i], -half[i]) + room[i]);
    }
    btBoxShape part((near.high - near.low) / 2);
    part.setMargin(box.margin());
    return gapByGjk(
        a, {&part, btTransform(box.frame.getBasis(), box.frame((near.low + near.high) / 2))}, reach,
        guess);
}

} // namespace

bool covers(const Piece& piece, const btVector3& point, const btVector3& normal) {
    constexpr float play = 2e-4F;
    const btVector3 p = piece.frame.invXform(point);

    switch (piece.type()) {
    case TRIANGLE_SHAPE_PROXYTYPE: {
        const btVector3* v = piece.as<btTriangleShape>().m_vertices1;
        const btVector3 face = (v[1] - v[0]).cross(v[2] - v[0]);
        return face.triple(v[1] - v[0], p - v[0]) >= 0 && face.triple(v[2] - v[1], p - v[1]) >= 0 &&
               face.triple(v[0] - v[2], p - v[2]) >= 0 &&
               btFabs(face.dot(p - v[0])) < 5 * play * face.length();
    }
    case BOX_SHAPE_PROXYTYPE: { // to its sharp edges, or boxes side by side would leave a groove
        const btVector3 beyond = p.absolute() -
                                 piece.as<btBoxShape>().getImplicitShapeDimensions() -
                                 splat(piece.margin());
        return beyond[beyond.maxAxis()] < play;
    }
    case CYLINDER_SHAPE_PROXYTYPE: {
        const btVector3 core = piece.frame.invXform(point - normal * piece.margin());
        const btVector3& half = piece.as<btCylinderShape>().getImplicitShapeDimensions();
        return btFabs(core.y()) < half.y() + play &&
               std::hypot(core.x(), core.z()) < half.x() + play;
    }
    case CONVEX_HULL_SHAPE_PROXYTYPE: {
        const auto& planes = piece.as<Hull>().planes;
        return std::all_of(planes.begin(), planes.end(), [&](const Hull::Plane& plane) {
            return plane.normal.dot(p) < plane.offset + play;
        });
    }
    default: return false;
    }
}

bool gapToFace(const Piece& a, const Piece& b, Gap& gap) {
    gap = {zero(), {0, 1, 0}, -BT_LARGE_FLOAT};

    if (b.type() == TRIANGLE_SHAPE_PROXYTYPE) {
        btVector3 normal;
        b.as<btTriangleShape>().calcNormal(normal);
        normal = b.frame.getBasis() * normal;
        const btVector3 corner = b.frame(b.as<btTriangleShape>().m_vertices1[0]);
        const bool front = normal.dot(a.frame.getOrigin() - corner) >= 0;
        gap = gapToPlane(a, front ? normal : -normal, corner);
    } else if (b.type() == CONVEX_HULL_SHAPE_PROXYTYPE) {
        const btVector3 side = b.frame.invXform(a.frame.getOrigin());
        const auto& planes = b.as<Hull>().planes;
        const auto plane = std::max_element(
            planes.begin(), planes.end(), [&](const Hull::Plane& p, const Hull::Plane& q) {
                return p.normal.dot(side) - p.offset < q.normal.dot(side) - q.offset;
            });
        gap = gapToPlane(a, b.frame.getBasis() * plane->normal,
                         b.frame(plane->normal * plane->offset));
    } else if (b.type() == BOX_SHAPE_PROXYTYPE || b.type() == CYLINDER_SHAPE_PROXYTYPE) {
        const btVector3 half =
            b.as<btConvexInternalShape>().getImplicitShapeDimensions() + splat(b.margin());
        const btVector3 side = b.frame.invXform(a.frame.getOrigin());
        const bool box = b.type() == BOX_SHAPE_PROXYTYPE; // a cylinder is flat only across Y
        for (int i = box ? 0 : 1; i < (box ? 3 : 2); i++) {
            const btVector3 normal = b.frame.getBasis().getColumn(i) * (side[i] < 0 ? -1.0F : 1.0F);
            const Gap face = gapToPlane(a, normal, b.frame.getOrigin() + normal * half[i]);
            if (face.distance > gap.distance) {
                gap = face;
            }
        }
    } else {
        return false;
    }
    // What has sunk deep into a solid may be quicker to free over an edge, which only EPA can tell.
    const bool shallow = b.type() == TRIANGLE_SHAPE_PROXYTYPE || gap.distance > -a.margin() - 0.05F;
    return shallow && covers(b, gap.point, gap.normal);
}

Gap gapPastFace(const Piece& a, const Piece& b, float reach, const Gap& bound) {
    return b.type() == BOX_SHAPE_PROXYTYPE ? gapToBox(a, b, reach, bound)
                                           : gapByGjk(a, b, reach, bound);
}

Gap gapBetween(const Piece& a, const Piece& b, float reach) {
    if (flatness(a) > flatness(b)) {
        return gapBetween(b, a, reach).reversed();
    }
    Gap face;
    if (gapToFace(a, b, face) || face.distance > reach) {
        return face;
    }
    return gapPastFace(a, b, reach, face);
}

} // namespace tb
