// ONLY intersect
// GJK: whether two convex shapes intersect. Write Support and Closest.
// ONLY distance
// GJK: the distance between two convex shapes. Write Support and Closest.
// ONLY depth
// GJK and EPA: how deeply two convex shapes overlap. Write Perpendicular, Epa2D and Epa3D.
// ALL
//
// Build and test it, with .NET 10 or later. For 3D, change both 2s to 3s.
//
//     dotnet build %{name}.cs -o build "-p:PublishAot=false"
//     gjk-lab test --dim 2 --task %{task} -- dotnet build/%{name}.dll 2
//
// With Mono, build it with `mcs %{name}.cs`, and put `mono %{name}.exe 2` after the two dashes.
// To test a program that you already have, call it from Answer, near the end.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

static class Gjk
{
    static int dimension = 2;

    // ---- Vectors and shapes ----

    // In 2D every Z is 0, so the same code serves both dimensions.
    struct Point
    {
        public readonly double X, Y, Z;
        public Point(double x, double y, double z) { X = x; Y = y; Z = z; }
        public static Point operator +(Point p, Point q) => new Point(p.X + q.X, p.Y + q.Y, p.Z + q.Z);
        public static Point operator -(Point p, Point q) => new Point(p.X - q.X, p.Y - q.Y, p.Z - q.Z);
        public static Point operator -(Point p) => new Point(0, 0, 0) - p;
        public static Point operator *(double t, Point p) => new Point(t * p.X, t * p.Y, t * p.Z);
    }

    static double Dot(Point p, Point q) => p.X * q.X + p.Y * q.Y + p.Z * q.Z;
    static Point Cross(Point p, Point q) => new Point(p.Y * q.Z - p.Z * q.Y, p.Z * q.X - p.X * q.Z, p.X * q.Y - p.Y * q.X);
    static double Length(Point p) => Math.Sqrt(Dot(p, p));
    static Point Unit(Point p) => 1 / Length(p) * p;

    class Shape
    {
        public List<Point> Vertices = new List<Point>();
        public double Radius; // It is 0 unless the shape is rounded.
        public Point Position;
        public List<Point> Matrix = new List<Point>(); // Its three rows, or none unless the shape is placed.
    }

    // ---- Support points ----

    // The vertex that has the largest dot product with d.
    static Point Support(List<Point> vertices, Point d)
    {
        // TO WRITE throw new NotImplementedException("write Support()");
        return vertices.Aggregate((best, vertex) => Dot(vertex, d) > Dot(best, d) ? vertex : best);
        // END
    }

    // The support point of a disc or ball at the origin. Only `--shapes rounded` needs it.
    static Point SupportOfDisc(double radius, Point d)
    {
        // TO WRITE throw new NotImplementedException("write SupportOfDisc()");
        return radius * Unit(d);
        // END
    }

    // The support point of matrix * vertices + position. Only `--shapes placed` needs it.
    static Point SupportOfPlaced(Shape shape, Point d)
    {
        // TO WRITE throw new NotImplementedException("write SupportOfPlaced()");
        Point x = shape.Matrix[0], y = shape.Matrix[1], z = shape.Matrix[2];
        // The direction goes to the local frame by the transpose of the matrix, not by its inverse.
        Point local = Support(shape.Vertices, d.X * x + d.Y * y + d.Z * z);
        return new Point(Dot(x, local), Dot(y, local), Dot(z, local)) + shape.Position;
        // END
    }

    static Point SupportOfShape(Shape shape, Point d)
    {
        Point point = shape.Matrix.Count > 0 ? SupportOfPlaced(shape, d) : Support(shape.Vertices, d);
        return shape.Radius > 0 ? point + SupportOfDisc(shape.Radius, d) : point;
    }

    static Point SupportOfDifference(Shape a, Shape b, Point d)
    {
        Point w = SupportOfShape(a, d) - SupportOfShape(b, -d);
        Log("support", new[] { d, w });
        return w;
    }

    // ---- GJK ----

