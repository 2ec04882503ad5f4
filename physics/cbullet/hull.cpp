// Bullet's own hull is fatter than its points by the margin and has the inertia of a box.
#include "shape.hpp"

#include <LinearMath/btConvexHullComputer.h>

namespace tb {
namespace {

template <class Visit> void eachTriangle(const btConvexHullComputer& hull, int face, Visit visit) {
    const auto* first = &hull.edges[hull.faces[face]];
    const int apex = first->getSourceVertex();
    for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != apex;
         edge = edge->getNextEdgeOfFace()) {
        visit(hull.vertices[apex], hull.vertices[edge->getSourceVertex()],
              hull.vertices[edge->getTargetVertex()]);
    }
}

// Sums tetrahedra from a point inside, which keeps the numbers small.
void weigh(Shape& shape, const btConvexHullComputer& hull) {
    btVector3 inside = zero();
    for (int i = 0; i < hull.vertices.size(); i++) {
        inside += hull.vertices[i] / static_cast<float>(hull.vertices.size());
    }
    btVector3 moment = zero();
    btMatrix3x3 tensor(zero(), zero(), zero());
    for (int face = 0; face < hull.faces.size(); face++) {
        eachTriangle(hull, face, [&](btVector3 a, btVector3 b, btVector3 c) {
            a -= inside;
            b -= inside;
            c -= inside;
            const float volume = btFabs(a.triple(b, c)) / 6;
            shape.volume += volume;
            moment += (a + b + c) * (volume / 4);
            tensor +=
                (pointInertia(a) + pointInertia(b) + pointInertia(c) + pointInertia(a + b + c)) *
                (volume / 20);
        });
    }
    require(shape.volume > 0, "the hull's points lie in one plane");
    const btVector3 centre = moment / shape.volume;
    tensor = tensor * (1 / shape.volume) - pointInertia(centre);
    shape.centre = btTransform(principalAxes(tensor, shape.inertia), inside + centre);
}

std::vector<Hull::Plane> planesOf(const btConvexHullComputer& hull, const btTransform& centre) {
    std::vector<Hull::Plane> planes;
    for (int face = 0; face < hull.faces.size(); face++) {
        btVector3 area = zero();
        btVector3 corner = zero();
        eachTriangle(hull, face, [&](const btVector3& a, const btVector3& b, const btVector3& c) {
            area += (b - a).cross(c - a);
            corner = centre.invXform(a);
        });
        if (area.length2() > 0) {
            const btVector3 normal = area.normalized() * centre.getBasis();
            planes.push_back({normal, normal.dot(corner)});
        }
    }
    return planes;
}

} // namespace

void makeHull(Shape& shape, const std::vector<btVector3>& points) {
    btConvexHullComputer computer;
    const auto compute = [&](float shrink) {
        return computer.compute(points[0].m_floats, sizeof(btVector3),
                                static_cast<int>(points.size()), shrink, 0.5F);
    };
    compute(0);
    weigh(shape, computer);

    auto hull = std::make_unique<Hull>();
    hull->planes = planesOf(computer, shape.centre);
    shape.innerRadius = maxSize;
    for (const Hull::Plane& plane : hull->planes) {
        shape.innerRadius = btMin(shape.innerRadius, plane.offset);
    }
    require(shape.innerRadius >= minSize / 2, "the hull's points lie in one plane");
    for (const btVector3& point : points) {
        shape.outerRadius = btMax(shape.outerRadius, point.distance(shape.centre.getOrigin()));
    }

    // A quarter of a box's margin, because rounding shortens a sharp tip by several times it.
    const float margin = compute(marginFor(shape.innerRadius) / 4);
    require(margin > 0, "the hull's points lie in one plane");
    for (int i = 0; i < computer.vertices.size(); i++) {
        hull->addPoint(shape.centre.invXform(computer.vertices[i]), false);
    }
    hull->setMargin(margin);
    hull->recalcLocalAabb();
    shape.bullet = std::move(hull);
}

} // namespace tb
