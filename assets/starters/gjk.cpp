// ONLY intersect
// GJK: whether two convex shapes intersect. Write support and closest.
// ONLY distance
// GJK: the distance between two convex shapes. Write support and closest.
// ONLY depth
// GJK and EPA: how deeply two convex shapes overlap. Write perpendicular, epa_2d and epa_3d.
// ALL
//
// Build and test it. For 3D, change both 2s of the second command to 3s.
//
//     g++ -std=c++17 -O2 %{name}.cpp -o %{name}
//     gjk-lab test --dim 2 --task %{task} -- ./%{name} 2
//
// To test a program that you already have, call it from answer, near the end.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <limits>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

int dimension = 2;

// ---- Vectors and shapes ----

using Real = double;
// In 2D every z is 0, so the same code serves both dimensions.
struct Point { Real x = 0, y = 0, z = 0; };
using Points = std::vector<Point>;

Point operator+(Point p, Point q) { return {p.x + q.x, p.y + q.y, p.z + q.z}; }
Point operator-(Point p, Point q) { return {p.x - q.x, p.y - q.y, p.z - q.z}; }
Point operator-(Point p) { return Point{} - p; }
Point operator*(Real t, Point p) { return {t * p.x, t * p.y, t * p.z}; }
bool operator==(Point p, Point q) { return p.x == q.x && p.y == q.y && p.z == q.z; }
bool operator<(Point p, Point q) { return std::tie(p.x, p.y, p.z) < std::tie(q.x, q.y, q.z); }
Real dot(Point p, Point q) { return p.x * q.x + p.y * q.y + p.z * q.z; }
Point cross(Point p, Point q) { return {p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x}; }
Real length(Point p) { return std::sqrt(dot(p, p)); }
Point unit(Point p) { return 1 / length(p) * p; }

struct Shape {
    Points vertices;
    Real radius = 0;  // It is 0 unless the shape is rounded.
    Point position;
    Points matrix;  // Its three rows, or none unless the shape is placed.
};

void log(const std::string& word, const Points& points);

// ---- Support points ----

// The vertex that has the largest dot product with d.
Point support(const Points& vertices, Point d) {
    // TO WRITE throw std::logic_error("write support()");
    return *std::max_element(vertices.begin(), vertices.end(), [d](Point p, Point q) { return dot(p, d) < dot(q, d); });
    // END
}

// The support point of a disc or ball at the origin. Only `--shapes rounded` needs it.
Point support_of_disc(Real radius, Point d) {
    // TO WRITE throw std::logic_error("write support_of_disc()");
    return radius * unit(d);
    // END
}

// The support point of matrix * vertices + position. Only `--shapes placed` needs it.
Point support_of_placed(const Shape& shape, Point d) {
    // TO WRITE throw std::logic_error("write support_of_placed()");
    const Point x = shape.matrix[0], y = shape.matrix[1], z = shape.matrix[2];
    // The direction goes to the local frame by the transpose of the matrix, not by its inverse.
    const Point local = support(shape.vertices, d.x * x + d.y * y + d.z * z);
    return Point{dot(x, local), dot(y, local), dot(z, local)} + shape.position;
    // END
}

Point support_of_shape(const Shape& shape, Point d) {
    const Point point = shape.matrix.empty() ? support(shape.vertices, d) : support_of_placed(shape, d);
    return shape.radius > 0 ? point + support_of_disc(shape.radius, d) : point;
}

Point support_of_difference(const Shape& a, const Shape& b, Point d) {
    const Point w = support_of_shape(a, d) - support_of_shape(b, -d);
    log("support", {d, w});
    return w;
}

// ---- GJK ----

struct Closest { Point v; Points kept; };

