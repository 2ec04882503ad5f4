// Bullet's general narrow phase adds one point a step, so what lands, rolls or slides fast
// wobbles on it, and it catches on the inner edges of meshes.
#include "patch.hpp"

#include "piece.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>

#include <algorithm>
#include <array>

namespace tb {
namespace {

// Visits the points of the core that can be corners of a patch facing this way.
template <class Visit> void eachCorner(const Piece& piece, const btVector3& facing, Visit visit) {
    switch (piece.type()) {
    case CAPSULE_SHAPE_PROXYTYPE:
        for (const float end : {-1.0F, 1.0F}) {
            visit(piece.frame({0, end * piece.as<btCapsuleShape>().getHalfHeight(), 0}));
        }
        break;
    case CYLINDER_SHAPE_PROXYTYPE: {
        const btVector3& half = piece.as<btCylinderShape>().getImplicitShapeDimensions();
        const btVector3 local = facing * piece.frame.getBasis();
        if (btFabs(local.y()) > 0.98F) { // on end: four spots that stay put on the rim
            const float y = local.y() > 0 ? half.y() : -half.y();
            for (const float r : {-half.x(), half.x()}) {
                visit(piece.frame({r, y, 0}));
                visit(piece.frame({0, y, r}));
            }
        } else {
            const btVector3 rim = btVector3(local.x(), 0, local.z()).normalized() * half.x();
            visit(piece.frame(rim + btVector3(0, half.y(), 0)));
            visit(piece.frame(rim - btVector3(0, half.y(), 0)));
        }
        break;
    }
    case BOX_SHAPE_PROXYTYPE: // its own vertices include the margin
        for (unsigned i = 0; i < 8; i++) {
            const auto sign = [i](unsigned bit) { return (i & bit) != 0 ? 1.0F : -1.0F; };
            visit(piece.frame(piece.as<btBoxShape>().getImplicitShapeDimensions() *
                              btVector3(sign(1), sign(2), sign(4))));
        }
        break;
    case CONVEX_HULL_SHAPE_PROXYTYPE:
        for (int i = 0; i < piece.as<Hull>().getNumPoints(); i++) {
            visit(piece.frame(piece.as<Hull>().getUnscaledPoints()[i]));
        }
        break;
    default: break;
    }
}

// Visits the gaps under a's nearest corners. One that overhangs b is drawn in towards the middle
// of them until it does not, unless b is a triangle, whose neighbours will be under it.
template <class Visit>
void eachCornerGap(const Piece& a, const Piece& b, const Gap& gap, float reach, Visit visit) {
    const auto gapUnder = [&](const btVector3& point) {
        const float height = (point - gap.point).dot(gap.normal);
        return Gap{point - gap.normal * height, gap.normal, height - a.margin()};
    };
    const auto over = [&](const btVector3& point) {
        return covers(b, gapUnder(point).point, gap.normal);
    };
    btVector3 sum = zero();
    float count = 0;
    bool overhangs = false;
    eachCorner(a, -gap.normal, [&](const btVector3& corner) {
        if (gapUnder(corner).distance < reach) {
            sum += corner;
            count++;
            if (over(corner)) {
                visit(gapUnder(corner));
            } else {
                overhangs = true;
            }
        }
    });
    if (!overhangs || b.type() == TRIANGLE_SHAPE_PROXYTYPE || !over(sum / count)) {
        return;
    }
    eachCorner(a, -gap.normal, [&](btVector3 outside) {
        if (gapUnder(outside).distance < reach && !over(outside)) {
            btVector3 inside = sum / count;
            for (int halving = 0; halving < 8; halving++) {
                const btVector3 middle = (inside + outside) / 2;
                (over(middle) ? inside : outside) = middle;
            }
            visit(gapUnder(inside));
        }
    });
}

// Outline keeps the four corners that lie farthest out, along axes that turn with the piece.
// A manifold holds four, and they must be the same from step to step to pass their impulses on.
class Outline {
public:
    Outline(const Piece& piece, const btVector3& normal) {
        const btMatrix3x3& axes = piece.frame.getBasis();
        btVector3 u;
        btVector3 v;
        btPlaneSpace1(normal * axes, u, v);
        u = axes * (u * 0.87F + v * 0.49F); // askew, so that no two corners of a box tie
        outwards_ = {u, normal.cross(u), -u, -normal.cross(u)};
    }

