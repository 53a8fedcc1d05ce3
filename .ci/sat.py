"""The separating axis test, as the lesson `sat` describes it, with the depth starter as its harness."""
from itertools import combinations

import gjk
from gjk import Point, Shape, cross, dot, length, scale, sub, support, unit

EPSILON = 1e-9
AXES: list[Point] = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]


def edge_normals(vertices: list[Point]) -> list[Point]:
    edges = [sub(q, p) for p, q in zip(vertices, vertices[1:] + vertices[:1])]
    return [(y, -x, 0) for x, y, _ in edges]


def cuts(vertices: list[Point], n: Point, p: Point) -> bool:
    level = dot(n, p)
    return any(dot(n, x) > level + EPSILON for x in vertices) and any(dot(n, x) < level - EPSILON for x in vertices)


def normals_and_edges(vertices: list[Point]) -> tuple[list[Point], list[Point]]:
    normals = []
    edges = {(vertices[0], vertices[1])} if len(vertices) == 2 else set()
    for p, q, r in combinations(vertices, 3):
        n = cross(sub(q, p), sub(r, p))
        if length(n) >= EPSILON and not cuts(vertices, unit(n), p):
            normals.append(n)
            edges |= {(p, q), (q, r), (p, r)}
    return normals, [sub(q, p) for p, q in edges] + AXES


def axes(a: Shape, b: Shape) -> list[Point]:
    if gjk.DIMENSION == 2:
        return edge_normals(a.vertices) + edge_normals(b.vertices) + AXES[:2]
    (normals_a, edges_a), (normals_b, edges_b) = normals_and_edges(a.vertices), normals_and_edges(b.vertices)
    return normals_a + normals_b + [cross(u, v) for u in edges_a for v in edges_b]


def answer(a: Shape, b: Shape) -> None:
    least = (float("inf"), AXES[0])
    for axis in axes(a, b):
        if length(axis) < EPSILON:
            continue
        for n in (unit(axis), scale(-1, unit(axis))):
            h = dot(support(a.vertices, n), n) - dot(support(b.vertices, scale(-1, n)), n)
            if h < 0:
                print("gjk apart")
                return
            least = min(least, (h, n))
    gjk.log(f"depth {least[0]}", [least[1]])


gjk.answer = answer
gjk.main()