    // For 1 to 4 points: the point V of their simplex that is closest to the origin, and the points
    // that are needed to make V.
    static (Point V, List<Point> Kept) Closest(List<Point> simplex)
    {
        // TO WRITE throw new NotImplementedException("write Closest()");
        Point a = simplex[0];
        if (simplex.Count == 1) return (a, simplex);
        if (simplex.Count == 2)
        {
            // The origin's projection onto the line is a + t * ab.
            Point ab = simplex[1] - a;
            double t = -Dot(a, ab) / Dot(ab, ab);
            if (0 < t && t < 1) return (a + t * ab, simplex);
        }
        if (simplex.Count == 3)
        {
            // Its projection onto the plane is inside if it is on the inner side of each edge.
            Point b = simplex[1], c = simplex[2], n = Cross(b - a, c - a);
            if (Dot(n, Cross(a, b)) > 0 && Dot(n, Cross(b, c)) > 0 && Dot(n, Cross(c, a)) > 0)
                return (Dot(n, a) / Dot(n, n) * n, simplex);
        }
        if (simplex.Count == 4)
        {
            // The origin is inside if it cuts the tetrahedron into four parts of one orientation.
            Point b = simplex[1], c = simplex[2], e = simplex[3];
            double[] volumes = { Dot(b, Cross(c, e)), Dot(a, Cross(e, c)), Dot(a, Cross(b, e)), Dot(a, Cross(c, b)) };
            if (volumes.Min() > 0 || volumes.Max() < 0) return (new Point(0, 0, 0), simplex);
        }
        // Otherwise V is on the boundary, so try the simplex without each point in turn.
        var best = Closest(simplex.Skip(1).ToList());
        for (int i = 1; i < simplex.Count; i++)
        {
            var side = new List<Point>(simplex);
            side.RemoveAt(i);
            var found = Closest(side);
            if (Dot(found.V, found.V) < Dot(best.V, best.V)) best = found;
        }
        return best;
        // END
    }

    // ONLY intersect
    static bool Intersect(Shape a, Shape b)
    {
        Point v = SupportOfDifference(a, b, new Point(1, 0, 0));
        var simplex = new List<Point> { v };
        while (Dot(v, v) > 1e-10)
        {
            Point w = SupportOfDifference(a, b, -v);
            // Stop if even the farthest point towards the origin falls short of it.
            if (Dot(v, w) > 0 || simplex.Contains(w)) return false;
            (v, simplex) = Closest(new List<Point>(simplex) { w });
            Log("simplex", simplex);
        }
        return true;
    }
    // ONLY distance depth
    // For the 1 to 3 points that Closest has kept: the weights that make V of them.
    static double[] Weights(List<Point> simplex)
    {
        if (simplex.Count == 1) return new[] { 1.0 };
        Point a = simplex[0], b = simplex[1], ab = b - a;
        if (simplex.Count == 2)
        {
            double t = -Dot(a, ab) / Dot(ab, ab);
            return new[] { 1 - t, t };
        }
        Point ac = simplex[2] - a, n = Cross(ab, ac);
        double ofB = Dot(n, Cross(ac, a)) / Dot(n, n), ofC = Dot(n, Cross(a, ab)) / Dot(n, n);
        return new[] { 1 - ofB - ofC, ofB, ofC };
    }

    // The points are the closest ones on A and on B, or none if the shapes intersect.
    static (double Distance, List<Point> Simplex, Point[] Points) Distance(Shape a, Shape b)
    {
        Point d = new Point(1, 0, 0), v = SupportOfDifference(a, b, d);
        var simplex = new List<Point> { v };
        var directions = new Dictionary<Point, Point> { [v] = d };
        while (Dot(v, v) > 1e-10)
        {
            d = -v;
            Point w = SupportOfDifference(a, b, d);
            // Stop if no point of the difference lies farther towards the origin than v does.
            if (Dot(v, v - w) <= 1e-6 * Dot(v, v) || simplex.Contains(w))
            {
                // The weights that make v, on the points of A behind the simplex, make A's closest point.
                double[] weight = Weights(simplex);
                var onA = new Point(0, 0, 0);
                for (int i = 0; i < weight.Length; i++) onA += weight[i] * SupportOfShape(a, directions[simplex[i]]);
                return (Length(v), simplex, new[] { onA, onA - v });
            }
            directions[w] = d;
            (v, simplex) = Closest(new List<Point>(simplex) { w });
            Log("simplex", simplex);
        }
        return (0.0, simplex, new Point[0]);
    }
    // ONLY depth