    void offer(const Gap& corner) {
        for (size_t i = 0; i < 4; i++) {
            if (!any_ || (corner.point - corners_.at(i).point).dot(outwards_.at(i)) > 0) {
                corners_.at(i) = corner;
            }
        }
        any_ = true;
    }

    template <class Visit> void each(Visit visit) const {
        for (size_t i = 0; any_ && i < 4; i++) {
            if (i == 0 || (corners_.at(i).point != corners_.at(i - 1).point &&
                           corners_.at(i).point != corners_[0].point)) {
                visit(corners_.at(i));
            }
        }
    }

private:
    std::array<btVector3, 4> outwards_;
    std::array<Gap, 4> corners_;
    bool any_ = false;
};

class PatchAlgorithm : public btCollisionAlgorithm {
public:
    // Bullet passes a compound's children a manifold to share; each keeps its own here.
    PatchAlgorithm(const btCollisionAlgorithmConstructionInfo& info, const btCollisionObject* a,
                   const btCollisionObject* b)
        : btCollisionAlgorithm(info), manifold_(m_dispatcher->getNewManifold(a, b)) {}
    ~PatchAlgorithm() override { m_dispatcher->releaseManifold(manifold_); }

    void processCollision(const btCollisionObjectWrapper* a, const btCollisionObjectWrapper* b,
                          const btDispatcherInfo& /*info*/, btManifoldResult* result) override {
        if (a->getCollisionObject() != manifold_->getBody0()) {
            std::swap(a, b);
        }
        result->setPersistentManifold(manifold_);
        result->refreshContactPoints();
        const Piece piece{static_cast<const btConvexShape*>(a->getCollisionShape()),
                          a->getWorldTransform()};
        Finder finder{*result, manifold_->getContactBreakingThreshold()};
        // The old points of what rolls have turned away from the surface; they only pass
        // their impulses on to new ones nearby.
        const bool rolls = rounded(*a->getCollisionShape()) || rounded(*b->getCollisionShape());
        for (int i = 0; rolls && i < manifold_->getNumContacts(); i++) {
            manifold_->getContactPoint(i).m_contactPointFlags = outdated;
        }
        if (b->getCollisionShape()->isConvex()) {
            const Piece other{static_cast<const btConvexShape*>(b->getCollisionShape()),
                              b->getWorldTransform()};
            finder.add(piece, other, gapBetween(piece, other, finder.reach));
        } else {
            finder.addMesh(piece, *b->getCollisionShape(), b->getWorldTransform());
        }
        for (int i = manifold_->getNumContacts() - 1; i >= 0; i--) {
            if (manifold_->getContactPoint(i).m_contactPointFlags == outdated) {
                manifold_->removeContactPoint(i);
            }
        }
    }

    btScalar calculateTimeOfImpact(btCollisionObject* /*a*/, btCollisionObject* /*b*/,
                                   const btDispatcherInfo& /*info*/,
                                   btManifoldResult* /*result*/) override {
        return 1;
    }

    void getAllContactManifolds(btManifoldArray& manifolds) override {
        manifolds.push_back(manifold_);
    }

private:
    static constexpr int outdated = 1 << 30; // a flag that Bullet does not use

    static bool rounded(const btCollisionShape& shape) {
        return shape.isConvex() && !shape.isPolyhedral();
    }

    struct Finder {
        btManifoldResult& result;
        float reach;

        void add(const Gap& gap) { result.addContactPoint(gap.normal, gap.point, gap.distance); }

