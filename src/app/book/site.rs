//! The files of a book: a page for each lesson, the contents and the glossary.

use std::rc::Rc;

use super::section::{File, Section};
use crate::export::html::{self, escaped, inline, slug};
use crate::export::web_figure;
use crate::lesson::glossary::Term;
use crate::lesson::link::{Link, site};
use crate::lesson::{Lesson, built_in};
use crate::text::{Language, tr};

const STYLE: &str = include_str!("../../../assets/web/book/book.css");
const SCRIPT: &str = concat!(
    include_str!("../../../assets/web/book/figure.js"),
    include_str!("../../../assets/web/book/page.js")
);
/// In the head of every page.
const MARK: &str = r#"<meta name="generator" content="GJK Lab">"#;
/// The fonts of the figures' letters.
const FONTS: [&str; 2] = ["KaTeX_Main-Regular.ttf", "KaTeX_Math-Italic.ttf"];

/// A lesson, after the name of its page without `.html`.
type Named = (String, Rc<Lesson>);

pub(crate) struct Book {
    lessons: Vec<Named>,
    /// It is the whole course, in its routes.
    is_course: bool,
    /// The folder of the browser version. Without one the figures are still.
    app: Option<String>,
    /// The folder of the same book in the other language.
    pub(crate) translation: Option<String>,
}

/// `wanted` as slugs that differ from each other and from `taken`.
fn distinct(wanted: impl Iterator<Item = impl AsRef<str>>, taken: &[&str]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for name in wanted {
        let name = Some(slug(name.as_ref())).filter(|it| !it.is_empty()).unwrap_or("page".into());
        let choices = (1..).map(|n| if n == 1 { name.clone() } else { format!("{name}-{n}") });
        names.extend(
            choices
                .filter(|it| !names.contains(it) && !taken.contains(&&**it))
                .take(1)
                .collect::<Vec<_>>(),
        );
    }
    names
}

fn anchors(lesson: &Lesson) -> Vec<String> {
    distinct(lesson.pages.iter().map(|page| page.key()), &["contents"])
}

impl Book {
    /// `lessons` come with the names that their pages should have. With none, it is the whole course.
    pub(crate) fn new(mut lessons: Vec<Named>, address: Option<&str>) -> Self {
        let is_course = lessons.is_empty();
        if is_course {
            lessons.extend(
                built_in::all().iter().map(|it| (it.name.unwrap_or_default().into(), it.clone())),
            );
        }
        let names = distinct(lessons.iter().map(|it| &it.0), &["index", "glossary"]);
        let lessons = names.into_iter().zip(lessons).map(|(name, it)| (name, it.1)).collect();
        Self { lessons, is_course, app: address.map(|it| escaped(&site(it))), translation: None }
    }

    /// Whether a file that starts like this is a page of some book.
    pub(crate) fn is_page(start: &[u8]) -> bool {
        String::from_utf8_lossy(start).contains(MARK)
    }

    /// In the present language.
    pub(crate) fn files(&self) -> Vec<File> {
        let mut files = vec![
            ("index.html".into(), self.index().into()),
            ("glossary.html".into(), self.glossary().into()),
            ("book.css".into(), (web_figure::colours() + STYLE).into()),
            ("book.js".into(), SCRIPT.into()),
        ];
        let font =
            |name: &str| Some((name.to_owned(), ratex_katex_fonts::ttf_bytes(name)?.into_owned()));
        files.extend(FONTS.into_iter().filter_map(font));
        for (place, (name, _)) in self.lessons.iter().enumerate() {
            let page = self.lesson(place, &mut files);
            files.push((format!("{name}.html"), page.into()));
        }
        files
    }

    fn title(&self, lesson: &Lesson) -> String {
        escaped(&if self.is_course { lesson.numbered_title() } else { lesson.title.get().into() })
    }

    /// A page of a lesson in the app; `None` if the lesson is too long for a link.
    fn in_the_app(&self, lesson: &Lesson, index: usize) -> Option<String> {
        let link = match lesson.name {
            Some(name) => Link::Lesson(name.into(), lesson.pages[index].key().into()),
            None => Link::LessonFile(lesson.source.to_string(), index),
        };
        Some(self.app.clone()? + &link.write().ok()?)
    }

