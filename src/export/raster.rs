//! SVG to pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::ExportError;

pub(super) fn parse(svg: &str) -> Result<Tree, ExportError> {
    Tree::from_str(svg, &Options::default()).map_err(ExportError::encoding)
}

pub(super) fn pixels(svg: &str) -> Result<Pixmap, ExportError> {
    let tree = parse(svg)?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixmap = Pixmap::new(width, height).ok_or(ExportError::TooLarge)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub(super) fn png(svg: &str) -> Result<Vec<u8>, ExportError> {
    pixels(svg)?.encode_png().map_err(ExportError::encoding)
}
