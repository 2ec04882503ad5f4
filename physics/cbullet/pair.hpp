#pragma once

#include "rows.hpp"

namespace tb {

// Pair is two bodies whose bounds overlap.
struct Pair {
    Pair(Body& a, Body& b) : a(a), b(b) {}

    [[nodiscard]] Body& other(const Body& body) const { return &body == &a ? b : a; }
    [[nodiscard]] bool collides() const { return a.kind != TB_TRIGGER && !jointed; }
    // Looks again for a joint that keeps the two from colliding.
    void findJoint();

    template <class Visit> void eachPoint(Visit visit) const {
        for (int m = 0; m < manifolds.size(); m++) {
            for (int i = 0; i < manifolds[m]->getNumContacts(); i++) {
                btManifoldPoint& point = manifolds[m]->getContactPoint(i);
                const bool swapped = manifolds[m]->getBody0() != &a;
                visit(point, swapped ? -point.m_normalWorldOnB : point.m_normalWorldOnB);
            }
        }
    }

    Body& a; // a trigger is always a
    Body& b;
    size_t indexInA = 0, indexInB = 0;
    btCollisionAlgorithm* algorithm = nullptr;
    btManifoldArray manifolds;          // those that have points
    std::array<btTransform, 2> foundAt; // where the bodies were when the manifolds were found
    std::unique_ptr<Rows> rolling;
    uint64_t collided = 0, announced = 0;
    size_t event = 0;   // its place among the events of the tick in which it was announced
    float approach = 0; // the speed at which the bodies closed as the substep began
    float impulse = 0;  // along the normals, in the last substep
    bool jointed = false;
    bool pressing = false;
    bool inside = false, tested = false; // b in the trigger
};

// Pairs is Bullet's pair cache, which also files each pair under both its bodies.
class Pairs : public btHashedOverlappingPairCache {
public:
    Pairs(btDispatcher& dispatcher, std::vector<tb_event>& events)
        : dispatcher_(dispatcher), events_(events) {}

    btBroadphasePair* addOverlappingPair(btBroadphaseProxy* first,
                                         btBroadphaseProxy* second) override;
    void* removeOverlappingPair(btBroadphaseProxy* first, btBroadphaseProxy* second,
                                btDispatcher* dispatcher) override;
    // Bullet's own searches every pair in the world.
    void removeOverlappingPairsContainingProxy(btBroadphaseProxy* proxy,
                                               btDispatcher* dispatcher) override;

    // Runs the narrow phase, once in a substep, and returns whether the bodies touch.
    bool collide(Pair& pair, uint64_t substep);
    void forgetContacts(Pair& pair);

    bool overflowed = false; // pairs have been lost, so the world can no longer be trusted

private:
    void findContacts(Pair& pair);
    btDispatcher& dispatcher_;
    std::vector<tb_event>& events_;
};

inline tb_event triggerEvent(int kind, const Pair& pair) {
    return {pair.a.id, pair.b.id, 0, kind, {}, {}, 0, 0};
}

} // namespace tb
