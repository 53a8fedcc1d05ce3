// ONLY intersect
// GJK: whether two convex shapes intersect. Write support and closest.
// ONLY distance
// GJK: the distance between two convex shapes. Write support and closest.
// ONLY depth
// GJK and EPA: how deeply two convex shapes overlap. Write perpendicular, epa2d and epa3d.
// ALL
//
// Build and test it, with Java 17 or later. For 3D, change both 2s to 3s.
//
//     javac %{name}.java
//     gjk-lab test --dim 2 --task %{task} -- java -cp . Gjk 2
//
// To test a program that you already have, call it from answer, near the end.
import java.io.*;
import java.util.*;

class Gjk {
    static int dimension = 2;

    // ---- Vectors and shapes ----

    // In 2D every z is 0, so the same code serves both dimensions.
    record Point(double x, double y, double z) {
        Point {
            // A record tells -0.0 from 0.0, and adding 0.0 turns the first into the second.
            x += 0.0;
            y += 0.0;
            z += 0.0;
        }
    }

    static Point add(Point p, Point q) { return new Point(p.x + q.x, p.y + q.y, p.z + q.z); }
    static Point sub(Point p, Point q) { return new Point(p.x - q.x, p.y - q.y, p.z - q.z); }
    static Point scale(double t, Point p) { return new Point(t * p.x, t * p.y, t * p.z); }
    static double dot(Point p, Point q) { return p.x * q.x + p.y * q.y + p.z * q.z; }
    static double length(Point p) { return Math.sqrt(dot(p, p)); }
    static Point unit(Point p) { return scale(1 / length(p), p); }

    static Point cross(Point p, Point q) {
        return new Point(p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x);
    }

    // A copy of the list, with one more point.
    static List<Point> with(List<Point> points, Point last) {
        List<Point> longer = new ArrayList<>(points);
        longer.add(last);
        return longer;
    }

    // The radius is 0 unless the shape is rounded. The matrix has three rows, or none unless it is placed.
    record Shape(List<Point> vertices, double radius, Point position, List<Point> matrix) {}

    // ---- Support points ----

    // The vertex that has the largest dot product with d.
    static Point support(List<Point> vertices, Point d) {
        // TO WRITE throw new UnsupportedOperationException("write support()");
        Point best = vertices.get(0);
        for (Point vertex : vertices) {
            if (dot(vertex, d) > dot(best, d)) best = vertex;
        }
        return best;
        // END
    }

    // The support point of a disc or ball at the origin. Only `--shapes rounded` needs it.
    static Point supportOfDisc(double radius, Point d) {
        // TO WRITE throw new UnsupportedOperationException("write supportOfDisc()");
        return scale(radius, unit(d));
        // END
    }

    // The support point of matrix * vertices + position. Only `--shapes placed` needs it.
    static Point supportOfPlaced(Shape shape, Point d) {
        // TO WRITE throw new UnsupportedOperationException("write supportOfPlaced()");
        Point x = shape.matrix.get(0), y = shape.matrix.get(1), z = shape.matrix.get(2);
        // The direction goes to the local frame by the transpose of the matrix, not by its inverse.
        Point local = support(shape.vertices, add(add(scale(d.x, x), scale(d.y, y)), scale(d.z, z)));
        return add(new Point(dot(x, local), dot(y, local), dot(z, local)), shape.position);
        // END
    }

    static Point supportOfShape(Shape shape, Point d) {
        Point point = shape.matrix.isEmpty() ? support(shape.vertices, d) : supportOfPlaced(shape, d);
        return shape.radius > 0 ? add(point, supportOfDisc(shape.radius, d)) : point;
    }

    static Point supportOfDifference(Shape a, Shape b, Point d) {
        Point w = sub(supportOfShape(a, d), supportOfShape(b, scale(-1, d)));
        log("support", List.of(d, w));
        return w;
    }

    // ---- GJK ----

    record Closest(Point v, List<Point> kept) {}

