# ONLY intersect
"""GJK: whether two convex shapes intersect. Write support and closest.
# ONLY distance
"""GJK: the distance between two convex shapes. Write support and closest.
# ONLY depth
"""GJK and EPA: how deeply two convex shapes overlap. Write perpendicular, epa_2d and epa_3d.
# ALL

Test it, with py in place of python3 on Windows. For 3D, change both 2s to 3s.

    gjk-lab test --dim 2 --task %{task} -- python3 %{name}.py 2

To test a program that you already have, call it from answer, near the end.
"""
import sys
from typing import NamedTuple

DIMENSION = int(sys.argv[1]) if len(sys.argv) > 1 else 2

# ---- Vectors and shapes ----

# In 2D every z is 0, so the same code serves both dimensions.
Point = tuple[float, float, float]


def add(p: Point, q: Point) -> Point: return (p[0] + q[0], p[1] + q[1], p[2] + q[2])
def sub(p: Point, q: Point) -> Point: return (p[0] - q[0], p[1] - q[1], p[2] - q[2])
def scale(t: float, p: Point) -> Point: return (t * p[0], t * p[1], t * p[2])
def dot(p: Point, q: Point) -> float: return p[0] * q[0] + p[1] * q[1] + p[2] * q[2]
def length(p: Point) -> float: return float(dot(p, p) ** 0.5)
def unit(p: Point) -> Point: return scale(1 / length(p), p)


def cross(p: Point, q: Point) -> Point:
    return (p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0])


class Shape(NamedTuple):
    vertices: list[Point]
    radius: float  # It is 0 unless the shape is rounded.
    position: Point
    matrix: list[Point]  # Its three rows, or none unless the shape is placed.


# ---- Support points ----

def support(vertices: list[Point], d: Point) -> Point:
    """The vertex that has the largest dot product with d."""
    # TO WRITE raise NotImplementedError("write support()")
    return max(vertices, key=lambda vertex: dot(vertex, d))
    # END


def support_of_disc(radius: float, d: Point) -> Point:
    """The support point of a disc or ball at the origin. Only `--shapes rounded` needs it."""
    # TO WRITE raise NotImplementedError("write support_of_disc()")
    return scale(radius, unit(d))
    # END


def support_of_placed(shape: Shape, d: Point) -> Point:
    """The support point of matrix * vertices + position. Only `--shapes placed` needs it."""
    # TO WRITE raise NotImplementedError("write support_of_placed()")
    x, y, z = shape.matrix
    # The direction goes to the local frame by the transpose of the matrix, not by its inverse.
    local = support(shape.vertices, add(add(scale(d[0], x), scale(d[1], y)), scale(d[2], z)))
    return add((dot(x, local), dot(y, local), dot(z, local)), shape.position)
    # END


def support_of_shape(shape: Shape, d: Point) -> Point:
    point = support_of_placed(shape, d) if shape.matrix else support(shape.vertices, d)
    return add(point, support_of_disc(shape.radius, d)) if shape.radius > 0 else point


def support_of_difference(a: Shape, b: Shape, d: Point) -> Point:
    w = sub(support_of_shape(a, d), support_of_shape(b, scale(-1, d)))
    log("support", [d, w])
    return w


# ---- GJK ----

def closest(simplex: list[Point]) -> tuple[Point, list[Point]]:
    """For a list of 1 to 4 points: the point v of their simplex that is closest to the
    origin, and the list of the points that are needed to make v."""
    # TO WRITE raise NotImplementedError("write closest()")
    a, edges = simplex[0], [sub(p, simplex[0]) for p in simplex[1:]]
    if len(simplex) == 1:
        return a, simplex
    if len(simplex) == 2:
        # The origin's projection onto the line is a + t * ab.
        ab = edges[0]
        t = -dot(a, ab) / dot(ab, ab)
        if 0 < t < 1:
            return add(a, scale(t, ab)), simplex
    if len(simplex) == 3:
        # Its projection onto the plane is inside if it is on the inner side of each edge.
        _, b, c = simplex
        n = cross(edges[0], edges[1])
        if all(dot(n, cross(p, q)) > 0 for p, q in [(a, b), (b, c), (c, a)]):
            return scale(dot(n, a) / dot(n, n), n), simplex
    if len(simplex) == 4:
        # The origin is inside if it cuts the tetrahedron into four parts of one orientation.
        _, b, c, e = simplex
        volumes = [dot(p, cross(q, r)) for p, q, r in [(b, c, e), (a, e, c), (a, b, e), (a, c, b)]]
        if min(volumes) > 0 or max(volumes) < 0:
            return (0, 0, 0), simplex
    # Otherwise v is on the boundary, so try the simplex without each point in turn.
    sides = [closest(simplex[:i] + simplex[i + 1:]) for i in range(len(simplex))]
    return min(sides, key=lambda side: dot(side[0], side[0]))
    # END


