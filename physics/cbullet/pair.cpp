#include "pair.hpp"

#include "joint.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>

#include <algorithm>

namespace tb {
namespace {

constexpr int mostPairs = 1000000;
constexpr float unmoved = 1e-4F; // metres

bool interact(const Body& a, const Body& b) {
    if (!a.meetsLayers(b.layer, b.ignore)) {
        return false;
    }
    if (a.kind == TB_TRIGGER) {
        return b.canMove();
    }
    if (a.kind == TB_PRESENCE || b.kind == TB_PRESENCE) {
        return a.hasMass() && b.hasMass();
    }
    return a.hasMass() || b.hasMass();
}

void unfile(Body& body, size_t index) {
    Pair* last = body.pairs.back();
    (&last->a == &body ? last->indexInA : last->indexInB) = index;
    body.pairs[index] = last;
    body.pairs.pop_back();
}

} // namespace

void Pair::findJoint() {
    const Body& fewer = a.joints.size() < b.joints.size() ? a : b;
    jointed = std::any_of(fewer.joints.begin(), fewer.joints.end(), [&](const Joint* joint) {
        return joint->separates() && &joint->other(fewer) == &other(fewer);
    });
}

btBroadphasePair* Pairs::addOverlappingPair(btBroadphaseProxy* first, btBroadphaseProxy* second) {
    Body* a = &Body::of(first);
    Body* b = &Body::of(second);
    if (b->kind == TB_TRIGGER || (a->kind != TB_TRIGGER && !a->hasMass())) {
        std::swap(a, b);
    }
    if (!interact(*a, *b)) {
        return nullptr;
    }
    if (getOverlappingPairArray().size() >= mostPairs) {
        overflowed = true;
        return nullptr;
    }
    btBroadphasePair* entry = btHashedOverlappingPairCache::addOverlappingPair(first, second);
    if (entry->m_internalInfo1 == nullptr) {
        auto* pair = new Pair(*a, *b);
        entry->m_internalInfo1 = pair;
        pair->indexInA = a->pairs.size();
        pair->indexInB = b->pairs.size();
        a->pairs.push_back(pair);
        b->pairs.push_back(pair);
        pair->findJoint();
    }
    return entry;
}

void* Pairs::removeOverlappingPair(btBroadphaseProxy* first, btBroadphaseProxy* second,
                                   btDispatcher* dispatcher) {
    const std::unique_ptr<Pair> pair(static_cast<Pair*>(
        btHashedOverlappingPairCache::removeOverlappingPair(first, second, dispatcher)));
    if (pair) {
        if (pair->inside) {
            events_.push_back(triggerEvent(TB_EXIT, *pair));
        }
        forgetContacts(*pair);
        unfile(pair->a, pair->indexInA);
        unfile(pair->b, pair->indexInB);
    }
    return nullptr;
}

void Pairs::removeOverlappingPairsContainingProxy(btBroadphaseProxy* proxy,
                                                  btDispatcher* dispatcher) {
    Body& body = Body::of(proxy);
    while (!body.pairs.empty()) {
        removeOverlappingPair(proxy, body.pairs.back()->other(body).getBroadphaseHandle(),
                              dispatcher);
    }
}

void Pairs::forgetContacts(Pair& pair) {
    if (pair.algorithm != nullptr) {
        pair.algorithm->~btCollisionAlgorithm();
        dispatcher_.freeCollisionAlgorithm(pair.algorithm);
        pair.algorithm = nullptr;
    }
    pair.manifolds.resize(0);
    pair.impulse = 0;
    pair.tested = false;
}

bool Pairs::collide(Pair& pair, uint64_t substep) {
    if (pair.collided == substep || !pair.collides()) {
        return pair.manifolds.size() > 0;
    }
    pair.collided = substep;
    const btBroadphaseProxy& proxyA = *pair.a.getBroadphaseHandle();
    const btBroadphaseProxy& proxyB = *pair.b.getBroadphaseHandle();
    // The broad phase keeps pairs for a while after their bounds have parted.
    if (pair.manifolds.size() == 0 && !TestAabbAgainstAabb2(proxyA.m_aabbMin, proxyA.m_aabbMax,
                                                            proxyB.m_aabbMin, proxyB.m_aabbMax)) {
        return false;
    }
    // Bodies that touch and have not moved still have the same contacts.
    const std::array<btTransform, 2> poses{pair.a.getWorldTransform(), pair.b.getWorldTransform()};
    if (pair.manifolds.size() == 0 ||
        travel(pair.foundAt[0], poses[0], pair.a.shape->outerRadius) +
                travel(pair.foundAt[1], poses[1], pair.b.shape->outerRadius) >
            unmoved) {
        pair.foundAt = poses;
        findContacts(pair);
    } else {
        for (int i = 0; i < pair.manifolds.size(); i++) {
            btPersistentManifold& manifold = *pair.manifolds[i];
            manifold.refreshContactPoints(manifold.getBody0()->getWorldTransform(),
                                          manifold.getBody1()->getWorldTransform());
        }
    }
    return pair.manifolds.size() > 0;
}

void Pairs::findContacts(Pair& pair) {
    const btCollisionObjectWrapper a(nullptr, pair.a.getCollisionShape(), &pair.a,
                                     pair.a.getWorldTransform(), -1, -1);
    const btCollisionObjectWrapper b(nullptr, pair.b.getCollisionShape(), &pair.b,
                                     pair.b.getWorldTransform(), -1, -1);
    if (pair.algorithm == nullptr) {
        pair.algorithm = dispatcher_.findAlgorithm(&a, &b, nullptr, BT_CONTACT_POINT_ALGORITHMS);
    }
    btManifoldResult result(&a, &b);
    pair.algorithm->processCollision(&a, &b, btDispatcherInfo(), &result);

    pair.manifolds.resize(0);
    pair.algorithm->getAllContactManifolds(pair.manifolds);
    for (int i = pair.manifolds.size() - 1; i >= 0; i--) {
        if (pair.manifolds[i]->getNumContacts() == 0) {
            pair.manifolds.removeAtIndex(i);
        }
    }
    if (pair.manifolds.size() == 0) {
        pair.pressing = false;
        pair.impulse = 0;
    }
}

} // namespace tb
