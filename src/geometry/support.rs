//! All that GJK needs from a shape: its support function (eq. 15–17).

use glam::DVec3;

use super::Convex;

/// A bounded convex shape, given by its support function in world coordinates.
///
/// Implement it to use a shape of your own in [`distance`](crate::gjk::distance),
/// [`intersects`](crate::gjk::intersects), [`penetration`](crate::gjk::penetration) and
/// [`Gjk::new`](crate::gjk::Gjk::new). A 2D shape gives points with z = 0.
///
/// ```
/// use gjk_lab::geometry::{Convex, DVec3, Support};
/// use gjk_lab::gjk::distance;
///
/// /// Every point within `radius` of a segment.
/// struct Capsule {
///     ends: [DVec3; 2],
///     radius: f64,
/// }
///
/// impl Support for Capsule {
///     fn support(&self, eta: DVec3) -> DVec3 {
///         let [p, q] = self.ends;
///         if p.dot(eta) >= q.dot(eta) { p } else { q }
///     }
///
///     fn radius(&self) -> f64 {
///         self.radius
///     }
/// }
///
/// let ends = [DVec3::new(4.0, -3.0, 0.0), DVec3::new(4.0, 3.0, 0.0)];
/// let cube = Convex::cuboid(DVec3::splat(2.0));
/// let answer = distance(&Capsule { ends, radius: 0.5 }, &cube);
/// assert!((answer.distance - 2.5).abs() < 1e-12);
/// ```
pub trait Support {
    /// s(η): a point of the shape whose dot product with `eta` is largest, leaving out the
    /// [`radius`](Self::radius). Where several points tie, any of them will do.
    ///
    /// `eta` is never zero, but it can have any length. If the points given are not those of one
    /// bounded convex set, every query still ends, but its answer means nothing.
    fn support(&self, eta: DVec3) -> DVec3;

    /// The collision margin: the shape also contains every point within this distance (eq. 5).
    ///
    /// A ball is solved sooner and more exactly as a point with a radius than as a curved support
    /// function. A negative radius counts as 0, which is the default.
    fn radius(&self) -> f64 {
        0.0
    }

    /// Lets [`Convex`] tell what it knows about itself. No other crate can name the argument.
    #[doc(hidden)]
    fn as_convex(&self, _: Private) -> Option<&Convex> {
        None
    }
}

/// Keeps a method of [`Support`] to this crate.
pub struct Private(());

impl Support for Convex {
    fn support(&self, eta: DVec3) -> DVec3 {
        Convex::support(self, eta)
    }

    fn radius(&self) -> f64 {
        self.radius
    }

    fn as_convex(&self, _: Private) -> Option<&Convex> {
        Some(self)
    }
}

/// A ball that contains a shape's core.
pub(crate) struct Ball {
    /// Relative to the shape's position.
    pub(crate) centre: DVec3,
    pub(crate) radius: f64,
}

/// What the algorithms ask about the core of a shape, which is the shape without its radius.
/// A [`Convex`] knows the answers. For any other shape they come from its support function.
pub(crate) trait Core: Support {
    /// The translation that puts the shape in the world, if that is known apart from the shape.
    fn position(&self) -> DVec3 {
        self.as_convex(Private(())).map_or(DVec3::ZERO, |convex| convex.pose.position)
    }

    /// s(η) minus the position.
    #[inline(always)]
    fn support_from_position(&self, eta: DVec3) -> DVec3 {
        match self.as_convex(Private(())) {
            Some(convex) => convex.rotated_support(eta),
            None => self.support(eta),
        }
    }

    #[inline(always)]
    fn bounding_ball(&self) -> Ball {
        if let Some(Convex { shape, pose, .. }) = self.as_convex(Private(())) {
            return Ball {
                centre: pose.rotation * shape.centre(),
                radius: shape.bounding_radius(),
            };
        }
        // The supports along the axes give the bounding box.
        let (mut low, mut high) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        for axis in DVec3::AXES {
            (low, high) = (low.min(self.support(-axis)), high.max(self.support(axis)));
        }
        Ball { centre: low.lerp(high, 0.5), radius: low.distance(high) / 2.0 }
    }

    /// The radius, never below 0.
    fn margin(&self) -> f64 {
        self.radius().max(0.0)
    }

    fn may_be_curved(&self) -> bool {
        self.as_convex(Private(())).is_none_or(|convex| convex.shape.is_curved())
    }

    /// Whether the core lies in the plane z = 0.
    fn is_planar(&self) -> bool {
        self.support(DVec3::Z).z == 0.0 && self.support(DVec3::NEG_Z).z == 0.0
    }
}

impl<S: Support + ?Sized> Core for S {}

/// A shape as it is seen along z: its projection onto the plane z = 0.
pub(crate) struct Projected<'a, S: ?Sized>(pub(crate) &'a S);

impl<S: Support + ?Sized> Support for Projected<'_, S> {
    fn support(&self, eta: DVec3) -> DVec3 {
        // Along z all the points tie, so any direction in the plane will do.
        let in_plane = if eta.x == 0.0 && eta.y == 0.0 { DVec3::X } else { eta.with_z(0.0) };
        self.0.support(in_plane).with_z(0.0)
    }

    fn radius(&self) -> f64 {
        self.0.radius()
    }
}