    // For 1 to 4 points: the point v of their simplex that is closest to the origin, and the points
    // that are needed to make v.
    static Closest closest(List<Point> simplex) {
        // TO WRITE throw new UnsupportedOperationException("write closest()");
        Point a = simplex.get(0);
        if (simplex.size() == 1) return new Closest(a, simplex);
        if (simplex.size() == 2) {
            // The origin's projection onto the line is a + t * ab.
            Point ab = sub(simplex.get(1), a);
            double t = -dot(a, ab) / dot(ab, ab);
            if (0 < t && t < 1) return new Closest(add(a, scale(t, ab)), simplex);
        }
        if (simplex.size() == 3) {
            // Its projection onto the plane is inside if it is on the inner side of each edge.
            Point b = simplex.get(1), c = simplex.get(2), n = cross(sub(b, a), sub(c, a));
            if (dot(n, cross(a, b)) > 0 && dot(n, cross(b, c)) > 0 && dot(n, cross(c, a)) > 0) {
                return new Closest(scale(dot(n, a) / dot(n, n), n), simplex);
            }
        }
        if (simplex.size() == 4) {
            // The origin is inside if it cuts the tetrahedron into four parts of one orientation.
            Point b = simplex.get(1), c = simplex.get(2), e = simplex.get(3);
            var volumes = List.of(dot(b, cross(c, e)), dot(a, cross(e, c)), dot(a, cross(b, e)), dot(a, cross(c, b)));
            if (Collections.min(volumes) > 0 || Collections.max(volumes) < 0) return new Closest(new Point(0, 0, 0), simplex);
        }
        // Otherwise v is on the boundary, so try the simplex without each point in turn.
        Closest best = null;
        for (int i = 0; i < simplex.size(); i++) {
            List<Point> side = new ArrayList<>(simplex);
            side.remove(i);
            Closest found = closest(side);
            if (best == null || dot(found.v, found.v) < dot(best.v, best.v)) best = found;
        }
        return best;
        // END
    }

    // ONLY intersect
    static boolean intersect(Shape a, Shape b) {
        Point v = supportOfDifference(a, b, new Point(1, 0, 0));
        List<Point> simplex = List.of(v);
        while (dot(v, v) > 1e-10) {
            Point w = supportOfDifference(a, b, scale(-1, v));
            // Stop if even the farthest point towards the origin falls short of it.
            if (dot(v, w) > 0 || simplex.contains(w)) return false;
            Closest next = closest(with(simplex, w));
            v = next.v;
            simplex = next.kept;
            log("simplex", simplex);
        }
        return true;
    }
    // ONLY distance depth
    // For the 1 to 3 points that closest has kept: the weights that make v of them.
    static double[] weights(List<Point> simplex) {
        if (simplex.size() == 1) return new double[] {1};
        Point a = simplex.get(0), b = simplex.get(1), ab = sub(b, a);
        if (simplex.size() == 2) {
            double t = -dot(a, ab) / dot(ab, ab);
            return new double[] {1 - t, t};
        }
        Point ac = sub(simplex.get(2), a), n = cross(ab, ac);
        double s = dot(n, cross(ac, a)) / dot(n, n), t = dot(n, cross(a, ab)) / dot(n, n);
        return new double[] {1 - s - t, s, t};
    }

    // The points are the closest ones on A and on B, or none if the shapes intersect.
    record Result(double distance, List<Point> simplex, List<Point> points) {}

    static Result distance(Shape a, Shape b) {
        Point d = new Point(1, 0, 0), v = supportOfDifference(a, b, d);
        List<Point> simplex = List.of(v);
        Map<Point, Point> directions = new HashMap<>(Map.of(v, d));
        while (dot(v, v) > 1e-10) {
            d = scale(-1, v);
            Point w = supportOfDifference(a, b, d);
            // Stop if no point of the difference lies farther towards the origin than v does.
            if (dot(v, sub(v, w)) <= 1e-6 * dot(v, v) || simplex.contains(w)) {
                // The weights that make v, on the points of A behind the simplex, make A's closest point.
                double[] weight = weights(simplex);
                Point onA = new Point(0, 0, 0);
                for (int i = 0; i < weight.length; i++) {
                    onA = add(onA, scale(weight[i], supportOfShape(a, directions.get(simplex.get(i)))));
                }
                return new Result(length(v), simplex, List.of(onA, sub(onA, v)));
            }
            directions.put(w, d);
            Closest next = closest(with(simplex, w));
            v = next.v;
            simplex = next.kept;
            log("simplex", simplex);
        }
        return new Result(0, simplex, List.of());
    }
    // ONLY depth