// For 1 to 4 points: the point v of their simplex that is closest to the origin, and the points
// that are needed to make v.
Closest closest(const Points& simplex) {
    // TO WRITE throw std::logic_error("write closest()");
    const Point a = simplex[0];
    if (simplex.size() == 1) return {a, simplex};
    if (simplex.size() == 2) {
        // The origin's projection onto the line is a + t * ab.
        const Point ab = simplex[1] - a;
        const Real t = -dot(a, ab) / dot(ab, ab);
        if (0 < t && t < 1) return {a + t * ab, simplex};
    }
    if (simplex.size() == 3) {
        // Its projection onto the plane is inside if it is on the inner side of each edge.
        const Point b = simplex[1], c = simplex[2], n = cross(b - a, c - a);
        if (dot(n, cross(a, b)) > 0 && dot(n, cross(b, c)) > 0 && dot(n, cross(c, a)) > 0)
            return {dot(n, a) / dot(n, n) * n, simplex};
    }
    if (simplex.size() == 4) {
        // The origin is inside if it cuts the tetrahedron into four parts of one orientation.
        const Point b = simplex[1], c = simplex[2], e = simplex[3];
        const auto volumes = {dot(b, cross(c, e)), dot(a, cross(e, c)), dot(a, cross(b, e)), dot(a, cross(c, b))};
        if (std::min(volumes) > 0 || std::max(volumes) < 0) return {Point{}, simplex};
    }
    // Otherwise v is on the boundary, so try the simplex without each point in turn.
    Closest best;
    for (std::size_t i = 0; i < simplex.size(); i++) {
        Points side = simplex;
        side.erase(side.begin() + i);
        const Closest found = closest(side);
        if (i == 0 || dot(found.v, found.v) < dot(best.v, best.v)) best = found;
    }
    return best;
    // END
}

// ONLY intersect
bool intersect(const Shape& a, const Shape& b) {
    Point v = support_of_difference(a, b, {1, 0, 0});
    Points simplex = {v};
    while (dot(v, v) > 1e-10) {
        const Point w = support_of_difference(a, b, -v);
        // Stop if even the farthest point towards the origin falls short of it.
        if (dot(v, w) > 0 || std::count(simplex.begin(), simplex.end(), w) > 0) return false;
        simplex.push_back(w);
        const Closest next = closest(simplex);
        log("simplex", next.kept);
        // Only rounding can keep v from getting shorter, and going on would then never end.
        if (dot(next.v, next.v) >= dot(v, v)) break;
        v = next.v;
        simplex = next.kept;
    }
    return true;
}
// ONLY distance depth
// For the 1 to 3 points that closest has kept: the weights that make v of them.
std::vector<Real> weights(const Points& simplex) {
    if (simplex.size() == 1) return {1};
    const Point a = simplex[0], b = simplex[1], ab = b - a;
    if (simplex.size() == 2) {
        const Real t = -dot(a, ab) / dot(ab, ab);
        return {1 - t, t};
    }
    const Point ac = simplex[2] - a, n = cross(ab, ac);
    const Real s = dot(n, cross(ac, a)) / dot(n, n), t = dot(n, cross(a, ab)) / dot(n, n);
    return {1 - s - t, s, t};
}

struct Result {
    Real distance;
    Points simplex;
    Points points;  // The closest points on A and on B, or none if the shapes intersect.
};

Result distance(const Shape& a, const Shape& b) {
    Point d = {1, 0, 0}, v = support_of_difference(a, b, d);
    Points simplex = {v};
    std::map<Point, Point> directions = {{v, d}};
    while (true) {
        if (dot(v, v) <= 1e-10) return {0, simplex, {}};
        d = -v;
        const Point w = support_of_difference(a, b, d);
        // Stop if no point of the difference lies farther towards the origin than v does.
        if (dot(v, v - w) <= 1e-6 * dot(v, v) || std::count(simplex.begin(), simplex.end(), w) > 0) break;
        directions[w] = d;
        Points extended = simplex;
        extended.push_back(w);
        const Closest next = closest(extended);
        log("simplex", next.kept);
        // Only rounding can keep v from getting shorter, and going on would then never end.
        if (dot(next.v, next.v) >= dot(v, v)) break;
        v = next.v;
        simplex = next.kept;
    }
    // The weights that make v, on the points of A behind the simplex, make A's closest point.
    const std::vector<Real> weight = weights(simplex);
    Point on_a;
    for (std::size_t i = 0; i < weight.size(); i++) on_a = on_a + weight[i] * support_of_shape(a, directions[simplex[i]]);
    return {length(v), simplex, {on_a, on_a - v}};
}
// ONLY depth