    // ---- EPA ----

    const double Tolerance = 1e-4;

    // A unit vector that is perpendicular to a simplex of 1 to `dimension` points.
    static Point Perpendicular(List<Point> simplex)
    {
        // TO WRITE throw new NotImplementedException("write Perpendicular()");
        if (simplex.Count == 1) return new Point(1, 0, 0);
        Point ab = simplex[1] - simplex[0];
        if (simplex.Count == 3) return Unit(Cross(ab, simplex[2] - simplex[0]));
        if (dimension == 2) return Unit(new Point(ab.Y, -ab.X, 0));
        // The segment may be parallel to one of the two axes, but not to both.
        Point first = Cross(ab, new Point(1, 0, 0)), second = Cross(ab, new Point(0, 1, 0));
        return Unit(Length(first) >= Length(second) ? first : second);
        // END
    }

    // The depth and its unit normal, from a triangle that contains the origin.
    static (double Depth, Point Normal) Epa2D(Shape a, Shape b, List<Point> simplex)
    {
        // TO WRITE throw new NotImplementedException("write Epa2D()");
        var polygon = new List<Point>(simplex);
        // While the polygon runs anticlockwise, the outside is on the right of each edge.
        if (Cross(polygon[1] - polygon[0], polygon[2] - polygon[0]).Z < 0) polygon.Reverse();
        while (true)
        {
            double lower = double.PositiveInfinity;
            var normal = new Point(0, 0, 0);
            int place = 0;
            for (int i = 0; i < polygon.Count; i++)
            {
                Point edge = polygon[(i + 1) % polygon.Count] - polygon[i], n = Unit(new Point(edge.Y, -edge.X, 0));
                if (Dot(n, polygon[i]) < lower)
                {
                    lower = Dot(n, polygon[i]);
                    normal = n;
                    place = i + 1;
                }
            }
            Point w = SupportOfDifference(a, b, normal);
            if (Dot(normal, w) - lower < Tolerance) return (Dot(normal, w), normal);
            polygon.Insert(place, w);
        }
        // END
    }

    // The depth and its unit normal, from a tetrahedron that contains the origin.
    static (double Depth, Point Normal) Epa3D(Shape a, Shape b, List<Point> simplex)
    {
        // TO WRITE throw new NotImplementedException("write Epa3D()");
        Point p = simplex[0], q = simplex[1], r = simplex[2], s = simplex[3];
        // Seen from outside, every face must run anticlockwise.
        if (Dot(Cross(q - p, r - p), s - p) > 0)
        {
            q = simplex[2];
            r = simplex[1];
        }
        var faces = new List<Face> { new Face(p, q, r), new Face(p, r, s), new Face(p, s, q), new Face(q, s, r) };
        (double Depth, Point Normal) best = (double.PositiveInfinity, faces[0].Normal);
        // On round shapes the bounds can take very long to meet. The least upper bound is then used.
        for (int round = 0; round < 300; round++)
        {
            Face nearest = faces.Aggregate((least, face) => face.Distance < least.Distance ? face : least);
            Point w = SupportOfDifference(a, b, nearest.Normal);
            if (Dot(nearest.Normal, w) < best.Depth) best = (Dot(nearest.Normal, w), nearest.Normal);
            if (best.Depth - nearest.Distance < Tolerance) break;
            var kept = new List<Face>();
            var edges = new List<(Point From, Point To)>();
            foreach (Face old in faces)
            {
                if (Dot(old.Normal, w) - old.Distance > 1e-9) edges.AddRange(old.Edges);
                else kept.Add(old);
            }
            // An edge between two removed faces is there in both directions. The rest are the horizon.
            foreach ((Point From, Point To) edge in edges)
                if (!edges.Contains((edge.To, edge.From))) kept.Add(new Face(edge.From, edge.To, w));
            faces = kept;
        }
        return best;
    }

