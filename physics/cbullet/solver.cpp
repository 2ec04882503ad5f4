#include "solver.hpp"

namespace tb {

constexpr float trace = 1e-15F; // of an impulse

void Solver::convertBodies(btCollisionObject** bodies, int count, const btContactSolverInfo& info) {
    btSequentialImpulseConstraintSolver::convertBodies(bodies, count, info);
    initSolverBody(&m_tmpSolverBodyPool.expandNonInitializing(), nullptr, info.m_timeStep);
    for (btCollisionObject* anchor : anchors) {
        if (anchor->getCompanionId() < 0) { // else it was woken after all, by another neighbour
            anchor->setCompanionId(m_tmpSolverBodyPool.size() - 1);
        }
    }
}

// Bullet scales a soft contact by its softness, but not a soft joint row, which then diverges.
void Solver::convertJoints(btTypedConstraint** joints, int count, const btContactSolverInfo& info) {
    btSequentialImpulseConstraintSolver::convertJoints(joints, count, info);
    for (int i = 0; i < m_tmpSolverNonContactConstraintPool.size(); i++) {
        btSolverConstraint& row = m_tmpSolverNonContactConstraintPool[i];
        if (row.m_cfm > 0) {
            const float scale = 1 / (1 + row.m_cfm * row.m_jacDiagABInv);
            row.m_rhs *= scale;
            row.m_jacDiagABInv *= scale;
            row.m_cfm *= row.m_jacDiagABInv;
        }
    }
}

// Bullet starts friction from nothing in every step, so stacks creep and never come to rest.
// Here it starts from the last step's impulse, as the normals do.
void Solver::convertContacts(btPersistentManifold** manifolds, int count,
                             const btContactSolverInfo& info) {
    btSequentialImpulseConstraintSolver::convertContacts(manifolds, count, info);
    for (int i = 0; i < m_tmpSolverContactConstraintPool.size(); i++) {
        btSolverConstraint& contact = m_tmpSolverContactConstraintPool[i];
        const auto& point = *static_cast<btManifoldPoint*>(contact.m_originalContactPoint);
        if (point.m_distance1 > -3 * info.m_linearSlop) { // too shallow to be worth easing out
            contact.m_rhsPenetration = 0;
        }
        btVector3 u;
        btVector3 v;
        btPlaneSpace1(point.m_normalWorldOnB, u, v);
        const btVector3 last =
            u * point.m_appliedImpulseLateral1 + v * point.m_appliedImpulseLateral2;
        const float most = contact.m_friction * contact.m_appliedImpulse;
        if (most > 0) { // at zero Bullet would skip the friction rows, and leave this impulse in
            contact.m_lowerLimit = trace;
        }
        for (const int k : {0, 1}) {
            btSolverConstraint& row =
                m_tmpSolverContactFrictionConstraintPool[contact.m_frictionIndex + k];
            btSolverBody& a = m_tmpSolverBodyPool[row.m_solverBodyIdA];
            btSolverBody& b = m_tmpSolverBodyPool[row.m_solverBodyIdB];
            // Bullet leaves applied torques out of a friction row, so they make contacts slip.
            row.m_rhs -= (row.m_relpos1CrossNormal.dot(a.m_externalTorqueImpulse) +
                          row.m_relpos2CrossNormal.dot(b.m_externalTorqueImpulse)) *
                         row.m_jacDiagABInv;
            const float impulse = btClamped(
                last.dot(k == 0 ? point.m_lateralFrictionDir1 : point.m_lateralFrictionDir2), -most,
                most);
            row.m_appliedImpulse = impulse;
            a.internalApplyImpulse(row.m_contactNormal1 * a.internalGetInvMass(),
                                   row.m_angularComponentA, impulse);
            b.internalApplyImpulse(row.m_contactNormal2 * b.internalGetInvMass(),
                                   row.m_angularComponentB, impulse);
        }
    }
}

// Bullet demands a parting speed of each bouncing point, whatever stands in the way, so a light
// thing between heavy ones launches them. Here the blow is first solved dead, and each point then
// gives back a share of the impulse that it took, which can add no energy.
btScalar Solver::solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int bodyCount,
                                                   btPersistentManifold** manifolds,
                                                   int manifoldCount, btTypedConstraint** joints,
                                                   int jointCount, const btContactSolverInfo& info,
                                                   btIDebugDraw* drawer) {
    const auto solve = [&](const btContactSolverInfo& how) {
        return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyIterations(
            bodies, bodyCount, manifolds, manifoldCount, joints, jointCount, how, drawer);
    };
    solve(info);
    bool bounces = false;
    for (int i = 0; i < m_tmpSolverContactConstraintPool.size(); i++) {
        btSolverConstraint& contact = m_tmpSolverContactConstraintPool[i];
        const float parting =
            static_cast<btManifoldPoint*>(contact.m_originalContactPoint)->m_combinedRestitution;
        if (parting > 0 &&
            contact.m_rhs > 0) { // the blow includes this step's gravity; the bounce must not
            contact.m_lowerLimit =
                contact.m_appliedImpulse *
                (1 + btMin(parting * contact.m_jacDiagABInv / contact.m_rhs, 1.0F));
            bounces = true;
        }
    }
    btContactSolverInfo again = info;
    again.m_splitImpulse = 0;
    return bounces ? solve(again) : 0;
}

// The friction rows turn with the slip, so their impulses are kept along axes that do not.
btScalar Solver::solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                               const btContactSolverInfo& info) {
    for (int i = 0; i < m_tmpSolverContactConstraintPool.size(); i++) {
        btSolverConstraint& contact = m_tmpSolverContactConstraintPool[i];
        const auto& point = *static_cast<btManifoldPoint*>(contact.m_originalContactPoint);
        if (contact.m_appliedImpulse <= 2 * trace) {
            contact.m_appliedImpulse = 0;
        }
        btScalar& first =
            m_tmpSolverContactFrictionConstraintPool[contact.m_frictionIndex].m_appliedImpulse;
        btScalar& second =
            m_tmpSolverContactFrictionConstraintPool[contact.m_frictionIndex + 1].m_appliedImpulse;
        const btVector3 impulse =
            point.m_lateralFrictionDir1 * first + point.m_lateralFrictionDir2 * second;
        btVector3 u;
        btVector3 v;
        btPlaneSpace1(point.m_normalWorldOnB, u, v);
        first = impulse.dot(u);
        second = impulse.dot(v);
    }
    for (btCollisionObject* anchor : anchors) {
        anchor->setCompanionId(-1);
    }
    anchors.clear();
    return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyFinish(bodies, count, info);
}

} // namespace tb