// ---- EPA ----

const Real TOLERANCE = Real(1e-4);

struct Push { Real depth; Point normal; };

// A unit vector that is perpendicular to a simplex of 1 to `dimension` points.
Point perpendicular(const Points& simplex) {
    // TO WRITE throw std::logic_error("write perpendicular()");
    if (simplex.size() == 1) return {1, 0, 0};
    const Point ab = simplex[1] - simplex[0];
    if (simplex.size() == 3) return unit(cross(ab, simplex[2] - simplex[0]));
    if (dimension == 2) return unit({ab.y, -ab.x, 0});
    // The segment may be parallel to one of the two axes, but not to both.
    const Point first = cross(ab, {1, 0, 0}), second = cross(ab, {0, 1, 0});
    return unit(length(first) >= length(second) ? first : second);
    // END
}

// The depth and its unit normal, from a triangle that contains the origin.
Push epa_2d(const Shape& a, const Shape& b, const Points& simplex) {
    // TO WRITE throw std::logic_error("write epa_2d()");
    Points polygon = simplex;
    // While the polygon runs anticlockwise, the outside is on the right of each edge.
    if (cross(polygon[1] - polygon[0], polygon[2] - polygon[0]).z < 0) std::swap(polygon[1], polygon[2]);
    while (true) {
        Real lower = std::numeric_limits<Real>::infinity();
        Point normal;
        std::size_t place = 0;
        for (std::size_t i = 0; i < polygon.size(); i++) {
            const Point edge = polygon[(i + 1) % polygon.size()] - polygon[i], n = unit({edge.y, -edge.x, 0});
            if (dot(n, polygon[i]) < lower) {
                lower = dot(n, polygon[i]);
                normal = n;
                place = i + 1;
            }
        }
        const Point w = support_of_difference(a, b, normal);
        if (dot(normal, w) - lower < TOLERANCE) return {dot(normal, w), normal};
        polygon.insert(polygon.begin() + place, w);
    }
    // END
}

// The depth and its unit normal, from a tetrahedron that contains the origin.
Push epa_3d(const Shape& a, const Shape& b, const Points& simplex) {
    // TO WRITE throw std::logic_error("write epa_3d()");
    struct Face {
        Point p, q, r, normal;
        Real distance;
        Face(Point p, Point q, Point r) : p(p), q(q), r(r), normal(unit(cross(q - p, r - p))), distance(dot(normal, p)) {}
        bool operator<(const Face& other) const { return distance < other.distance; }
    };
    const Real rounding = sizeof(Real) == sizeof(float) ? Real(1e-5) : Real(1e-9);

    Point p = simplex[0], q = simplex[1], r = simplex[2], s = simplex[3];
    // Seen from outside, every face must run anticlockwise.
    if (dot(cross(q - p, r - p), s - p) > 0) std::swap(q, r);
    std::vector<Face> faces = {{p, q, r}, {p, r, s}, {p, s, q}, {q, s, r}};
    Push best = {std::numeric_limits<Real>::infinity(), {}};
    // On round shapes the bounds can take very long to meet. The least upper bound is then used.
    for (int round = 0; round < 300; round++) {
        const Face nearest = *std::min_element(faces.begin(), faces.end());
        const Point w = support_of_difference(a, b, nearest.normal);
        if (dot(nearest.normal, w) < best.depth) best = {dot(nearest.normal, w), nearest.normal};
        if (best.depth - nearest.distance < TOLERANCE) break;
        std::vector<Face> kept;
        std::vector<std::pair<Point, Point>> edges;
        for (const Face& old : faces) {
            if (dot(old.normal, w) - old.distance > rounding) edges.insert(edges.end(), {{old.p, old.q}, {old.q, old.r}, {old.r, old.p}});
            else kept.push_back(old);
        }
        // An edge between two removed faces is there in both directions. The rest are the horizon.
        for (const auto& [from, to] : edges)
            if (std::count(edges.begin(), edges.end(), std::pair(to, from)) == 0) kept.emplace_back(from, to, w);
        faces = kept;
    }
    return best;
    // END
}

