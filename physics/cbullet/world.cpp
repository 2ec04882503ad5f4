// Adding, changing and removing things. Bullet wakes nothing for these; every change here does.
#include "world.hpp"

#include "patch.hpp"

#include <algorithm>

namespace tb {
namespace {

template <class T> void erase(std::vector<T*>& items, const T* item) {
    items.erase(std::find(items.rbegin(), items.rend(), item).base() - 1);
}

// The default pools take megabytes, and every restart builds a world. These spill to the heap.
btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 256;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 256;
    return info;
}

} // namespace

World::World(const tb_world_def& def)
    : gravity_(in("gravity", def.gravity, -maxSpeed, maxSpeed)),
      substeps_(within("substeps", def.substeps, 1, 32)), configuration_(smallPools()) {
    info_.m_timeStep = within("tick", def.tick, 1e-4F, 0.1F) / static_cast<float>(substeps_);
    info_.m_numIterations = within("iterations", def.iterations, 1, 500);
    info_.m_solverMode |=
        SOLVER_USE_2_FRICTION_DIRECTIONS | SOLVER_INTERLEAVE_CONTACT_AND_FRICTION_CONSTRAINTS;
    info_.m_warmstartingFactor = 1;
    info_.m_splitImpulsePenetrationThreshold = 0; // easing out of an overlap must add no speed
    info_.m_linearSlop = 2e-4F;                   // boxes have contacts only while they overlap
    info_.m_leastSquaresResidualThreshold =
        btPow(within("tolerance", def.tolerance, 0.0F, 1.0F), 2);
    info_.m_restitutionVelocityThreshold = SIMD_INFINITY; // Solver adds the bounce
    usePatches(dispatcher_);

    tb_shape_def speck{};
    speck.kind = TB_SPHERE;
    speck.radius = 1;
    ground_ = std::make_unique<Body>(tb_body_def{}, makeShape(speck, {}, shapes));
}

World::~World() {
    bodies.each([this](Body& body) {
        if (body.isInWorld()) {
            broadphase_.destroyProxy(body.getBroadphaseHandle(), &dispatcher_);
        }
    });
}

void World::wake(Body& body) {
    body.restTime = 0;
    if (body.canMove() && !body.awake()) {
        body.awakeIndex = static_cast<int>(awake_.size());
        awake_.push_back(&body);
    }
}

void World::sleep(Body& body) {
    if (body.awake()) {
        awake_.back()->awakeIndex = body.awakeIndex;
        awake_[body.awakeIndex] = awake_.back();
        awake_.pop_back();
        body.awakeIndex = -1;
    }
    body.setVelocity({}, {});
    body.force = body.torque = zero();
    body.motion = {body.shape.get(), body.getWorldTransform()};
    body.fast = false;
}

void World::wakeNeighbours(const Body& body) {
    for (const Pair* pair : body.pairs) {
        if (pair->collides()) {
            wake(pair->other(body));
        }
    }
    for (const Joint* joint : body.joints) {
        wake(joint->other(body));
    }
}

void World::setBounds(Body& body, const Bounds& bounds) {
    const Bounds padded = bounds.grown(gContactBreakingThreshold);
    broadphase_.setAabb(body.getBroadphaseHandle(), padded.low, padded.high, &dispatcher_);
}

// Catches up with a body that was put somewhere rather than moved there.
void World::displaced(Body& body) {
    setBounds(body, body.bounds());
    for (Pair* pair : body.pairs) {
        pairs_.forgetContacts(*pair);
    }
    for (Joint* joint : body.joints) {
        joint->locate();
    }
}

tb_body World::createBody(const tb_body_def& def) {
    auto made = std::make_unique<Body>(def, shapes[def.shape]);
    Body& body = *made;
    body.id = bodies.add(std::move(made));
    body.setWorldArrayIndex(static_cast<int>(decltype(bodies)::indexOf(body.id)));
    unfiled_.push_back(&body);
    if (body.kind == TB_TRIGGER) {
        triggers_.push_back(&body);
    } else if (def.state.asleep && !body.neverSleeps) {
        sleep(body);
    } else {
        wake(body);
    }
    return body.id;
}

