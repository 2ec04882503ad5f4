#pragma once

#include "cast.hpp"

#include <btBulletDynamicsCommon.h>

namespace tb {

struct Pair;
class Joint;

// Body is a Bullet body that knows its neighbours, so that a step can start from those awake.
struct Body : btRigidBody {
    Body(const tb_body_def& def, std::shared_ptr<const Shape> shape);

    static Body& of(const btBroadphaseProxy* proxy) {
        return *static_cast<Body*>(proxy->m_clientObject);
    }

    [[nodiscard]] bool hasMass() const { return kind == TB_DYNAMIC || kind == TB_PRESENCE; }
    [[nodiscard]] bool canMove() const { return hasMass() || kind == TB_KINEMATIC; }
    [[nodiscard]] bool awake() const { return awakeIndex >= 0; }
    [[nodiscard]] bool meetsLayers(uint32_t otherLayer, uint32_t otherIgnore) const {
        return (layer & otherIgnore) == 0 && (otherLayer & ignore) == 0;
    }
    [[nodiscard]] btVector3 velocityAt(const btVector3& point) const {
        return getVelocityInLocalPoint(point - getCenterOfMassPosition());
    }
    [[nodiscard]] Bounds bounds() const { return boundsOf(*shape->bullet, getWorldTransform()); }
    [[nodiscard]] tb_body_state state() const;
    [[nodiscard]] tb_body_info info() const;

    void setShape(std::shared_ptr<const Shape> next);
    void setState(const tb_body_state& state);
    void setVelocity(tb_vec3 velocity, tb_vec3 spin);
    void limitSpeed();
    // Adds to restTime while the body stays near one pose; jitter does not count as moving.
    void timeRest(float seconds);

    tb_body id = 0;
    int kind;
    float mass = 0;
    tb_material material;
    uint32_t layer, ignore;
    bool neverSleeps;
    std::shared_ptr<const Shape> shape;

    std::vector<Pair*> pairs;
    std::vector<Joint*> joints;

    btVector3 force = zero(), torque = zero(); // for the coming tick
    Motion motion;                             // through the current substep
    bool fast = false;                         // its motion could skip something thin
    bool heldBack = false;

    int awakeIndex = -1;
    bool inHeap = false; // came to rest in a heap, and sleeps and wakes by itself; see sleep.cpp
    float jolt = 0;      // the most speed that it might be given in this substep
    float restTime = 0;
    btTransform restPose = btTransform::getIdentity();

    // The substep or tick in which each last happened.
    uint64_t joinedIsland = 0, expanded = 0, reported = 0;
};

} // namespace tb
