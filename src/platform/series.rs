//! Series of numbered files, which an export of every frame writes.

use std::path::{Path, PathBuf};

use super::{exists, neighbours};
use crate::export::{frame_digits, frame_file};

/// The files that would pass for frames of a series of `count` that is named after `path`, in
/// order, whether or not that series would replace them.
pub(crate) fn older_frames(path: &Path, count: usize) -> Vec<PathBuf> {
    let number = |file: PathBuf| {
        let stem = file.file_stem()?.to_string_lossy();
        let digits = stem.rsplit_once('-')?.1;
        Some((digits.len(), digits.parse::<usize>().ok()?))
    };
    let mut numbers: Vec<_> = neighbours(path).into_iter().filter_map(number).collect();
    // `run-2024.png` is no frame, unless a series has that many digits.
    numbers.retain(|&(digits, _)| {
        digits == frame_digits(count) || (digits > 1 && exists(&frame_file(path, 0, digits)))
    });
    numbers.sort_unstable();
    numbers.dedup();
    // Only the file system knows whether it tells `Run` from `run`, so each name is tried.
    let files = numbers.into_iter().map(|(digits, number)| frame_file(path, number, digits));
    files.filter(|file| exists(file)).collect()
}
