#include "rows.hpp"

namespace tb {

Freedom Freedom::moving(const btRigidBody& a, const btVector3& pointA, const btVector3& alongA,
                        const btRigidBody& b, const btVector3& pointB, const btVector3& alongB) {
    return {alongA, (pointA - a.getCenterOfMassPosition()).cross(alongA), alongB,
            (pointB - b.getCenterOfMassPosition()).cross(alongB)};
}

float Freedom::speed(const btRigidBody& a, const btRigidBody& b) const {
    return linearA.dot(a.getLinearVelocity()) + angularA.dot(a.getAngularVelocity()) +
           linearB.dot(b.getLinearVelocity()) + angularB.dot(b.getAngularVelocity());
}

float Freedom::inverseMass(const btRigidBody& a, const btRigidBody& b) const {
    return linearA.length2() * a.getInvMass() + a.computeAngularImpulseDenominator(angularA) +
           linearB.length2() * b.getInvMass() + b.computeAngularImpulseDenominator(angularB);
}

void Rows::add(const Row& row) { rows_.at(count_++) = row; }

void Rows::getInfo1(btConstraintInfo1* info) {
    info->m_numConstraintRows = count_;
    info->nub = 0;
}

void Rows::getInfo2(btConstraintInfo2* info) {
    for (int i = 0; i < count_; i++) {
        const Row& row = rows_[i];
        const int at = i * info->rowskip;
        for (int axis = 0; axis < 3; axis++) {
            info->m_J1linearAxis[at + axis] = row.freedom.linearA[axis];
            info->m_J1angularAxis[at + axis] = row.freedom.angularA[axis];
            info->m_J2linearAxis[at + axis] = row.freedom.linearB[axis];
            info->m_J2angularAxis[at + axis] = row.freedom.angularB[axis];
        }
        info->m_constraintError[at] = row.speed;
        info->m_lowerLimit[at] = row.low;
        info->m_upperLimit[at] = row.high;
        info->cfm[at] = row.softness;
    }
}

} // namespace tb
