// Ropes, pulleys, motors and the like are single rows handed to Bullet's solver.
#pragma once

#include "body.hpp"

#include <array>

namespace tb {

// Freedom is one way in which two bodies can move against each other: a row of the Jacobian.
struct Freedom {
    btVector3 linearA = zero(), angularA = zero(), linearB = zero(), angularB = zero();

    static Freedom turning(const btVector3& axis) { return {zero(), axis, zero(), -axis}; }
    static Freedom moving(const btRigidBody& a, const btVector3& pointA, const btVector3& alongA,
                          const btRigidBody& b, const btVector3& pointB, const btVector3& alongB);

    [[nodiscard]] float speed(const btRigidBody& a, const btRigidBody& b) const;
    [[nodiscard]] float inverseMass(const btRigidBody& a, const btRigidBody& b) const;
};

// Row asks for a speed along a freedom, with an impulse between two bounds.
struct Row {
    Freedom freedom;
    float speed = 0;
    float low = -SIMD_INFINITY, high = SIMD_INFINITY;
    float softness = 0; // speed given up for each unit of impulse
};

class Rows : public btTypedConstraint {
public:
    Rows(btRigidBody& a, btRigidBody& b) : btTypedConstraint(MAX_CONSTRAINT_TYPE, a, b) {}

    void clear() { count_ = 0; }
    void add(const Row& row);

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*param*/, btScalar /*value*/, int /*axis*/) override {}
    [[nodiscard]] btScalar getParam(int /*param*/, int /*axis*/) const override { return 0; }

private:
    std::array<Row, 10> rows_;
    int count_ = 0;
};

} // namespace tb
