// Every shape is made of convex pieces, and every geometric question is asked of two of them.
#pragma once

#include "shape.hpp"

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <LinearMath/btAabbUtil2.h>

#include <cmath>

namespace tb {

struct Bounds {
    btVector3 low, high;

    [[nodiscard]] Bounds grown(float by) const { return {low - splat(by), high + splat(by)}; }
    [[nodiscard]] Bounds moved(const btVector3& by) const { return {low + by, high + by}; }
    [[nodiscard]] Bounds joined(Bounds other) const {
        other.low.setMin(low);
        other.high.setMax(high);
        return other;
    }
    [[nodiscard]] Bounds seenFrom(const btTransform& frame) const {
        Bounds local;
        btTransformAabb(low, high, 0, frame.inverse(), local.low, local.high);
        return local;
    }
    [[nodiscard]] bool meets(const Bounds& other) const {
        return TestAabbAgainstAabb2(low, high, other.low, other.high);
    }
};

inline Bounds boundsOf(const btCollisionShape& shape, const btTransform& frame) {
    Bounds bounds;
    shape.getAabb(frame, bounds.low, bounds.high);
    return bounds;
}

// Piece is a convex core swollen by a margin: a ball is a point, a capsule a line.
struct Piece {
    const btConvexShape* shape;
    btTransform frame;

    [[nodiscard]] int type() const { return shape->getShapeType(); }
    [[nodiscard]] float margin() const { // Bullet's own is virtual, or out of line
        const auto& convex = as<btConvexInternalShape>();
        return type() == SPHERE_SHAPE_PROXYTYPE ? convex.getImplicitShapeDimensions().x()
                                                : convex.getMarginNV();
    }
    template <class T> [[nodiscard]] const T& as() const { return *static_cast<const T*>(shape); }

    // The core's farthest point. Bullet's own takes a fifth of a terrain's tick, not being inlined.
    [[nodiscard]] btVector3 coreSupport(const btVector3& along) const {
        const btVector3 d = along * frame.getBasis();
        const btVector3& half = as<btConvexInternalShape>().getImplicitShapeDimensions();
        switch (type()) {
        case SPHERE_SHAPE_PROXYTYPE: return frame.getOrigin();
        case CAPSULE_SHAPE_PROXYTYPE: return frame({0, std::copysign(half.y(), d.y()), 0});
        case BOX_SHAPE_PROXYTYPE:
            return frame({std::copysign(half.x(), d.x()), std::copysign(half.y(), d.y()),
                          std::copysign(half.z(), d.z())});
        case TRIANGLE_SHAPE_PROXYTYPE: {
            const btVector3* v = as<btTriangleShape>().m_vertices1;
            return frame(v[d.dot3(v[0], v[1], v[2]).maxAxis()]);
        }
        default: return frame(shape->localGetSupportVertexWithoutMarginNonVirtual(d));
        }
    }

    // The farthest point along a unit direction.
    [[nodiscard]] btVector3 support(const btVector3& along) const {
        return coreSupport(along) + along * margin();
    }
};

// Gap is where two pieces come closest.
struct Gap {
    btVector3 point;  // on the second
    btVector3 normal; // out of the second
    float distance;   // negative when they overlap

    [[nodiscard]] Gap reversed() const { return {point + normal * distance, -normal, distance}; }

    // Whether the piece lies wholly behind the contact's plane.
    [[nodiscard]] bool hides(const Piece& piece) const {
        constexpr float flush = 1e-3F;
        return (piece.support(normal) - point).dot(normal) < flush;
    }

    [[nodiscard]] bool parallel(const btVector3& other) const {
        return normal.dot(other) > 0.99999F;
    }
};

// Past reach, the answer is only some distance greater than reach.
Gap gapBetween(const Piece& a, const Piece& b, float reach);

// The gap to b's best flat face: exact if it returns true, else a lower bound.
bool gapToFace(const Piece& a, const Piece& b, Gap& gap);

// The true gap where gapToFace gave only this bound.
Gap gapPastFace(const Piece& a, const Piece& b, float reach, const Gap& bound);

// Whether a point of the piece's contact plane, which has this normal, is on the piece.
bool covers(const Piece& piece, const btVector3& point, const btVector3& normal);

// Visits the pieces of a shape that may reach into the bounds.
template <class Visit>
void eachPiece(const btCollisionShape& shape, const btTransform& frame, const Bounds& bounds,
               Visit visit) {
    if (shape.isConvex()) {
        visit(Piece{static_cast<const btConvexShape*>(&shape), frame});
        return;
    }
    if (shape.isCompound()) {
        const auto& compound = static_cast<const btCompoundShape&>(shape);
        for (int i = 0; i < compound.getNumChildShapes(); i++) {
            const Piece child{static_cast<const btConvexShape*>(compound.getChildShape(i)),
                              frame * compound.getChildTransform(i)};
            if (boundsOf(*child.shape, child.frame).meets(bounds)) {
                visit(child);
            }
        }
        return;
    }
    struct Triangles : btTriangleCallback {
        Triangles(const btTransform& frame, const Bounds& local, Visit& visit)
            : frame(frame), local(local), visit(visit) {}
        void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
            const float area2 = (corners[1] - corners[0]).cross(corners[2] - corners[0]).length2();
            if (area2 > 1e-16F && TestTriangleAgainstAabb2(corners, local.low, local.high)) {
                btTriangleShape triangle(corners[0], corners[1], corners[2]);
                triangle.setMargin(0);
                visit(Piece{&triangle, frame});
            }
        }
        const btTransform& frame;
        Bounds local;
        Visit& visit;
    } triangles(frame, bounds.seenFrom(frame), visit);
    static_cast<const btConcaveShape&>(shape).processAllTriangles(&triangles, triangles.local.low,
                                                                  triangles.local.high);
}

} // namespace tb
