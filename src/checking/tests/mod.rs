mod judging;
mod parts;
mod programs;
mod reading;
mod recorded;

use std::convert::Infallible;

use super::log::Transcript;
use super::suite::{Output, Problem, Subject};
use super::*;

const SHAPES: &str = "gjk a (-4, 1) (0, -1) (1, 3) (-3, 4) (-5, 3)\ngjk b (1, -3) (5, -2) (4, 1)\n";

fn verdict(log: &str) -> Result<Verdict, LogError> {
    Log::read(log, None).and_then(Verdict::of)
}

fn without(word: &str, log: &str) -> String {
    log.lines().filter(|line| !line.contains(word)).map(|line| format!("{line}\n")).collect()
}

/// A program that is a function from a scene to what it prints.
struct InProcess<P>(P);

impl<P: FnMut(&Problem) -> String> Subject for InProcess<P> {
    type Error = Infallible;

    async fn run(&mut self, problems: &[Problem]) -> Result<Vec<Output>, Infallible> {
        Ok(problems.iter().map(|it| Transcript::whole(&self.0(it)).into()).collect())
    }

    fn may_shrink(&mut self, failure: usize) -> bool {
        failure == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Tutorial,
    Starter,
    Sat,
}

/// A program's method, its bug and its conventions.
#[derive(Clone, Copy, Debug)]
struct Student {
    method: Method,
    bug: Option<Bug>,
    finds_depth: bool,
    is_single: bool,
    has_six_digits: bool,
    /// It works on B − A, starts from the line of the centres, and has normals from B to A.
    is_flipped: bool,
    prints_simplex: bool,
    /// Between GJK and EPA.
    says_overlap: bool,
    /// Its 2D plane is x–z.
    is_on_the_ground: bool,
}

impl Student {
    fn log(self, problem: &Problem) -> String {
        if self.is_single {
            single::student::log(self, problem)
        } else {
            double::student::log(self, problem)
        }
    }
}

#[path = "."]
mod double {
    type Real = f64;
    type V = glam::DVec3;
    #[allow(clippy::unnecessary_cast, reason = "the casts are for `f32`")]
    pub(super) mod student;
}

#[path = "."]
mod single {
    type Real = f32;
    type V = glam::Vec3;
    #[allow(clippy::duplicate_mod, reason = "the same program, in single precision")]
    pub(super) mod student;
}
