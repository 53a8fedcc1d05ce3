//! Links: a scene or a lesson page in the fragment of a URL.
//!
//! `#v1/scene/DATA` holds a scene file, compressed with zlib and written in URL-safe base 64. zlib's
//! checksum shows up a link that was cut off or altered. `#v1/lesson/NAME/PAGE` names a page, and
//! `#v1/lesson-file/DATA/PAGE` holds a lesson file in the same way as a scene.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::methods;
use crate::scene::{Cause, Scene};

const VERSION: u32 = 1;
/// Characters after the `#`. Browsers take more, but mail and chat programs do not.
pub(crate) const MAX_LENGTH: usize = 16_000;
const MAX_UNPACKED: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    Scene(Box<Scene>),
    /// A built-in lesson, and the id of a page. A link from before pages had ids has its number.
    Lesson(String, String),
    /// The text of a lesson file, and the index of a page.
    LessonFile(String, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkFault {
    Damaged,
    TooLarge,
    Newer,
}

impl Link {
    /// Whether `text` is meant as a link, whole or not.
    pub(crate) fn is_meant(text: &str) -> bool {
        let text = text.trim();
        let starts = ["http://", "https://", "#v"].iter().any(|start| text.starts_with(start));
        starts && text.contains('#') && !text.contains(char::is_whitespace)
    }

    /// Reads a whole URL, or its fragment alone.
    pub(crate) fn read(url: &str) -> Result<Self, LinkFault> {
        let fragment = url.trim().rsplit('#').next().unwrap_or_default();
        if fragment.len() > MAX_LENGTH {
            return Err(LinkFault::TooLarge);
        }
        let words: Vec<&str> = fragment.split('/').collect();
        let version = words[0].strip_prefix('v').and_then(|number| number.parse().ok());
        match (version, &words[1..]) {
            (Some(VERSION), ["scene", data]) => {
                scene_in(&unpacked(data)?).map(Box::new).map(Self::Scene)
            }
            (Some(VERSION), ["lesson-file", data, page]) => {
                let index = page.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                let text = String::from_utf8(unpacked(data)?).ok();
                text.zip(index)
                    .map(|(text, index)| Self::LessonFile(text, index))
                    .ok_or(LinkFault::Damaged)
            }
            (Some(VERSION), ["lesson", name, page]) if !page.is_empty() && *page != "0" => {
                Ok(Self::Lesson((*name).to_owned(), (*page).to_owned()))
            }
            (Some(version), _) if version > VERSION => Err(LinkFault::Newer),
            _ => Err(LinkFault::Damaged),
        }
    }

    /// The fragment, with its `#`. A mesh travels as its points and faces.
    pub(crate) fn write(&self) -> Result<String, LinkFault> {
        let fragment = match self {
            Self::Lesson(name, page) => format!("v{VERSION}/lesson/{name}/{page}"),
            Self::LessonFile(text, index) => {
                format!("v{VERSION}/lesson-file/{}/{}", packed(text), index + 1)
            }
            Self::Scene(scene) => {
                let scene = scene.with_mesh_paths(|_, _| None);
                // No point is written in fewer bytes than this.
                if scene.written_points() > MAX_UNPACKED / "[0, 0], ".len() {
                    return Err(LinkFault::TooLarge);
                }
                format!("v{VERSION}/scene/{}", packed(&scene.to_toml()))
            }
        };
        // Reading it back finds whatever has outgrown a limit.
        Self::read(&fragment).map(|_| format!("#{fragment}")).or(Err(LinkFault::TooLarge))
    }
}

/// The folder of the browser version, with its last slash, from any address of its page.
pub(crate) fn site(address: &str) -> String {
    let page = address.split(['#', '?']).next().unwrap_or_default();
    let folder = page.strip_suffix("index.html").unwrap_or(page);
    if folder.is_empty() { "./".into() } else { format!("{}/", folder.trim_end_matches('/')) }
}

fn packed(text: &str) -> String {
    BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9))
}

fn unpacked(data: &str) -> Result<Vec<u8>, LinkFault> {
    let packed = BASE64.decode(data).or(Err(LinkFault::Damaged))?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            LinkFault::TooLarge
        } else {
            LinkFault::Damaged
        }
    })
}

fn scene_in(text: &[u8]) -> Result<Scene, LinkFault> {
    Scene::from_bytes(text, Some(methods::view_names())).map_err(|error| match *error.cause {
        Cause::NewerFormat { .. } => LinkFault::Newer,
        _ => LinkFault::Damaged,
    })
}