    // ---- EPA ----

    static final double TOLERANCE = 1e-4;

    record Push(double depth, Point normal) {}

    // A unit vector that is perpendicular to a simplex of 1 to `dimension` points.
    static Point perpendicular(List<Point> simplex) {
        // TO WRITE throw new UnsupportedOperationException("write perpendicular()");
        if (simplex.size() == 1) return new Point(1, 0, 0);
        Point ab = sub(simplex.get(1), simplex.get(0));
        if (simplex.size() == 3) return unit(cross(ab, sub(simplex.get(2), simplex.get(0))));
        if (dimension == 2) return unit(new Point(ab.y, -ab.x, 0));
        // The segment may be parallel to one of the two axes, but not to both.
        Point first = cross(ab, new Point(1, 0, 0)), second = cross(ab, new Point(0, 1, 0));
        return unit(length(first) >= length(second) ? first : second);
        // END
    }

    // The depth and its unit normal, from a triangle that contains the origin.
    static Push epa2d(Shape a, Shape b, List<Point> simplex) {
        // TO WRITE throw new UnsupportedOperationException("write epa2d()");
        Point p = simplex.get(0), q = simplex.get(1), r = simplex.get(2);
        // While the polygon runs anticlockwise, the outside is on the right of each edge.
        List<Point> polygon = new ArrayList<>(cross(sub(q, p), sub(r, p)).z > 0 ? List.of(p, q, r) : List.of(p, r, q));
        while (true) {
            double lower = Double.POSITIVE_INFINITY;
            Point normal = null;
            int place = 0;
            for (int i = 0; i < polygon.size(); i++) {
                Point edge = sub(polygon.get((i + 1) % polygon.size()), polygon.get(i));
                Point n = unit(new Point(edge.y, -edge.x, 0));
                if (dot(n, polygon.get(i)) < lower) {
                    lower = dot(n, polygon.get(i));
                    normal = n;
                    place = i + 1;
                }
            }
            Point w = supportOfDifference(a, b, normal);
            if (dot(normal, w) - lower < TOLERANCE) return new Push(dot(normal, w), normal);
            polygon.add(place, w);
        }
        // END
    }

    // The depth and its unit normal, from a tetrahedron that contains the origin.
    static Push epa3d(Shape a, Shape b, List<Point> simplex) {
        // TO WRITE throw new UnsupportedOperationException("write epa3d()");
        record Edge(Point from, Point to) {}
        record Face(double distance, Point normal, List<Edge> edges) {
            static Face of(Point p, Point q, Point r) {
                Point n = unit(cross(sub(q, p), sub(r, p)));
                return new Face(dot(n, p), n, List.of(new Edge(p, q), new Edge(q, r), new Edge(r, p)));
            }
        }

        Point p = simplex.get(0), q = simplex.get(1), r = simplex.get(2), s = simplex.get(3);
        // Seen from outside, every face must run anticlockwise.
        if (dot(cross(sub(q, p), sub(r, p)), sub(s, p)) > 0) {
            q = simplex.get(2);
            r = simplex.get(1);
        }
        List<Face> faces = List.of(Face.of(p, q, r), Face.of(p, r, s), Face.of(p, s, q), Face.of(q, s, r));
        Push best = new Push(Double.POSITIVE_INFINITY, null);
        // On round shapes the bounds can take very long to meet. The least upper bound is then used.
        for (int round = 0; round < 300; round++) {
            Face nearest = Collections.min(faces, Comparator.comparingDouble(Face::distance));
            Point w = supportOfDifference(a, b, nearest.normal);
            if (dot(nearest.normal, w) < best.depth) best = new Push(dot(nearest.normal, w), nearest.normal);
            if (best.depth - nearest.distance < TOLERANCE) break;
            List<Face> kept = new ArrayList<>();
            List<Edge> edges = new ArrayList<>();
            for (Face old : faces) {
                if (dot(old.normal, w) - old.distance > 1e-9) edges.addAll(old.edges);
                else kept.add(old);
            }
            // An edge between two removed faces is there in both directions. The rest are the horizon.
            for (Edge edge : edges) {
                if (!edges.contains(new Edge(edge.to, edge.from))) kept.add(Face.of(edge.from, edge.to, w));
            }
            faces = kept;
        }
        return best;
        // END
    }

