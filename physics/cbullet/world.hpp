#pragma once

#include "joint.hpp"
#include "pair.hpp"
#include "solver.hpp"

namespace tb {

// World runs Bullet's broad phase, narrow phase and solver. btDiscreteDynamicsWorld does the
// same, but passes over every body and pair several times a step, awake or not.
class World {
public:
    explicit World(const tb_world_def& def);
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    // world.cpp
    tb_body createBody(const tb_body_def& def);
    void fileNewBodies(); // must come before anything but creating
    void destroyBody(tb_body id);
    void setState(Body& body, const tb_body_state& state);
    void setVelocity(Body& body, tb_vec3 velocity, tb_vec3 spin);
    void setShape(Body& body, tb_shape shape);
    void addForce(Body& body, tb_vec3 force, tb_vec3 torque);
    void addImpulse(Body& body, tb_vec3 impulse, tb_vec3 angular);
    void admit(Body& trigger, Body& body);
    tb_joint createJoint(const tb_joint_def& def);
    void destroyJoint(tb_joint id);
    void setState(Joint& joint, const tb_joint_state& state);
    void setMotor(Joint& joint, tb_motor motor);

    // step.cpp
    void step();

    // report.cpp
    void report(Output<tb_move> moves, Output<tb_joint_move> turns, Output<tb_event> events) const;
    void touches(const Body& body, Output<tb_touch> touches) const;
    [[nodiscard]] double energy() const;
    void lines(Output<tb_line> lines);

    // ray.cpp and query.cpp
    tb_hit cast(const tb_filter& filter, const tb_ray& ray);
    tb_hit cast(const tb_filter& filter, const tb_sweep& sweep);
    void overlaps(const tb_filter& filter, const tb_probe& probe, int index,
                  Output<tb_overlap>& found);

    Shapes shapes{"shape"};
    Pool<std::unique_ptr<Body>> bodies{"body"};
    Pool<std::unique_ptr<Joint>> joints{"joint"};

private:
    void wake(Body& body);
    void wakeNeighbours(const Body& body);
    void sleep(Body& body);
    void displaced(Body& body);
    void setBounds(Body& body, const Bounds& bounds);
    void jointChanged(const Joint& joint);

    void substep();
    void gatherIsland(Body& seed);
    void gatherContacts(Body& body);
    void gatherJoints(Body& body);
    void join(Body& body);
    void solveGathered();
    void announce(Pair& pair);
    void moveBodies();
    void stopFastBodies();
    void finishJoints();
    void watchTriggers();
    void sleepIslands();

    template <class Visit>
    void eachBodyIn(const Bounds& bounds, const tb_filter& filter, Visit visit);

    btVector3 gravity_;
    int substeps_;
    btContactSolverInfo info_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    std::vector<tb_event> pending_, events_; // of the coming tick, and of the last
    Pairs pairs_{dispatcher_, pending_};
    btDbvtBroadphase broadphase_{&pairs_};
    Solver solver_;
    std::unique_ptr<Body> ground_; // what a joint to the world holds on to

    uint64_t tick_ = 0, substep_ = 0;
    std::vector<Body*> awake_, triggers_, unfiled_;
    std::vector<tb_body> moved_;
    std::vector<tb_joint> turned_;

    // The current substep's islands, end to end, and what the solver has yet to see of them.
    std::vector<Body*> islands_;
    std::vector<size_t> islandEnds_;
    std::vector<Joint*> activeJoints_;
    std::vector<btCollisionObject*> batchBodies_;
    std::vector<Pair*> batchPairs_;
    std::vector<btPersistentManifold*> batchManifolds_;
    std::vector<btTypedConstraint*> batchConstraints_;
};

// Whether a body that is awake needs one that it touches to be awake too.
bool stirs(Body& body, Body& other);

inline bool passes(const tb_filter& filter, const Body& body) {
    return body.id != filter.skip[0] && body.id != filter.skip[1] &&
           (filter.triggers || body.kind != TB_TRIGGER) &&
           body.meetsLayers(filter.layer, filter.ignore);
}

} // namespace tb