// From GJK's last simplex: how far B must move to only touch A, and in which direction.
Push depth(const Shape& a, const Shape& b, Points simplex) {
    while (int(simplex.size()) <= dimension) {
        const Point d = perpendicular(simplex), w = support_of_difference(a, b, d);
        // If the difference ends at the origin, the shapes only touch.
        if (dot(d, w) < TOLERANCE) return {0, d};
        simplex.push_back(w);
    }
    return dimension == 2 ? epa_2d(a, b, simplex) : epa_3d(a, b, simplex);
}
// ALL

// ---- Reading and printing ----

// Prints the answer for one scene.
void answer(const Shape& a, const Shape& b) {
    // ONLY intersect
    const bool overlap = intersect(a, b);
    std::cout << (overlap ? "gjk overlap" : "gjk apart") << std::endl;
    // ONLY distance
    const Result result = distance(a, b);
    if (!result.points.empty()) log("points", result.points);
    std::cout << "gjk distance " << result.distance << std::endl;
    // ONLY depth
    const Result result = distance(a, b);
    if (!result.points.empty()) {
        log("points", result.points);
        std::cout << "gjk distance " << result.distance << std::endl;
    } else {
        const Push push = depth(a, b, result.simplex);
        log("depth " + std::to_string(std::max(push.depth, Real(0))), {push.normal});
    }
    // ALL
}

void log(const std::string& word, const Points& points) {
    std::cout << "gjk " << word;
    for (Point p : points) {
        std::cout << " (" << p.x << ", " << p.y;
        if (dimension == 3) std::cout << ", " << p.z;
        std::cout << ")";
    }
    std::cout << std::endl;
}

// A line has the number of vertices and their coordinates. A radius may follow, and then a
// position and the rows of a matrix.
bool read_shape(Shape& shape) {
    std::string line;
    if (!std::getline(std::cin >> std::ws, line)) return false;
    std::istringstream words(line);
    std::vector<Real> numbers;
    for (Real number; words >> number;) numbers.push_back(number);
    std::size_t used = 0;
    const auto next = [&] { return numbers.at(used++); };
    const auto point = [&] { return Point{next(), next(), dimension == 3 ? next() : 0}; };

    shape = Shape{};
    shape.vertices.resize(std::size_t(next()));
    for (Point& vertex : shape.vertices) vertex = point();
    if ((numbers.size() - used) % dimension == 1) shape.radius = next();
    if (used < numbers.size()) {
        shape.position = point();
        shape.matrix = {point(), point(), dimension == 3 ? point() : Point{0, 0, 1}};
    }
    return true;
}

int main(int argc, char** argv) {
    if (argc > 1) dimension = std::stoi(argv[1]);
    for (Shape a, b; read_shape(a) && read_shape(b);) {
        // A log has no line for a matrix, so placed shapes are not described.
        if (a.matrix.empty() && b.matrix.empty()) {
            log("a", a.vertices);
            log("b", b.vertices);
            if (a.radius > 0 || b.radius > 0) std::cout << "gjk radii " << a.radius << " " << b.radius << std::endl;
        }
        answer(a, b);
    }
}
