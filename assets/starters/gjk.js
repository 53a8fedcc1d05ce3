// ONLY intersect
// GJK: whether two convex shapes intersect. Write support and closest.
// ONLY distance
// GJK: the distance between two convex shapes. Write support and closest.
// ONLY depth
// GJK and EPA: how deeply two convex shapes overlap. Write perpendicular, epa2d and epa3d.
// ALL
//
// Test it. For 3D, change both 2s to 3s.
//
//     gjk-lab test --dim 2 --task %{task} -- node %{name}.js 2
//
// To test a program that you already have, call it from answer, near the end.

const DIMENSION = Number(process.argv[2] ?? 2);

// ---- Vectors and shapes ----

/** @typedef {number[]} Point [x, y, z]. In 2D every z is 0, so the same code serves both dimensions. */

/** @type {(p: Point, q: Point) => Point} */
const add = (p, q) => p.map((x, i) => x + q[i]);
/** @type {(p: Point, q: Point) => Point} */
const sub = (p, q) => p.map((x, i) => x - q[i]);
/** @type {(t: number, p: Point) => Point} */
const scale = (t, p) => p.map((x) => t * x);
/** @type {(p: Point, q: Point) => number} */
const dot = (p, q) => p[0] * q[0] + p[1] * q[1] + p[2] * q[2];
/** @type {(p: Point, q: Point) => Point} */
const cross = (p, q) => [p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]];
/** @type {(p: Point) => number} */
const length = (p) => Math.sqrt(dot(p, p));
/** @type {(p: Point) => Point} */
const unit = (p) => scale(1 / length(p), p);
/** @type {(p: Point, q: Point) => boolean} */
const equal = (p, q) => p.every((x, i) => x === q[i]);

/**
 * @typedef {object} Shape
 * @property {Point[]} vertices
 * @property {number} radius It is 0 unless the shape is rounded.
 * @property {Point} position
 * @property {Point[]} matrix Its three rows, or none unless the shape is placed.
 */

// ---- Support points ----

/**
 * The vertex that has the largest dot product with d.
 * @type {(vertices: Point[], d: Point) => Point}
 */
function support(vertices, d) {
  // TO WRITE throw new Error("write support()");
  return vertices.reduce((best, vertex) => (dot(vertex, d) > dot(best, d) ? vertex : best));
  // END
}

/**
 * The support point of a disc or ball at the origin. Only `--shapes rounded` needs it.
 * @type {(radius: number, d: Point) => Point}
 */
function supportOfDisc(radius, d) {
  // TO WRITE throw new Error("write supportOfDisc()");
  return scale(radius, unit(d));
  // END
}

/**
 * The support point of matrix * vertices + position. Only `--shapes placed` needs it.
 * @type {(shape: Shape, d: Point) => Point}
 */
function supportOfPlaced(shape, d) {
  // TO WRITE throw new Error("write supportOfPlaced()");
  const [x, y, z] = shape.matrix;
  // The direction goes to the local frame by the transpose of the matrix, not by its inverse.
  const local = support(shape.vertices, add(add(scale(d[0], x), scale(d[1], y)), scale(d[2], z)));
  return add([dot(x, local), dot(y, local), dot(z, local)], shape.position);
  // END
}

/** @type {(shape: Shape, d: Point) => Point} */
function supportOfShape(shape, d) {
  const point = shape.matrix.length > 0 ? supportOfPlaced(shape, d) : support(shape.vertices, d);
  return shape.radius > 0 ? add(point, supportOfDisc(shape.radius, d)) : point;
}

/** @type {(a: Shape, b: Shape, d: Point) => Point} */
function supportOfDifference(a, b, d) {
  const w = sub(supportOfShape(a, d), supportOfShape(b, scale(-1, d)));
  log("support", [d, w]);
  return w;
}

// ---- GJK ----

/**
 * For an array of 1 to 4 points: the point v of their simplex that is closest to the origin, and
 * the array of the points that are needed to make v.
 * @type {(simplex: Point[]) => { v: Point, kept: Point[] }}
 */
function closest(simplex) {
  // TO WRITE throw new Error("write closest()");
  const [a, b, c, e] = simplex;
  if (simplex.length === 1) return { v: a, kept: simplex };
  if (simplex.length === 2) {
    // The origin's projection onto the line is a + t * ab.
    const ab = sub(b, a);
    const t = -dot(a, ab) / dot(ab, ab);
    if (0 < t && t < 1) return { v: add(a, scale(t, ab)), kept: simplex };
  }
  if (simplex.length === 3) {
    // Its projection onto the plane is inside if it is on the inner side of each edge.
    const n = cross(sub(b, a), sub(c, a));
    if ([[a, b], [b, c], [c, a]].every(([p, q]) => dot(n, cross(p, q)) > 0)) {
      return { v: scale(dot(n, a) / dot(n, n), n), kept: simplex };
    }
  }
  if (simplex.length === 4) {
    // The origin is inside if it cuts the tetrahedron into four parts of one orientation.
    const volumes = [[b, c, e], [a, e, c], [a, b, e], [a, c, b]].map(([p, q, r]) => dot(p, cross(q, r)));
    if (Math.min(...volumes) > 0 || Math.max(...volumes) < 0) return { v: [0, 0, 0], kept: simplex };
  }
  // Otherwise v is on the boundary, so try the simplex without each point in turn.
  const sides = simplex.map((_, i) => closest(simplex.filter((_, j) => j !== i)));
  return sides.reduce((best, side) => (dot(side.v, side.v) < dot(best.v, best.v) ? side : best));
  // END
}