    class Face
    {
        public readonly Point Normal;
        public readonly double Distance;
        public readonly List<(Point From, Point To)> Edges;

        public Face(Point p, Point q, Point r)
        {
            Normal = Unit(Cross(q - p, r - p));
            Distance = Dot(Normal, p);
            Edges = new List<(Point From, Point To)> { (p, q), (q, r), (r, p) };
        }
        // END
    }

    // From GJK's last simplex: how far B must move to only touch A, and in which direction.
    static (double Depth, Point Normal) Depth(Shape a, Shape b, List<Point> simplex)
    {
        while (simplex.Count <= dimension)
        {
            Point d = Perpendicular(simplex), w = SupportOfDifference(a, b, d);
            // If the difference ends at the origin, the shapes only touch.
            if (Dot(d, w) < Tolerance) return (0.0, d);
            simplex = new List<Point>(simplex) { w };
        }
        return dimension == 2 ? Epa2D(a, b, simplex) : Epa3D(a, b, simplex);
    }
    // ALL

    // ---- Reading and printing ----

    // Prints the answer for one scene.
    static void Answer(Shape a, Shape b)
    {
        // ONLY intersect
        Console.WriteLine(Intersect(a, b) ? "gjk overlap" : "gjk apart");
        // ONLY distance
        var result = Distance(a, b);
        if (result.Points.Length > 0) Log("points", result.Points);
        Console.WriteLine($"gjk distance {result.Distance}");
        // ONLY depth
        var result = Distance(a, b);
        if (result.Points.Length > 0)
        {
            Log("points", result.Points);
            Console.WriteLine($"gjk distance {result.Distance}");
        }
        else
        {
            var push = Depth(a, b, result.Simplex);
            Log($"depth {Math.Max(push.Depth, 0)}", new[] { push.Normal });
        }
        // ALL
    }

    static void Log(string words, IEnumerable<Point> points)
    {
        var written = points.Select(p => dimension == 3 ? $" ({p.X}, {p.Y}, {p.Z})" : $" ({p.X}, {p.Y})");
        Console.WriteLine("gjk " + words + string.Concat(written));
    }

    static Point ReadPoint(Queue<double> numbers) =>
        new Point(numbers.Dequeue(), numbers.Dequeue(), dimension == 3 ? numbers.Dequeue() : 0);

    // A line has the number of vertices and their coordinates. A radius may follow, and then a
    // position and the rows of a matrix.
    static Shape ReadShape(string line)
    {
        var numbers = new Queue<double>(line.Split(' ', '\t').Where(word => word != "").Select(double.Parse));
        var shape = new Shape();
        for (double count = numbers.Dequeue(); count > 0; count--) shape.Vertices.Add(ReadPoint(numbers));
        if (numbers.Count % dimension == 1) shape.Radius = numbers.Dequeue();
        if (numbers.Count == 0) return shape;
        shape.Position = ReadPoint(numbers);
        while (numbers.Count > 0) shape.Matrix.Add(ReadPoint(numbers));
        if (dimension == 2) shape.Matrix.Add(new Point(0, 0, 1));
        return shape;
    }

    static void Main(string[] arguments)
    {
        // Numbers have a decimal point, whatever the language of the computer is.
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        if (arguments.Length > 0) dimension = int.Parse(arguments[0]);
        var shapes = new Queue<Shape>();
        while (Console.ReadLine() is string line)
        {
            if (line.Trim() != "") shapes.Enqueue(ReadShape(line));
            if (shapes.Count < 2) continue;
            Shape a = shapes.Dequeue(), b = shapes.Dequeue();
            // A log has no line for a matrix, so placed shapes are not described.
            if (a.Matrix.Count == 0 && b.Matrix.Count == 0)
            {
                Log("a", a.Vertices);
                Log("b", b.Vertices);
                if (a.Radius > 0 || b.Radius > 0) Console.WriteLine($"gjk radii {a.Radius} {b.Radius}");
            }
            Answer(a, b);
        }
    }
}