# ONLY intersect
def intersect(a: Shape, b: Shape) -> bool:
    v = support_of_difference(a, b, (1, 0, 0))
    simplex = [v]
    while dot(v, v) > 1e-10:
        w = support_of_difference(a, b, scale(-1, v))
        # Stop if even the farthest point towards the origin falls short of it.
        if dot(v, w) > 0 or w in simplex:
            return False
        v, simplex = closest(simplex + [w])
        log("simplex", simplex)
    return True
# ONLY distance depth
def weights(simplex: list[Point]) -> list[float]:
    """For the 1 to 3 points that closest has kept: the weights that make v of them."""
    if len(simplex) == 1:
        return [1]
    a, b = simplex[:2]
    ab = sub(b, a)
    if len(simplex) == 2:
        t = -dot(a, ab) / dot(ab, ab)
        return [1 - t, t]
    ac = sub(simplex[2], a)
    n = cross(ab, ac)
    s, t = dot(n, cross(ac, a)) / dot(n, n), dot(n, cross(a, ab)) / dot(n, n)
    return [1 - s - t, s, t]


class Result(NamedTuple):
    distance: float
    simplex: list[Point]
    points: list[Point]  # The closest points on A and on B, or none if the shapes intersect.


def distance(a: Shape, b: Shape) -> Result:
    d: Point = (1, 0, 0)
    v = support_of_difference(a, b, d)
    simplex, directions = [v], {v: d}
    while dot(v, v) > 1e-10:
        d = scale(-1, v)
        w = support_of_difference(a, b, d)
        # Stop if no point of the difference lies farther towards the origin than v does.
        if dot(v, sub(v, w)) <= 1e-6 * dot(v, v) or w in simplex:
            # The weights that make v, on the points of A behind the simplex, make A's closest point.
            on_a: Point = (0, 0, 0)
            for weight, point in zip(weights(simplex), simplex):
                on_a = add(on_a, scale(weight, support_of_shape(a, directions[point])))
            return Result(length(v), simplex, [on_a, sub(on_a, v)])
        directions[w] = d
        v, simplex = closest(simplex + [w])
        log("simplex", simplex)
    return Result(0, simplex, [])
# ONLY depth


# ---- EPA ----

TOLERANCE = 1e-4


def perpendicular(simplex: list[Point]) -> Point:
    """A unit vector that is perpendicular to a simplex of 1 to DIMENSION points."""
    # TO WRITE raise NotImplementedError("write perpendicular()")
    if len(simplex) == 1:
        return (1, 0, 0)
    ab = sub(simplex[1], simplex[0])
    if len(simplex) == 3:
        return unit(cross(ab, sub(simplex[2], simplex[0])))
    if DIMENSION == 2:
        return unit((ab[1], -ab[0], 0))
    # The segment may be parallel to one of the two axes, but not to both.
    return unit(max(cross(ab, (1, 0, 0)), cross(ab, (0, 1, 0)), key=length))
    # END


def epa_2d(a: Shape, b: Shape, simplex: list[Point]) -> tuple[float, Point]:
    """The depth and its unit normal, from a triangle that contains the origin."""
    # TO WRITE raise NotImplementedError("write epa_2d()")
    p, q, r = simplex
    # While the polygon runs anticlockwise, the outside is on the right of each edge.
    polygon = [p, q, r] if cross(sub(q, p), sub(r, p))[2] > 0 else [p, r, q]
    while True:
        edges = []
        for i, p in enumerate(polygon):
            x, y, _ = sub(polygon[(i + 1) % len(polygon)], p)
            n = unit((y, -x, 0))
            edges.append((dot(n, p), n, i))
        lower, n, i = min(edges)
        w = support_of_difference(a, b, n)
        if dot(n, w) - lower < TOLERANCE:
            return dot(n, w), n
        polygon.insert(i + 1, w)
    # END


