// One tick: gather each island from the bodies that are awake, solve it, and move on.
#include "contact.hpp"
#include "world.hpp"

#include <algorithm>
#include <cmath>

namespace tb {
namespace {

constexpr float knockSpeed = 0.5F;   // bodies that already touch are announced again above this
constexpr size_t smallestBatch = 64; // small islands share a call to the solver

} // namespace

void World::step() {
    require(!pairs_.overflowed, "over a million pairs of bodies overlap; are many in one place?");
    tick_++;
    moved_.clear();
    turned_.clear();
    for (int i = 0; i < substeps_; i++) {
        substep();
    }
    for (Body* body : awake_) {
        body->force = body->torque = zero();
    }
    sleepIslands();
    events_.clear();
    events_.swap(pending_);
}

void World::substep() {
    substep_++;
    islands_.clear();
    islandEnds_.clear();
    activeJoints_.clear();
    // Waking lengthens the list as it is read.
    for (size_t i = 0; i < awake_.size(); i++) { // NOLINT(modernize-loop-convert)
        Body& body = *awake_[i];
        if (body.hasMass()) {
            gatherIsland(body);
            continue;
        }
        for (Pair* pair : body.pairs) {
            if (pairs_.collide(*pair, substep_)) {
                wake(pair->other(body));
            }
        }
        for (const Joint* joint : body.joints) {
            wake(joint->other(body));
        }
    }
    solveGathered();
    moveBodies();
    finishJoints();
    watchTriggers();
    broadphase_.calculateOverlappingPairs(&dispatcher_);
}

void World::join(Body& body) {
    if (!body.hasMass() || body.joinedIsland == substep_) {
        return;
    }
    if (!body.awake()) {
        const float rested = body.inHeap ? body.restTime : 0;
        wake(body);
        body.restTime = rested;
    }
    body.joinedIsland = substep_;
    islands_.push_back(&body);
    batchBodies_.push_back(&body);
    body.motion.start = body.getWorldTransform();
    body.clearForces();
    body.applyCentralForce(gravity_ * body.mass + body.force);
    body.applyTorque(body.torque);
    if (body.material.drag > 0) {
        const float kept = std::exp(-body.material.drag * info_.m_timeStep);
        body.setLinearVelocity(body.getLinearVelocity() * kept);
        body.setAngularVelocity(body.getAngularVelocity() * kept);
    }
}

void World::gatherIsland(Body& seed) {
    size_t next = islands_.size();
    join(seed);
    if (next == islands_.size()) {
        return;
    }
    for (; next < islands_.size(); next++) {
        Body& body = *islands_[next];
        gatherContacts(body);
        gatherJoints(body);
        body.expanded = substep_;
    }
    islandEnds_.push_back(next);
    if (batchManifolds_.size() + batchConstraints_.size() >= smallestBatch) {
        solveGathered();
    }
}

void World::gatherContacts(Body& body) {
    for (Pair* pair : body.pairs) {
        pairs_.collide(*pair, substep_);
    }
    dropSeams(body);
    for (Pair* pair : body.pairs) {
        Body& other = pair->other(body);
        if (pair->manifolds.size() == 0 || other.expanded == substep_) {
            continue;
        }
        if (stirs(body, other)) {
            join(other);
        } else {
            solver_.anchors.push_back(&other);
        }
        prepareBounce(*pair, info_);
        batchPairs_.push_back(pair);
        for (int i = 0; i < pair->manifolds.size(); i++) {
            batchManifolds_.push_back(pair->manifolds[i]);
        }
        if (Rows* rolling = rollingResistance(*pair)) {
            batchConstraints_.push_back(rolling);
        }
    }
}

void World::gatherJoints(Body& body) {
    for (Joint* joint : body.joints) {
        if (joint->holds() && joint->prepared != substep_) {
            joint->prepared = substep_;
            join(joint->other(body));
            joint->prepare(info_.m_timeStep, batchConstraints_);
            activeJoints_.push_back(joint);
        }
    }
}

void World::solveGathered() {
    const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
    solver_.solveGroup(batchBodies_.data(), count(batchBodies_), batchManifolds_.data(),
                       count(batchManifolds_), batchConstraints_.data(), count(batchConstraints_),
                       info_, nullptr, &dispatcher_);
    for (Pair* pair : batchPairs_) {
        announce(*pair);
    }
    batchBodies_.clear();
    batchPairs_.clear();
    batchManifolds_.clear();
    batchConstraints_.clear();
}

// Gives a pair at most one contact event in a tick, with all that tick's impulse.
void World::announce(Pair& pair) {
    pair.impulse = 0;
    pair.eachPoint([&](const btManifoldPoint& point, const btVector3& /*normal*/) {
        pair.impulse += point.m_appliedImpulse;
    });
    if (pair.impulse <= 0) {
        return;
    }
    if (pair.announced == tick_) {
        pending_[pair.event].impulse += pair.impulse;
    } else if (!pair.pressing || pair.approach > knockSpeed) {
        btVector3 centre = zero();
        btVector3 normal = zero();
        pair.eachPoint([&](const btManifoldPoint& point, const btVector3& out) {
            centre += point.m_positionWorldOnB * (point.m_appliedImpulse / pair.impulse);
            normal += out * (point.m_appliedImpulse / pair.impulse);
        });
        pair.announced = tick_;
        pair.event = pending_.size();
        pending_.push_back({pair.a.id, pair.b.id, 0, TB_CONTACT, out(centre),
                            out(normal.safeNormalize()), pair.impulse, pair.approach});
    }
    pair.pressing = true;
}

void World::finishJoints() {
    for (Joint* joint : activeJoints_) {
        if (joint->footing()) {
            continue;
        }
        if (joint->finish(info_.m_timeStep)) {
            pending_.push_back({joint->a.id, joint->b.id, joint->id, TB_BREAK, {}, {}, 0, 0});
            jointChanged(*joint);
        } else if (joint->driving()) {
            wake(joint->a);
            wake(joint->b);
        }
        if (joint->reported != tick_) {
            joint->reported = tick_;
            turned_.push_back(joint->id);
        }
    }
}

} // namespace tb
