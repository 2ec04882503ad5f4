#include "contact.hpp"

#include <algorithm>

namespace tb {
namespace {

constexpr float slowestBounce = 0.2F; // metres a second

// Scenery is always a pair's second body.
bool onScenery(const Pair* pair) { return pair->manifolds.size() > 0 && !pair->b.hasMass(); }

struct Plane {
    Gap gap;
    const Pair* maker; // null if several pairs share it
};

// The different planes in which the body touches the scenery.
void findPlanes(const Body& body, std::vector<Plane>& planes) {
    planes.clear();
    for (const Pair* pair : body.pairs) {
        if (!onScenery(pair)) {
            continue;
        }
        pair->eachPoint([&](const btManifoldPoint& point, const btVector3& out) {
            const bool swapped = out.dot(point.m_normalWorldOnB) < 0;
            const Gap plane{swapped ? point.m_positionWorldOnA : point.m_positionWorldOnB, out, 0};
            const auto same = std::find_if(planes.begin(), planes.end(), [&](const Plane& known) {
                return known.gap.parallel(out) &&
                       btFabs((plane.point - known.gap.point).dot(out)) < 5e-4F;
            });
            if (same == planes.end()) {
                planes.push_back({plane, pair});
            } else if (same->maker != pair) {
                same->maker = nullptr;
            }
        });
    }
}

} // namespace

// A piece that lies wholly behind one of those planes can only push the way that the plane does.
void dropSeams(Body& body) {
    if (std::count_if(body.pairs.begin(), body.pairs.end(), onScenery) < 2) {
        return;
    }
    thread_local std::vector<Plane> planes;
    findPlanes(body, planes);
    for (Pair* pair : body.pairs) {
        if (!onScenery(pair) || !pair->b.getCollisionShape()->isConvex()) {
            continue;
        }
        const Piece piece{static_cast<const btConvexShape*>(pair->b.getCollisionShape()),
                          pair->b.getWorldTransform()};
        for (int m = 0; m < pair->manifolds.size(); m++) {
            btPersistentManifold& manifold = *pair->manifolds[m];
            const float side = manifold.getBody0() == &body ? 1 : -1;
            for (int i = manifold.getNumContacts() - 1; i >= 0; i--) {
                const btVector3 normal = manifold.getContactPoint(i).m_normalWorldOnB * side;
                if (std::any_of(planes.begin(), planes.end(), [&](const Plane& plane) {
                        return plane.maker != pair && !plane.gap.parallel(normal) &&
                               plane.gap.hides(piece);
                    })) {
                    manifold.removeContactPoint(i);
                }
            }
        }
    }
}

// Bullet takes a contact's gap off its bounce and adds its depth, so the height of a bounce
// depends on where in the substep it fell. Here a point that strikes is exactly touching.
void prepareBounce(Pair& pair, const btContactSolverInfo& info) {
    const float bounce = btMax(pair.a.material.bounce, pair.b.material.bounce);
    pair.approach = 0;
    pair.eachPoint([&](btManifoldPoint& point, const btVector3& normal) {
        const btVector3& at = point.m_positionWorldOnB;
        const float approach = (pair.b.velocityAt(at) - pair.a.velocityAt(at)).dot(normal);
        const bool strikes = bounce > 0 && approach > slowestBounce &&
                             approach * info.m_timeStep > point.m_distance1 + info.m_linearSlop;
        point.m_combinedRestitution = 0; // Solver reads it as the speed at which the two part
        if (strikes) {
            // The speed that it would have here, had it gone on to the surface and come back.
            const float pull = (pair.b.getTotalForce() * pair.b.getInvMass() -
                                pair.a.getTotalForce() * pair.a.getInvMass())
                                   .dot(normal);
            const float gain = 2 * pull * point.m_distance1;
            point.m_combinedRestitution =
                btSqrt(btMax(bounce * bounce * (approach * approach + gain) - gain, 0.0F));
            point.m_distance1 = -info.m_linearSlop;
        }
        pair.approach = btMax(pair.approach, approach);
    });
}

// Bullet's rolling friction depends on the heading; these rows turn with the spin.
Rows* rollingResistance(Pair& pair) {
    const float resistance = btMax(pair.a.material.rolling, pair.b.material.rolling);
    if (resistance == 0 || pair.impulse == 0) {
        return nullptr;
    }
    float radius = maxSize;
    btVector3 normal(0, 1, 0);
    pair.eachPoint([&](const btManifoldPoint& point, const btVector3& out) {
        normal = out;
        for (const Body* body : {&pair.a, &pair.b}) {
            const btVector3 arm = body->getCenterOfMassPosition() - point.m_positionWorldOnB;
            if (body->hasMass()) {
                radius = btMin(radius, btFabs(arm.dot(out)));
            }
        }
    });
    // At rest, the axis is the one about which gravity would start it rolling.
    btVector3 axis = pair.a.getAngularVelocity() - pair.b.getAngularVelocity();
    axis += normal.cross(pair.a.getTotalForce()) * (pair.a.getInvMass() * 1e-2F);
    axis -= normal * axis.dot(normal);
    btVector3 across;
    if (axis.length2() < 1e-10F) {
        btPlaneSpace1(normal, axis, across);
    }
    axis.normalize();
    across = normal.cross(axis);

    if (!pair.rolling) {
        pair.rolling = std::make_unique<Rows>(pair.a, pair.b);
    }
    const float most = resistance * radius * pair.impulse;
    pair.rolling->clear();
    for (const btVector3& about : {axis, across, normal}) {
        pair.rolling->add({Freedom::turning(about), 0, -most, most});
    }
    return pair.rolling.get();
}

} // namespace tb