def epa_3d(a: Shape, b: Shape, simplex: list[Point]) -> tuple[float, Point]:
    """The depth and its unit normal, from a tetrahedron that contains the origin."""
    # TO WRITE raise NotImplementedError("write epa_3d()")
    class Face(NamedTuple):
        distance: float
        normal: Point
        edges: list[tuple[Point, Point]]

    def face(p: Point, q: Point, r: Point) -> Face:
        n = unit(cross(sub(q, p), sub(r, p)))
        return Face(dot(n, p), n, [(p, q), (q, r), (r, p)])

    p, q, r, s = simplex
    # Seen from outside, every face must run anticlockwise.
    if dot(cross(sub(q, p), sub(r, p)), sub(s, p)) > 0:
        q, r = r, q
    faces = [face(p, q, r), face(p, r, s), face(p, s, q), face(q, s, r)]
    best = (float("inf"), faces[0].normal)
    # On round shapes the bounds can take very long to meet. The least upper bound is then used.
    for _ in range(300):
        lower, n, _ = min(faces)
        w = support_of_difference(a, b, n)
        best = min(best, (dot(n, w), n))
        if best[0] - lower < TOLERANCE:
            break
        kept, edges = [], []
        for old in faces:
            if dot(old.normal, w) - old.distance > 1e-9:
                edges += old.edges
            else:
                kept.append(old)
        # An edge between two removed faces is there in both directions. The rest are the horizon.
        faces = kept + [face(p, q, w) for p, q in edges if (q, p) not in edges]
    return best
    # END


def depth(a: Shape, b: Shape, simplex: list[Point]) -> tuple[float, Point]:
    """From GJK's last simplex: how far B must move to only touch A, and in which direction."""
    while len(simplex) <= DIMENSION:
        d = perpendicular(simplex)
        w = support_of_difference(a, b, d)
        # If the difference ends at the origin, the shapes only touch.
        if dot(d, w) < TOLERANCE:
            return 0, d
        simplex = simplex + [w]
    return epa_2d(a, b, simplex) if DIMENSION == 2 else epa_3d(a, b, simplex)
# ALL


# ---- Reading and printing ----

def answer(a: Shape, b: Shape) -> None:
    """Prints the answer for one scene."""
    # ONLY intersect
    print("gjk overlap" if intersect(a, b) else "gjk apart")
    # ONLY distance
    result = distance(a, b)
    if result.points:
        log("points", result.points)
    print("gjk distance", result.distance)
    # ONLY depth
    result = distance(a, b)
    if result.points:
        log("points", result.points)
        print("gjk distance", result.distance)
    else:
        amount, normal = depth(a, b, result.simplex)
        log(f"depth {max(amount, 0)}", [normal])
    # ALL


def log(words: str, points: list[Point]) -> None:
    print(" ".join(["gjk", words] + [str(p[:DIMENSION]) for p in points]))


def read_shape(line: str) -> Shape:
    """A line has the number of vertices and their coordinates. A radius may follow, and then a
    position and the rows of a matrix."""
    count, *numbers = [float(word) for word in line.split()]

    def point() -> Point:
        return (numbers.pop(0), numbers.pop(0), numbers.pop(0) if DIMENSION == 3 else 0)

    vertices = [point() for _ in range(int(count))]
    radius = numbers.pop(0) if len(numbers) % DIMENSION == 1 else 0
    if not numbers:
        return Shape(vertices, radius, (0, 0, 0), [])
    return Shape(vertices, radius, point(), [point(), point(), point() if numbers else (0, 0, 1)])


def main() -> None:
    lines = (line for line in sys.stdin if line.strip())
    for line_a, line_b in zip(lines, lines):
        a, b = read_shape(line_a), read_shape(line_b)
        # A log has no line for a matrix, so placed shapes are not described.
        if not (a.matrix or b.matrix):
            log("a", a.vertices)
            log("b", b.vertices)
            if a.radius or b.radius:
                print("gjk radii", a.radius, b.radius)
        answer(a, b)


if __name__ == "__main__":
    main()
