// Moving bodies through a substep, without passing through anything or missing a trigger.
#include "world.hpp"

namespace tb {
namespace {

// Whether something is driving the body into the scenery harder than the solver can resist.
bool crushed(const Body& body) {
    bool deep = false;
    for (const Pair* pair : body.pairs) {
        if (&pair->a == &body && !pair->b.hasMass()) {
            pair->eachPoint([&](const btManifoldPoint& point, const btVector3& /*normal*/) {
                deep = deep || point.m_distance1 < -body.shape->innerRadius / 4;
            });
        }
    }
    return deep;
}

} // namespace

void World::moveBodies() {
    const float h = info_.m_timeStep;
    bool anyFast = false;
    for (Body* body : awake_) {
        body->limitSpeed();
        Motion& motion = body->motion;
        // The solver has already moved it, to ease it out of overlaps; that is part of its way.
        const btVector3 from =
            body->hasMass() ? motion.start.getOrigin() : body->getCenterOfMassPosition();
        motion = {body->shape.get(), btTransform(body->getWorldTransform().getBasis(), from),
                  body->getCenterOfMassPosition() - from + body->getLinearVelocity() * h,
                  body->getAngularVelocity() * h};
        body->fast =
            motion.shift.length() + motion.sweep() > body->shape->innerRadius / 2 || crushed(*body);
        anyFast = anyFast || body->fast;
        body->setCenterOfMassTransform(motion.at(1));
        setBounds(*body, body->fast ? motion.bounds() : body->bounds());
        if (body->reported != tick_) {
            body->reported = tick_;
            moved_.push_back(body->id);
        }
    }
    if (anyFast) {
        stopFastBodies();
    }
}

// Bullet's own check sweeps a ball, before the solver has set the speed, past things that it
// takes to stand still. This sweeps both true shapes, and holds each back to where they first
// overlap; the next substep finds the contact there.
void World::stopFastBodies() {
    for (Body* body : awake_) {
        if (body->kind != TB_DYNAMIC) {
            continue;
        }
        float time = 1;
        btVector3 carried = zero();
        for (const Pair* pair : body->pairs) {
            const Body& other = pair->other(*body);
            if (!pair->collides() || !(body->fast || other.fast)) {
                continue;
            }
            const float thinner = other.hasMass()
                                      ? btMin(body->shape->innerRadius, other.shape->innerRadius)
                                      : body->shape->innerRadius;
            // Scenery allows only so much overlap, or a spinning needle would work its way through.
            const Depths depths{btMin(1e-3F, thinner / 8), thinner / 2,
                                other.hasMass() ? BT_LARGE_FLOAT : body->shape->innerRadius * 0.4F};
            const auto meeting = firstMeeting(pair->a.motion, pair->b.motion, depths);
            if (meeting && meeting->time < time) {
                time = meeting->time;
                // Only a dynamic body can be held back; anything else takes this one along.
                const btVector3& normal = meeting->gap.normal;
                const btVector3 arm = meeting->gap.point - other.motion.start.getOrigin();
                const btVector3 shift = other.motion.shift + other.motion.turn.cross(arm);
                carried = other.kind == TB_DYNAMIC ? zero() : normal * shift.dot(normal);
            }
        }
        if (time < 1) {
            btTransform stop = body->motion.at(time);
            stop.getOrigin() += carried * (1 - time);
            body->setCenterOfMassTransform(stop);
            body->heldBack = true;
        }
    }
    for (Body* body : awake_) {
        if (std::exchange(body->heldBack, false)) {
            body->motion.shift = body->getCenterOfMassPosition() - body->motion.start.getOrigin();
            setBounds(*body, body->bounds().joined(body->motion.bounds()));
        }
    }
}

void World::watchTriggers() {
    for (const Body* trigger : triggers_) {
        for (Pair* pair : trigger->pairs) {
            const Body& body = pair->b;
            if (pair->tested && !body.awake()) {
                continue;
            }
            pair->tested = true;
            // It must be well out to leave, so that resting on the edge is one visit.
            const float edge = pair->inside ? 1e-3F : 0;
            const auto overlaps = [&](const btTransform& frame) {
                return reaches(*body.shape, frame, *trigger->shape, trigger->getWorldTransform(),
                               edge);
            };
            const bool inside = overlaps(body.getWorldTransform());
            if (!pair->inside &&
                (inside ||
                 (body.fast && (overlaps(body.motion.start) ||
                                firstMeeting(body.motion, trigger->motion, {0, 1e-3F}))))) {
                pair->inside = true;
                pending_.push_back(triggerEvent(TB_ENTER, *pair));
            }
            if (pair->inside && !inside) {
                pair->inside = false;
                pending_.push_back(triggerEvent(TB_EXIT, *pair));
            }
        }
    }
}

} // namespace tb