    // From GJK's last simplex: how far B must move to only touch A, and in which direction.
    static Push depth(Shape a, Shape b, List<Point> simplex) {
        while (simplex.size() <= dimension) {
            Point d = perpendicular(simplex), w = supportOfDifference(a, b, d);
            // If the difference ends at the origin, the shapes only touch.
            if (dot(d, w) < TOLERANCE) return new Push(0, d);
            simplex = with(simplex, w);
        }
        return dimension == 2 ? epa2d(a, b, simplex) : epa3d(a, b, simplex);
    }
    // ALL

    // ---- Reading and printing ----

    // Prints the answer for one scene.
    static void answer(Shape a, Shape b) {
        // ONLY intersect
        System.out.println(intersect(a, b) ? "gjk overlap" : "gjk apart");
        // ONLY distance
        Result result = distance(a, b);
        if (!result.points.isEmpty()) log("points", result.points);
        System.out.println("gjk distance " + result.distance);
        // ONLY depth
        Result result = distance(a, b);
        if (!result.points.isEmpty()) {
            log("points", result.points);
            System.out.println("gjk distance " + result.distance);
        } else {
            Push push = depth(a, b, result.simplex);
            log("depth " + Math.max(push.depth, 0), List.of(push.normal));
        }
        // ALL
    }

    static void log(String words, List<Point> points) {
        StringBuilder line = new StringBuilder("gjk ").append(words);
        for (Point p : points) {
            line.append(" (").append(p.x).append(", ").append(p.y);
            if (dimension == 3) line.append(", ").append(p.z);
            line.append(")");
        }
        System.out.println(line);
    }

    static Point readPoint(Queue<Double> numbers) {
        return new Point(numbers.remove(), numbers.remove(), dimension == 3 ? numbers.remove() : 0);
    }

    // A line has the number of vertices and their coordinates. A radius may follow, and then a
    // position and the rows of a matrix.
    static Shape readShape(String line) {
        Queue<Double> numbers = new ArrayDeque<>();
        for (String word : line.trim().split("\\s+")) numbers.add(Double.parseDouble(word));
        List<Point> vertices = new ArrayList<>();
        for (double count = numbers.remove(); count > 0; count--) vertices.add(readPoint(numbers));
        double radius = numbers.size() % dimension == 1 ? numbers.remove() : 0;
        if (numbers.isEmpty()) return new Shape(vertices, radius, new Point(0, 0, 0), List.of());
        Point position = readPoint(numbers), x = readPoint(numbers), y = readPoint(numbers);
        return new Shape(vertices, radius, position, List.of(x, y, dimension == 3 ? readPoint(numbers) : new Point(0, 0, 1)));
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 0) dimension = Integer.parseInt(arguments[0]);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        List<Shape> shapes = new ArrayList<>();
        for (String line; (line = input.readLine()) != null; ) {
            if (!line.isBlank()) shapes.add(readShape(line));
            if (shapes.size() < 2) continue;
            Shape a = shapes.remove(0), b = shapes.remove(0);
            // A log has no line for a matrix, so placed shapes are not described.
            if (a.matrix.isEmpty() && b.matrix.isEmpty()) {
                log("a", a.vertices);
                log("b", b.vertices);
                if (a.radius > 0 || b.radius > 0) System.out.println("gjk radii " + a.radius + " " + b.radius);
            }
            answer(a, b);
        }
    }
}