// Bullet's tree does not balance itself, and bodies added along a line would make it a list.
// So they wait until they are needed, and then go in scattered.
void World::fileNewBodies() {
    constexpr uint64_t stride = 2654435761; // a prime
    for (size_t i = 0; i < unfiled_.size(); i++) {
        Body& body = *unfiled_[i * stride % unfiled_.size()];
        const Bounds bounds = body.bounds().grown(gContactBreakingThreshold);
        body.setBroadphaseHandle(
            broadphase_.createProxy(bounds.low, bounds.high, 0, &body, -1, -1, &dispatcher_));
    }
    for (const Body* body : unfiled_) { // new scenery disturbs those that slept before it came
        for (const Pair* pair : body->pairs) {
            if (!body->hasMass() && pair->collides() && pair->a.reported != 0) {
                wake(pair->a);
            }
        }
    }
    unfiled_.clear();
}

void World::destroyBody(tb_body id) {
    Body& body = *bodies[id];
    while (!body.joints.empty()) {
        destroyJoint(body.joints.back()->id);
    }
    wakeNeighbours(body);
    sleep(body);
    broadphase_.destroyProxy(body.getBroadphaseHandle(), &dispatcher_);
    if (body.kind == TB_TRIGGER) {
        erase(triggers_, &body);
    }
    bodies.remove(id);
}

void World::setState(Body& body, const tb_body_state& state) {
    body.setState(state);
    if (body.kind == TB_PRESENCE) { // is placed every tick, and keeps its contacts
        setBounds(body, body.bounds());
        return;
    }
    const bool asleep = state.asleep && body.canMove() && !body.neverSleeps;
    if (!asleep) {
        wakeNeighbours(body);
    }
    displaced(body);
    if (asleep) {
        sleep(body);
    } else {
        wake(body);
        wakeNeighbours(body);
    }
}

void World::setVelocity(Body& body, tb_vec3 velocity, tb_vec3 spin) {
    body.setVelocity(velocity, spin);
    wake(body);
}

void World::setShape(Body& body, tb_shape shape) {
    require(body.joints.empty(), "a body with joints keeps its shape");
    const auto old = body.shape; // its contacts borrow it until they are forgotten
    body.setShape(shapes[shape]);
    wakeNeighbours(body);
    displaced(body);
    wake(body);
    wakeNeighbours(body);
}

void World::addForce(Body& body, tb_vec3 force, tb_vec3 torque) {
    const btVector3 turning = in("torque", torque);
    require(body.hasMass(), "only a body with mass takes a force");
    body.force += in("force", force);
    body.torque += turning;
    wake(body);
}

void World::addImpulse(Body& body, tb_vec3 impulse, tb_vec3 angular) {
    const btVector3 turning = in("angular impulse", angular);
    require(body.hasMass(), "only a body with mass takes an impulse");
    body.applyCentralImpulse(in("impulse", impulse));
    body.applyTorqueImpulse(turning);
    body.limitSpeed();
    wake(body);
}

void World::admit(Body& trigger, Body& body) {
    require(trigger.kind == TB_TRIGGER, "the body is not a trigger");
    const btBroadphasePair* entry =
        pairs_.addOverlappingPair(trigger.getBroadphaseHandle(), body.getBroadphaseHandle());
    require(entry != nullptr, "the trigger does not report that body");
    Pair& pair = *static_cast<Pair*>(entry->m_internalInfo1);
    pair.inside = true;
    pair.tested = false;
}

void World::jointChanged(const Joint& joint) {
    if (joint.a.isInWorld() && joint.b.isInWorld()) {
        const btBroadphasePair* entry =
            pairs_.findPair(joint.a.getBroadphaseHandle(), joint.b.getBroadphaseHandle());
        if (entry != nullptr) {
            Pair& pair = *static_cast<Pair*>(entry->m_internalInfo1);
            pair.findJoint();
            pairs_.forgetContacts(pair);
        }
    }
    wake(joint.a);
    wake(joint.b);
}

tb_joint World::createJoint(const tb_joint_def& def) {
    auto made =
        std::make_unique<Joint>(def, *bodies[def.a], def.b == 0 ? *ground_ : *bodies[def.b]);
    Joint& joint = *made;
    joint.id = joints.add(std::move(made));
    joint.a.joints.push_back(&joint);
    joint.b.joints.push_back(&joint);
    jointChanged(joint);
    return joint.id;
}

void World::destroyJoint(tb_joint id) {
    Joint& joint = *joints[id];
    erase(joint.a.joints, &joint);
    erase(joint.b.joints, &joint);
    jointChanged(joint);
    joints.remove(id);
}

void World::setState(Joint& joint, const tb_joint_state& state) {
    const bool held = joint.holds();
    joint.setState(state);
    if (joint.holds() != held) {
        jointChanged(joint);
    }
}

void World::setMotor(Joint& joint, tb_motor motor) {
    joint.setMotor(motor);
    wake(joint.a);
    wake(joint.b);
}

} // namespace tb