    fn lesson(&self, place: usize, files: &mut Vec<File>) -> String {
        let ((name, lesson), routes) = (&self.lessons[place], self.routes());
        let mut html = format!("<h1>{}</h1>\n", self.title(lesson));
        for (index, anchor) in anchors(lesson).iter().enumerate() {
            let (stem, in_the_app) =
                (format!("{name}-{}", index + 1), self.in_the_app(lesson, index));
            html +=
                &Section { lesson, index, anchor, stem, in_the_app, routes: &routes }.html(files);
        }
        let neighbour = |by: isize, key: &str| {
            let other = match lesson.name.filter(|_| self.is_course) {
                Some(name) => built_in::neighbour(name, by),
                None => place.checked_add_signed(by),
            };
            let (name, lesson) = self.lessons.get(other?)?;
            Some(format!(
                r#"<a href="{name}.html"><small>{}</small>{}</a>"#,
                tr!(key),
                self.title(lesson)
            ))
        };
        let neighbours = [neighbour(-1, "book.previous"), neighbour(1, "course.next_lesson")];
        html += &format!(
            r#"<p class="neighbours">{}</p>"#,
            neighbours.map(|it| it.unwrap_or("<span></span>".into())).concat()
        );
        // The app has the built-in lessons, and is given any other.
        let source = match lesson.name {
            Some(name) => format!(r#"<data class="name" value="{name}"></data>"#),
            None => format!(r#"<data class="source" value="{}"></data>"#, escaped(&lesson.source)),
        };
        self.page(name, &escaped(lesson.title.get()), &(html + &source))
    }

    /// The ways on from the tour.
    fn routes(&self) -> String {
        let [_, paper, writing, neighbours] = built_in::ROUTES;
        let route = |(name, places): built_in::Route| {
            let first = built_in::all()[places.start].clone();
            let own = self
                .lessons
                .iter()
                .find(|it| it.1.name == first.name)
                .map(|it| format!("{}.html", it.0));
            let [title, note] =
                ["", "_note"].map(|end| inline(tr!(&format!("course.route.{name}{end}"))));
            Some(format!(
                r#"<li><a href="{}"><strong>{title}</strong> {note}</a></li>"#,
                own.or_else(|| self.in_the_app(&first, 0))?
            ))
        };
        format!(
            r#"<ul class="routes">{}</ul>"#,
            [writing, paper, neighbours].into_iter().filter_map(route).collect::<String>()
        )
    }

    /// Each group's name in the catalogue, if it is a route, and its lessons.
    fn groups(&self) -> Vec<(Option<&str>, &[Named])> {
        let [tour, paper, writing, neighbours] = built_in::ROUTES;
        match self.is_course {
            true => [tour, writing, paper, neighbours]
                .map(|(name, places)| (Some(name), &self.lessons[places]))
                .into(),
            false => vec![(None, &self.lessons)],
        }
    }

    /// Links to lessons. That of the page `here` has its sections under it.
    fn list(&self, lessons: &[Named], here: &str) -> String {
        let item = |(name, lesson): &Named| {
            let (title, key) = (self.title(lesson), lesson.name.unwrap_or_default());
            if name != here {
                return format!(
                    r#"<li><a href="{name}.html" data-lesson="{key}">{title}</a></li>"#
                );
            }
            let section = |((anchor, page), index): ((String, &crate::lesson::Page), usize)| {
                format!(
                    r##"<li><a href="#{anchor}" data-page="{index}">{}</a></li>"##,
                    escaped(page.title.get())
                )
            };
            let sections: String =
                anchors(lesson).into_iter().zip(&lesson.pages).zip(0..).map(section).collect();
            format!(
                r##"<li><a href="#top" aria-current="page">{title}</a><ul>{sections}</ul></li>"##
            )
        };
        format!("<ul>{}</ul>", lessons.iter().map(item).collect::<String>())
    }

    fn index(&self) -> String {
        let group = |(route, lessons): (Option<&str>, _)| {
            let heading = route.map(|name| {
                let [title, note] =
                    ["", "_note"].map(|end| inline(tr!(&format!("course.route.{name}{end}"))));
                format!("<h2>{title}</h2><p>{note}</p>")
            });
            heading.unwrap_or_default() + &self.list(lessons, "")
        };
        let title = if self.is_course { tr!("book.title") } else { tr!("book.lessons") };
        let intro = match self.is_course {
            true => format!(
                r#"<p>{}</p><p><a class="start" href="tour.html">{}</a></p>"#,
                inline(tr!("book.intro")),
                tr!("course.tour.start")
            ),
            false => String::new(),
        };
        let groups: String = self.groups().into_iter().map(group).collect();
        self.page(
            "index",
            title,
            &format!(r#"<h1>{title}</h1>{intro}<div class="index">{groups}</div>"#),
        )
    }

    fn glossary(&self) -> String {
        let entry = |term: &Term| {
            let (lang, other) = match Language::current() {
                Language::English => ("zh-Hans", &term.names[1]),
                Language::Chinese => ("en", &term.names[0]),
            };
            let symbol = term.symbol.as_deref().map(html::formula).unwrap_or_default();
            let also = term.also().map(|it| {
                format!("<small>{}</small>", escaped(&tr!("course.glossary_also", names = it)))
            });
            let (anchor, name, meaning) =
                (slug(&term.names[0]), term.name(), inline(term.meaning()));
            let also = also.unwrap_or_default();
            format!(
                r#"<dt id="{anchor}"><strong>{name}</strong> {symbol} <span lang="{lang}">{other}</span></dt><dd>{meaning}{also}</dd>"#
            )
        };
        let (title, entries) = (
            tr!("course.glossary_title"),
            Term::in_order().into_iter().map(entry).collect::<String>(),
        );
        self.page("glossary", title, &format!("<h1>{title}</h1><dl>{entries}</dl>"))
    }

    /// A whole file. `title` and `main` are HTML.
    fn page(&self, name: &str, title: &str, main: &str) -> String {
        let group = |(route, lessons): (Option<&str>, &[Named])| match route
            .filter(|_| lessons.len() > 1)
        {
            Some(route) => {
                let open = if lessons.iter().any(|it| it.0 == name) { " open" } else { "" };
                format!(
                    "<details{open}><summary>{}</summary>{}</details>",
                    tr!(&format!("course.route.{route}")),
                    self.list(lessons, name)
                )
            }
            None => self.list(lessons, name),
        };
        let groups: String = self.groups().into_iter().map(group).collect();
        let (language, other) = match Language::current() {
            Language::English => ("en", r#"lang="zh-Hans">中文"#),
            Language::Chinese => ("zh-Hans", r#"lang="en">English"#),
        };
        let translation = self
            .translation
            .as_ref()
            .map(|folder| format!(r#"<a href="{folder}{name}.html" {other}</a>"#));
        let app =
            self.app.as_ref().map(|app| format!(r#"<a href="{app}">{}</a>"#, tr!("book.app")));
        let (translation, link) = (translation.unwrap_or_default(), app.unwrap_or_default());
        let body = self
            .app
            .as_ref()
            .map_or(r#"class="still""#.into(), |app| format!(r#"data-app="{app}""#));
        let [contents, glossary, loading, failed] = [
            tr!("book.contents"),
            tr!("course.glossary_title"),
            tr!("book.loading"),
            tr!("book.failed"),
        ];
        format!(
            r##"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{MARK}
<title>{title} · GJK Lab</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="book.css">
<noscript><style>.needs-app {{ display: none !important }} .without-app {{ display: block !important }}</style></noscript>
<script src="book.js" defer></script>
</head>
<body {body}>
<header><a class="home" href="index.html">GJK Lab</a><a class="to-contents" href="#contents">{contents}</a>{link}{translation}</header>
<main>
{main}
<p class="news" role="status" data-loading="{loading}" data-failed="{failed}"></p>
</main>
<nav id="contents" aria-label="{contents}">{groups}<a href="glossary.html">{glossary}</a></nav>
</body>
</html>
"##
        )
    }
}