// ONLY intersect
/** @type {(a: Shape, b: Shape) => boolean} */
function intersect(a, b) {
  let v = supportOfDifference(a, b, [1, 0, 0]);
  let simplex = [v];
  while (dot(v, v) > 1e-10) {
    const w = supportOfDifference(a, b, scale(-1, v));
    // Stop if even the farthest point towards the origin falls short of it.
    if (dot(v, w) > 0 || simplex.some((p) => equal(p, w))) return false;
    ({ v, kept: simplex } = closest([...simplex, w]));
    log("simplex", simplex);
  }
  return true;
}
// ONLY distance depth
/**
 * For the 1 to 3 points that closest has kept: the weights that make v of them.
 * @type {(simplex: Point[]) => number[]}
 */
function weights(simplex) {
  if (simplex.length === 1) return [1];
  const [a, b, c] = simplex;
  const ab = sub(b, a);
  if (simplex.length === 2) {
    const t = -dot(a, ab) / dot(ab, ab);
    return [1 - t, t];
  }
  const ac = sub(c, a);
  const n = cross(ab, ac);
  const [s, t] = [dot(n, cross(ac, a)) / dot(n, n), dot(n, cross(a, ab)) / dot(n, n)];
  return [1 - s - t, s, t];
}

/**
 * The points are the closest ones on A and on B, or none if the shapes intersect.
 * @type {(a: Shape, b: Shape) => { distance: number, simplex: Point[], points: Point[] }}
 */
function distance(a, b) {
  let d = [1, 0, 0];
  let v = supportOfDifference(a, b, d);
  let simplex = [v];
  const directions = { [String(v)]: d };
  while (dot(v, v) > 1e-10) {
    d = scale(-1, v);
    const w = supportOfDifference(a, b, d);
    // Stop if no point of the difference lies farther towards the origin than v does.
    if (dot(v, sub(v, w)) <= 1e-6 * dot(v, v) || simplex.some((p) => equal(p, w))) {
      // The weights that make v, on the points of A behind the simplex, make A's closest point.
      const behind = simplex.map((p) => supportOfShape(a, directions[String(p)]));
      const onA = weights(simplex).map((weight, i) => scale(weight, behind[i])).reduce(add);
      return { distance: length(v), simplex, points: [onA, sub(onA, v)] };
    }
    directions[String(w)] = d;
    ({ v, kept: simplex } = closest([...simplex, w]));
    log("simplex", simplex);
  }
  return { distance: 0, simplex, points: [] };
}
// ONLY depth

// ---- EPA ----

const TOLERANCE = 1e-4;

/** @typedef {{ depth: number, normal: Point }} Push */

/**
 * A unit vector that is perpendicular to a simplex of 1 to DIMENSION points.
 * @type {(simplex: Point[]) => Point}
 */
function perpendicular(simplex) {
  // TO WRITE throw new Error("write perpendicular()");
  if (simplex.length === 1) return [1, 0, 0];
  const ab = sub(simplex[1], simplex[0]);
  if (simplex.length === 3) return unit(cross(ab, sub(simplex[2], simplex[0])));
  if (DIMENSION === 2) return unit([ab[1], -ab[0], 0]);
  // The segment may be parallel to one of the two axes, but not to both.
  const [first, second] = [cross(ab, [1, 0, 0]), cross(ab, [0, 1, 0])];
  return unit(length(first) >= length(second) ? first : second);
  // END
}

/**
 * The depth and its unit normal, from a triangle that contains the origin.
 * @type {(a: Shape, b: Shape, simplex: Point[]) => Push}
 */
function epa2d(a, b, simplex) {
  // TO WRITE throw new Error("write epa2d()");
  const [p, q, r] = simplex;
  // While the polygon runs anticlockwise, the outside is on the right of each edge.
  const polygon = cross(sub(q, p), sub(r, p))[2] > 0 ? [p, q, r] : [p, r, q];
  while (true) {
    const edges = polygon.map((start, i) => {
      const [x, y] = sub(polygon[(i + 1) % polygon.length], start);
      const normal = unit([y, -x, 0]);
      return { distance: dot(normal, start), normal, i };
    });
    const { distance: lower, normal, i } = edges.reduce((best, it) => (it.distance < best.distance ? it : best));
    const w = supportOfDifference(a, b, normal);
    if (dot(normal, w) - lower < TOLERANCE) return { depth: dot(normal, w), normal };
    polygon.splice(i + 1, 0, w);
  }
  // END
}

