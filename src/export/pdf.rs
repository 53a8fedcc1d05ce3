//! SVG pages bound into one PDF.

use std::collections::HashMap;

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::{ExportError, Progress, raster, report};

/// SVG has 96 pixels to the inch, and PDF 72 points.
const POINTS_PER_PIXEL: f32 = 0.75;
const PICTURE: Name<'_> = Name(b"Picture");

/// Takes the pages one at a time, and keeps only their compressed drawing.
pub(super) fn bind(
    title: &str,
    pages: impl ExactSizeIterator<Item = String>,
    progress: Progress<'_>,
) -> Result<Vec<u8>, ExportError> {
    let (mut pdf, mut ids, total) = (Pdf::new(), Ref::new(1), pages.len());
    let [catalogue, tree, info] = [(); 3].map(|()| ids.bump());
    let mut bound = Vec::new();
    for svg in pages {
        bound.push(page(&mut pdf, &mut ids, tree, &svg)?);
        report(progress, bound.len(), total, pdf.len())?;
    }
    pdf.catalog(catalogue).pages(tree);
    pdf.pages(tree).count(bound.len() as i32).kids(bound);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("GJK Lab"));
    Ok(pdf.finish())
}

fn page(pdf: &mut Pdf, ids: &mut Ref, parent: Ref, svg: &str) -> Result<Ref, ExportError> {
    let tree = raster::parse(svg)?;
    let (chunk, picture) =
        svg2pdf::to_chunk(&tree, Default::default()).map_err(ExportError::encoding)?;
    // Every chunk numbers its objects from 1.
    let mut renamed = HashMap::new();
    let mut rename = |old: Ref| *renamed.entry(old).or_insert_with(|| ids.bump());
    let picture = rename(picture);
    chunk.renumber_into(pdf, rename);

    let [width, height] = [tree.size().width(), tree.size().height()].map(|x| x * POINTS_PER_PIXEL);
    let (id, contents) = (ids.bump(), ids.bump());
    let mut page = pdf.page(id);
    page.parent(parent).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
    page.resources().x_objects().pair(PICTURE, picture);
    page.finish();
    // The picture is a unit square.
    let mut content = Content::new();
    content.transform([width, 0.0, 0.0, height, 0.0, 0.0]).x_object(PICTURE);
    pdf.stream(contents, &content.finish());
    Ok(id)
}
