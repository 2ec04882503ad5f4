#pragma once

#include "rows.hpp"

namespace tb {

// Joint is one of Bullet's, where it has the kind, and rows for its limits, spring and motor.
// Bullet's own limits wrap at half a turn, and its motors differ from kind to kind.
class Joint {
public:
    Joint(const tb_joint_def& def, Body& a, Body& b);

    // Adds what the solver needs for a substep of h seconds.
    void prepare(float h, std::vector<btTypedConstraint*>& constraints);
    // Takes the position and load from a finished substep, and returns whether it broke.
    bool finish(float h);

    void setState(const tb_joint_state& next);
    void setMotor(tb_motor motor);
    // Reads the position again after a body was put somewhere else.
    void locate() { measure(0); }

    [[nodiscard]] Body& other(const Body& body) const { return &body == &a ? b : a; }
    [[nodiscard]] bool holds() const { return !state.broken; }
    [[nodiscard]] bool separates() const { return holds() && !def_.collide; }
    [[nodiscard]] bool footing() const { return def_.kind == TB_FOOTING; }
    [[nodiscard]] bool driving() const { return driving_; }
    [[nodiscard]] float energy() const;
    // The line along which it acts, for drawing.
    [[nodiscard]] std::vector<btVector3> path() const;

    tb_joint id = 0;
    Body& a;
    Body& b;
    tb_joint_state state{};
    uint64_t prepared = 0, reported = 0;

private:
    void follow();
    [[nodiscard]] bool needsRows() const;
    [[nodiscard]] Freedom freedom() const;
    [[nodiscard]] float rawPosition() const;
    [[nodiscard]] float pulleyLength() const;
    void measure(float h);
    void makeBulletJoint();
    void addStop(const Freedom& freedom, float room, float side, float h);
    void addDrive(const Freedom& freedom, float h);
    void addFooting(float h);
    void addRail(float h);

    tb_joint_def def_;
    btTransform localA_, localB_; // in each body's frame, with X along the axis
    btTransform frameA_, frameB_; // the same in the world, as of the last follow
    std::array<btVector3, 2> over_{zero(), zero()};
    float start_ = 0;  // rawPosition when it was made
    float length_ = 0; // of a pulley's rope
    float slip_ = 0;   // how far a gear's teeth have drifted
    bool driving_ = false;
    std::unique_ptr<btTypedConstraint> bullet_;
    Rows rows_;
    btJointFeedback bulletLoad_{zero(), zero(), zero(), zero()}, rowLoad_ = bulletLoad_;
};

} // namespace tb
