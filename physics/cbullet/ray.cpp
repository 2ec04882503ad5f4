// Rays, in closed form: Bullet sweeps a point through GJK, which is slow and millimetres off.
#include "world.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>

namespace tb {
namespace {

// Span is the stretch of a ray that lies inside every surface it has been cut by.
struct Span {
    btVector3 from, motion;
    float enter = -BT_LARGE_FLOAT, leave = BT_LARGE_FLOAT;
    btVector3 normal = zero(); // where it enters

    void cut(float in, float out, const btVector3& outward) {
        if (in > enter) {
            enter = in;
            normal = outward;
        }
        leave = btMin(leave, out);
    }

    void cutByPlane(const btVector3& outward, float offset) {
        const float height = outward.dot(from) - offset;
        const float rate = outward.dot(motion);
        if (rate < 0) {
            cut(-height / rate, leave, outward);
        } else if (rate > 0) {
            leave = btMin(leave, -height / rate);
        } else if (height > 0) {
            leave = -BT_LARGE_FLOAT;
        }
    }

    void cutBySlab(int axis, float half) {
        const btVector3 outward = btMatrix3x3::getIdentity()[axis];
        cutByPlane(outward, half);
        cutByPlane(-outward, half);
    }

    // A ball, or with the Y of axes at zero an endless tube.
    void cutByRound(const btVector3& centre, float radius, const btVector3& axes) {
        const btVector3 start = (from - centre) * axes;
        const btVector3 along = motion * axes;
        const float length2 = along.length2();
        const float middle = length2 > 0 ? -start.dot(along) / length2 : 0;
        const float spare = radius * radius - (start + along * middle).length2();
        if (spare < 0) {
            leave = -BT_LARGE_FLOAT;
        } else if (length2 > 0) {
            const float half = btSqrt(spare / length2);
            cut(middle - half, middle + half, (start + along * (middle - half)) / radius);
        }
    }

    [[nodiscard]] bool crosses() const { return enter <= leave && leave > -BT_LARGE_FLOAT; }
};

Span throughCapsule(const btCapsuleShape& capsule, const Span& ray) {
    Span first = ray;
    first.cutByRound(zero(), capsule.getRadius(), {1, 0, 1});
    if (!first.crosses()) {
        return first;
    }
    first.cutBySlab(1, capsule.getHalfHeight());
    for (const float end : {-1.0F, 1.0F}) {
        Span cap = ray;
        cap.cutByRound({0, end * capsule.getHalfHeight(), 0}, capsule.getRadius(), splat(1));
        if (cap.crosses() && (!first.crosses() || cap.enter < first.enter)) {
            first = cap;
        }
    }
    return first;
}

Span through(const Piece& piece, Span span) {
    switch (piece.type()) {
    case BOX_SHAPE_PROXYTYPE:
        for (int axis = 0; axis < 3; axis++) {
            span.cutBySlab(axis, piece.as<btBoxShape>().getImplicitShapeDimensions()[axis] +
                                     piece.margin());
        }
        break;
    case SPHERE_SHAPE_PROXYTYPE: span.cutByRound(zero(), piece.margin(), splat(1)); break;
    case CAPSULE_SHAPE_PROXYTYPE: return throughCapsule(piece.as<btCapsuleShape>(), span);
    case CYLINDER_SHAPE_PROXYTYPE: {
        const btVector3 half = piece.as<btCylinderShape>().getHalfExtentsWithMargin();
        span.cutByRound(zero(), half.x(), {1, 0, 1});
        span.cutBySlab(1, half.y());
        break;
    }
    default:
        for (const Hull::Plane& plane : piece.as<Hull>().planes) {
            span.cutByPlane(plane.normal, plane.offset);
        }
    }
    return span;
}

struct NearestTriangle : btTriangleRaycastCallback {
    using btTriangleRaycastCallback::btTriangleRaycastCallback;
    btScalar reportHit(const btVector3& facing, btScalar fraction, int /*part*/,
                       int /*index*/) override {
        normal = facing;
        return fraction;
    }
    btVector3 normal = zero();
};

struct Nearest {
    Nearest(const tb_filter& filter, const btVector3& from, const btVector3& motion)
        : filter(filter), from(from), motion(motion),
          bounds(Bounds{from, from}.joined({from + motion, from + motion})) {
        for (int i = 0; i < 3; i++) {
            inverse[i] = btFabs(motion[i]) < 1e-18F ? BT_LARGE_FLOAT : 1 / motion[i];
        }
    }

