#pragma once

#include <btBulletDynamicsCommon.h>

#include <vector>

namespace tb {

// Solver is Bullet's. It only changes the rows that Bullet iterates on.
class Solver : public btSequentialImpulseConstraintSolver {
public:
    // Sleepers that the next group touches, and must take for scenery.
    std::vector<btCollisionObject*> anchors;

private:
    void convertBodies(btCollisionObject** bodies, int count,
                       const btContactSolverInfo& info) override;
    void convertJoints(btTypedConstraint** joints, int count,
                       const btContactSolverInfo& info) override;
    void convertContacts(btPersistentManifold** manifolds, int count,
                         const btContactSolverInfo& info) override;
    btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int bodyCount,
                                               btPersistentManifold** manifolds, int manifoldCount,
                                               btTypedConstraint** joints, int jointCount,
                                               const btContactSolverInfo& info,
                                               btIDebugDraw* drawer) override;
    btScalar solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                           const btContactSolverInfo& info) override;
};

} // namespace tb