/**
 * The depth and its unit normal, from a tetrahedron that contains the origin.
 * @type {(a: Shape, b: Shape, simplex: Point[]) => Push}
 */
function epa3d(a, b, simplex) {
  // TO WRITE throw new Error("write epa3d()");
  /** @type {(p: Point, q: Point, r: Point) => { distance: number, normal: Point, edges: Point[][] }} */
  function face(p, q, r) {
    const normal = unit(cross(sub(q, p), sub(r, p)));
    return { distance: dot(normal, p), normal, edges: [[p, q], [q, r], [r, p]] };
  }

  let [p, q, r, s] = simplex;
  // Seen from outside, every face must run anticlockwise.
  if (dot(cross(sub(q, p), sub(r, p)), sub(s, p)) > 0) [q, r] = [r, q];
  let faces = [face(p, q, r), face(p, r, s), face(p, s, q), face(q, s, r)];
  let best = { depth: Infinity, normal: faces[0].normal };
  // On round shapes the bounds can take very long to meet. The least upper bound is then used.
  for (let round = 0; round < 300; round++) {
    const { distance: lower, normal } = faces.reduce((best, it) => (it.distance < best.distance ? it : best));
    const w = supportOfDifference(a, b, normal);
    if (dot(normal, w) < best.depth) best = { depth: dot(normal, w), normal };
    if (best.depth - lower < TOLERANCE) break;
    const removed = faces.filter((old) => dot(old.normal, w) - old.distance > 1e-9);
    const edges = removed.flatMap((old) => old.edges);
    // An edge between two removed faces is there in both directions. The rest are the horizon.
    const horizon = edges.filter(([p, q]) => !edges.some(([r, s]) => equal(r, q) && equal(s, p)));
    faces = [...faces.filter((old) => !removed.includes(old)), ...horizon.map(([p, q]) => face(p, q, w))];
  }
  return best;
  // END
}

/**
 * From GJK's last simplex: how far B must move to only touch A, and in which direction.
 * @type {(a: Shape, b: Shape, simplex: Point[]) => Push}
 */
function depth(a, b, simplex) {
  while (simplex.length <= DIMENSION) {
    const d = perpendicular(simplex);
    const w = supportOfDifference(a, b, d);
    // If the difference ends at the origin, the shapes only touch.
    if (dot(d, w) < TOLERANCE) return { depth: 0, normal: d };
    simplex = [...simplex, w];
  }
  return DIMENSION === 2 ? epa2d(a, b, simplex) : epa3d(a, b, simplex);
}
// ALL

// ---- Reading and printing ----

/**
 * Prints the answer for one scene.
 * @type {(a: Shape, b: Shape) => void}
 */
function answer(a, b) {
  // ONLY intersect
  console.log(intersect(a, b) ? "gjk overlap" : "gjk apart");
  // ONLY distance
  const result = distance(a, b);
  if (result.points.length > 0) log("points", result.points);
  console.log(`gjk distance ${result.distance}`);
  // ONLY depth
  const result = distance(a, b);
  if (result.points.length > 0) {
    log("points", result.points);
    console.log(`gjk distance ${result.distance}`);
  } else {
    const push = depth(a, b, result.simplex);
    log(`depth ${Math.max(push.depth, 0)}`, [push.normal]);
  }
  // ALL
}

/** @type {(words: string, points: Point[]) => void} */
function log(words, points) {
  console.log("gjk", words, ...points.map((p) => `(${p.slice(0, DIMENSION).join(", ")})`));
}

/**
 * A line has the number of vertices and their coordinates. A radius may follow, and then a
 * position and the rows of a matrix.
 * @type {(line: string) => Shape}
 */
function readShape(line) {
  const [count, ...numbers] = line.trim().split(/\s+/).map(Number);
  const point = () => [...numbers.splice(0, DIMENSION), 0].slice(0, 3);
  const vertices = Array.from({ length: count }, point);
  const [radius] = numbers.length % DIMENSION === 1 ? numbers.splice(0, 1) : [0];
  if (numbers.length === 0) return { vertices, radius, position: [0, 0, 0], matrix: [] };
  return { vertices, radius, position: point(), matrix: [point(), point(), DIMENSION === 3 ? point() : [0, 0, 1]] };
}

async function main() {
  const { createInterface } = await import("node:readline");
  const shapes = [];
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim()) shapes.push(readShape(line));
    if (shapes.length < 2) continue;
    const [a, b] = shapes.splice(0);
    // A log has no line for a matrix, so placed shapes are not described.
    if (a.matrix.length === 0 && b.matrix.length === 0) {
      log("a", a.vertices);
      log("b", b.vertices);
      if (a.radius > 0 || b.radius > 0) console.log(`gjk radii ${a.radius} ${b.radius}`);
    }
    answer(a, b);
  }
}

main();