    // Bullet's own walk of the broad phase goes on past the nearest hit so far.
    void search(const btDbvtNode* root) {
        thread_local std::vector<const btDbvtNode*> stack;
        auto& nodes = stack;
        for (const btDbvtNode* node = root; node != nullptr;) {
            const btVector3 toLow = (node->volume.Mins() - from) * inverse;
            const btVector3 toHigh = (node->volume.Maxs() - from) * inverse;
            float enter = 0;
            float leave = hit.fraction;
            for (int i = 0; i < 3; i++) {
                enter = btMax(enter, btMin(toLow[i], toHigh[i]));
                leave = btMin(leave, btMax(toLow[i], toHigh[i]));
            }
            if (enter <= leave && node->isinternal()) {
                nodes.push_back(node->childs[1]);
                node = node->childs[0];
                continue;
            }
            if (enter <= leave) {
                tryBody(Body::of(static_cast<const btDbvtProxy*>(node->data)));
            }
            node = nodes.empty() ? nullptr : nodes.back();
            nodes.resize(nodes.size() - (node != nullptr ? 1 : 0));
        }
    }

    void offer(const Body& body, float fraction, const btVector3& normal) {
        if (fraction < hit.fraction || (fraction == hit.fraction && body.id < hit.body)) {
            hit = {body.id, out(from + motion * fraction), out(normal), fraction};
        }
    }

    void tryMesh(const Body& body) {
        const btTransform& frame = body.getWorldTransform();
        const float span = hit.fraction;
        NearestTriangle triangle(frame.invXform(from), frame.invXform(from + motion * span));
        btCollisionShape* shape = body.shape->bullet.get();
        if (shape->getShapeType() == TERRAIN_SHAPE_PROXYTYPE) {
            static_cast<btHeightfieldTerrainShape*>(shape)->performRaycast(
                &triangle, triangle.m_from, triangle.m_to);
        } else {
            static_cast<btBvhTriangleMeshShape*>(shape)->performRaycast(&triangle, triangle.m_from,
                                                                        triangle.m_to);
        }
        if (triangle.m_hitFraction < 1) {
            offer(body, triangle.m_hitFraction * span, frame.getBasis() * triangle.normal);
        }
    }

    void tryBody(const Body& body) {
        if (!passes(filter, body)) {
            return;
        }
        if (!body.shape->solid()) {
            tryMesh(body);
            return;
        }
        eachPiece(*body.shape->bullet, body.getWorldTransform(), bounds, [&](const Piece& piece) {
            const btMatrix3x3& axes = piece.frame.getBasis();
            const Span span = through(piece, {piece.frame.invXform(from), motion * axes});
            if (span.crosses() && span.enter >= 0) { // a ray does not hit what it starts inside
                offer(body, span.enter, axes * span.normal);
            }
        });
    }

    const tb_filter& filter;
    btVector3 from, motion, inverse = zero();
    Bounds bounds;
    tb_hit hit{0, {}, {}, 1};
};

} // namespace

tb_hit World::cast(const tb_filter& filter, const tb_ray& ray) {
    Nearest nearest(filter, in("from", ray.from), in("motion", ray.motion, -maxSize, maxSize));
    if (!nearest.motion.fuzzyZero()) {
        for (const btDbvt& tree : broadphase_.m_sets) {
            nearest.search(tree.m_root);
        }
    }
    return nearest.hit;
}

} // namespace tb