        void add(const Piece& a, const Piece& b, const Gap& gap) {
            if (gap.distance > reach) {
                return;
            }
            Outline outline(a, gap.normal);
            eachCornerGap(a, b, gap, reach, [&](const Gap& corner) { outline.offer(corner); });
            eachCornerGap(b, a, gap.reversed(), reach,
                          [&](const Gap& corner) { outline.offer(corner.reversed()); });
            float nearest = BT_LARGE_FLOAT;
            outline.each([&](const Gap& corner) {
                nearest = btMin(nearest, corner.distance);
                add(corner);
            });
            if (gap.distance < nearest - 5e-4F) { // else it would only wander among the corners
                add(gap);
            }
        }

        // Faces go first. A triangle behind a face's plane can only push the way that face does.
        void addMesh(const Piece& a, const btCollisionShape& mesh, const btTransform& frame) {
            thread_local std::vector<Gap> faces;
            thread_local std::vector<std::pair<std::array<btVector3, 3>, Gap>> rest;
            faces.clear();
            rest.clear();
            eachPiece(mesh, frame, boundsOf(*a.shape, a.frame).grown(reach), [&](const Piece& b) {
                Gap gap;
                const bool exact = gapToFace(a, b, gap);
                if (gap.distance > reach) {
                    return;
                }
                if (exact) {
                    faces.push_back(gap);
                    add(a, b, gap);
                } else {
                    const btVector3* v = b.as<btTriangleShape>().m_vertices1;
                    rest.push_back({{v[0], v[1], v[2]}, gap});
                }
            });
            for (const auto& [corners, plane] : rest) {
                btTriangleShape triangle(corners[0], corners[1], corners[2]);
                triangle.setMargin(0);
                addEdges(a, {&triangle, frame}, plane, faces);
            }
        }

        void addEdges(const Piece& a, const Piece& triangle, const Gap& plane,
                      const std::vector<Gap>& faces) {
            const auto face = std::find_if(faces.begin(), faces.end(),
                                           [&](const Gap& gap) { return gap.hides(triangle); });
            if (face != faces.end() && a.type() == SPHERE_SHAPE_PROXYTYPE) {
                return;
            }
            eachCornerGap(a, triangle, plane, reach, [&](const Gap& corner) { add(corner); });
            const Gap gap = gapPastFace(a, triangle, reach, plane);
            if (face == faces.end() || face->parallel(gap.normal)) {
                add(gap);
            }
        }
    };

    btPersistentManifold* manifold_;
};

struct MakePatch : btCollisionAlgorithmCreateFunc {
    btCollisionAlgorithm* CreateCollisionAlgorithm(btCollisionAlgorithmConstructionInfo& info,
                                                   const btCollisionObjectWrapper* a,
                                                   const btCollisionObjectWrapper* b) override {
        if (!a->getCollisionShape()->isConvex()) {
            std::swap(a, b);
        }
        void* memory = info.m_dispatcher1->allocateCollisionAlgorithm(sizeof(PatchAlgorithm));
        return new (memory) PatchAlgorithm(info, a->getCollisionObject(), b->getCollisionObject());
    }
};

} // namespace

void usePatches(btCollisionDispatcher& dispatcher) {
    static MakePatch make;
    constexpr std::array<int, 5> convex{BOX_SHAPE_PROXYTYPE, SPHERE_SHAPE_PROXYTYPE,
                                        CAPSULE_SHAPE_PROXYTYPE, CYLINDER_SHAPE_PROXYTYPE,
                                        CONVEX_HULL_SHAPE_PROXYTYPE};
    for (const int a : convex) {
        for (const int b : convex) {
            // Bullet has closed forms for two boxes and for two balls.
            if (a != b || (a != BOX_SHAPE_PROXYTYPE && a != SPHERE_SHAPE_PROXYTYPE)) {
                dispatcher.registerCollisionCreateFunc(a, b, &make);
            }
        }
        for (const int mesh : {TRIANGLE_MESH_SHAPE_PROXYTYPE, TERRAIN_SHAPE_PROXYTYPE}) {
            dispatcher.registerCollisionCreateFunc(a, mesh, &make);
            dispatcher.registerCollisionCreateFunc(mesh, a, &make);
        }
    }
}

} // namespace tb
