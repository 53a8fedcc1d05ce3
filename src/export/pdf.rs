//! SVG pages bound into one PDF.

use std::collections::HashMap;

use emath::{Rect, Vec2, vec2};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{ActionType, AnnotationType};
use pdf_writer::{Chunk, Content, Filter, Finish, Name, Pdf, Ref, Str, TextStr};

use super::searchable::{Fonts, Lettering};
use super::{ExportError, Progress, raster, report};
use crate::text::Glyph;

/// SVG has 96 pixels to the inch, and PDF 72 points.
const POINTS_PER_PIXEL: f32 = 0.75;
const PICTURE: Name<'_> = Name(b"Picture");

pub(super) struct Page {
    pub(super) svg: String,
    /// The letters that it has as outlines, in the SVG's pixels.
    pub(super) text: Vec<Glyph>,
}

/// A page that is ready to be bound, into one file or several. Lengths are in pixels.
pub(super) struct Converted {
    chunk: Chunk,
    picture: Ref,
    size: Vec2,
    outlined: Vec<Glyph>,
    /// Text to print over the picture. A file has each letter's outline once, which keeps it small.
    pub(super) lettering: Vec<Lettering>,
    /// Places to click, each with its address.
    pub(super) links: Vec<(Rect, String)>,
}

impl Page {
    pub(super) fn converted(self) -> Result<Converted, ExportError> {
        let tree = raster::parse(&self.svg)?;
        let (chunk, picture) =
            svg2pdf::to_chunk(&tree, Default::default()).map_err(ExportError::encoding)?;
        let size = vec2(tree.size().width(), tree.size().height());
        let (lettering, links) = Default::default();
        Ok(Converted { chunk, picture, size, outlined: self.text, lettering, links })
    }
}

/// Takes the pages one at a time, and keeps only their compressed drawing.
pub(super) fn bind(
    title: &str,
    pages: impl ExactSizeIterator<Item = Page>,
    progress: Progress<'_>,
) -> Result<Vec<u8>, ExportError> {
    let (mut binder, total) = (Binder::new(), pages.len());
    for (page, done) in pages.zip(1..) {
        binder.add(&page.converted()?);
        report(progress, done, total, binder.bytes())?;
    }
    Ok(binder.finish(title))
}

/// A PDF that is being written.
pub(super) struct Binder {
    pdf: Pdf,
    ids: Ref,
    tree: Ref,
    /// The two dictionaries that all pages share.
    font_names: Ref,
    opacities: Ref,
    fonts: Fonts,
    pages: Vec<Ref>,
}

impl Binder {
    pub(super) fn new() -> Self {
        let mut ids = Ref::new(1);
        let [tree, font_names, opacities] = [(); 3].map(|()| ids.bump());
        let (fonts, pages) = Default::default();
        Self { pdf: Pdf::new(), ids, tree, font_names, opacities, fonts, pages }
    }

    pub(super) fn bytes(&self) -> usize {
        self.pdf.len()
    }

    pub(super) fn add(&mut self, page: &Converted) {
        // Every chunk numbers its objects from 1.
        let mut renamed = HashMap::new();
        let mut rename = |old: Ref| *renamed.entry(old).or_insert_with(|| self.ids.bump());
        let picture = rename(page.picture);
        page.chunk.renumber_into(&mut self.pdf, rename);

        let (size, mut content) = (page.size, Content::new());
        content.transform([POINTS_PER_PIXEL, 0.0, 0.0, POINTS_PER_PIXEL, 0.0, 0.0]);
        // The picture is a unit square.
        content.save_state().transform([size.x, 0.0, 0.0, size.y, 0.0, 0.0]);
        content.x_object(PICTURE).restore_state();
        self.fonts.print(&mut content, &page.lettering, size.y);
        self.fonts.hide(&mut content, &page.outlined, size.y);
        let (id, contents) = (self.ids.bump(), self.ids.bump());
        let packed = compress_to_vec_zlib(&content.finish(), 6);
        self.pdf.stream(contents, &packed).filter(Filter::FlateDecode);

        let in_points = |rect: Rect| {
            let sides = [rect.left(), size.y - rect.bottom(), rect.right(), size.y - rect.top()];
            let [left, bottom, right, top] = sides.map(|side| side * POINTS_PER_PIXEL);
            pdf_writer::Rect::new(left, bottom, right, top)
        };
        let mut links = Vec::new();
        for (place, address) in &page.links {
            let id = self.ids.bump();
            let mut link = self.pdf.annotation(id);
            link.subtype(AnnotationType::Link).rect(in_points(*place)).border(0.0, 0.0, 0.0, None);
            link.action().action_type(ActionType::Uri).uri(Str(address.as_bytes()));
            links.push(id);
        }
        let mut written = self.pdf.page(id);
        written.parent(self.tree).contents(contents);
        written.media_box(in_points(Rect::from_min_size(Default::default(), size)));
        if !links.is_empty() {
            written.annotations(links);
        }
        let mut resources = written.resources();
        resources.pair(Name(b"Font"), self.font_names).pair(Name(b"ExtGState"), self.opacities);
        resources.x_objects().pair(PICTURE, picture);
        resources.finish();
        self.pages.push(id);
    }

    pub(super) fn finish(self, title: &str) -> Vec<u8> {
        let Self { mut pdf, mut ids, tree, font_names, opacities, fonts, pages } = self;
        fonts.write(&mut pdf, &mut ids, [font_names, opacities]);
        pdf.catalog(ids.bump()).pages(tree);
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.document_info(ids.bump()).title(TextStr(title)).creator(TextStr("GJK Lab"));
        pdf.finish()
    }
}
