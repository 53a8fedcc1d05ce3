//! Links, as far as a desktop knows about them.

/// Where the browser version is, if the environment says.
pub(crate) fn page_address() -> Option<String> {
    std::env::var("GJK_LAB_URL").ok().filter(|_| !cfg!(test))
}

pub(crate) fn copy_link(ctx: &egui::Context, link: String) {
    ctx.copy_text(link);
}
