//! A capsule falls onto a box and bounces, as in a game: move, find the contact, push apart.
//!
//! Run it with `cargo run --example game_loop --no-default-features`.

use gjk_lab::geometry::{Convex, DQuat, DVec3, Dimension, Pose};
use gjk_lab::gjk::{Tracker, penetration};

const TIME_STEP: f64 = 1.0 / 60.0;
const GRAVITY: DVec3 = DVec3::new(0.0, -9.8, 0.0);
/// The share of its speed along the normal that the capsule keeps in a bounce.
const RESTITUTION: f64 = 0.7;

fn main() {
    let mut table = Convex::cuboid(DVec3::new(8.0, 1.0, 8.0));
    let mut capsule = Convex::capsule(0.5, 1.0).with_pose(Pose::at(DVec3::Y * 4.0));
    let (mut velocity, mut tracker) = (DVec3::ZERO, Tracker::default());

    for frame in 0..180 {
        let time = f64::from(frame) * TIME_STEP;
        table.pose = Pose::from_quat(DVec3::ZERO, DQuat::from_rotation_y(time));
        velocity += GRAVITY * TIME_STEP;
        capsule.pose.position += velocity * TIME_STEP;

        // The distance is quick, so the depth is asked for only when the two meet.
        if tracker.distance(&table, &capsule).distance == 0.0
            && let Some(overlap) = penetration(&table, &capsule, Dimension::Three)
        {
            capsule.pose.position += overlap.normal * overlap.depth;
            let closing = velocity.dot(overlap.normal).min(0.0);
            velocity -= (1.0 + RESTITUTION) * closing * overlap.normal;
            println!("{time:.2} s: a bounce from the depth {:.3}", overlap.depth);
        }
    }
}
