//! Links: a scene or a lesson page in the fragment of a URL.
//!
//! `#v1/scene/DATA` holds a scene file, compressed with zlib and written in URL-safe base 64. zlib's
//! checksum shows up a link that was cut off or altered. `#v1/lesson/NAME/PAGE` names a page.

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
            (Some(VERSION), ["scene", data]) => unpack(data).map(Box::new).map(Self::Scene),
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
            Self::Scene(scene) => {
                let scene = scene.with_mesh_paths(|_, _| None);
                // No point is written in fewer bytes than this.
                if scene.written_points() > MAX_UNPACKED / "[0, 0], ".len() {
                    return Err(LinkFault::TooLarge);
                }
                let text = scene.to_toml();
                let data = BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9));
                format!("v{VERSION}/scene/{data}")
            }
        };
        // Reading it back finds whatever has outgrown a limit.
        Self::read(&fragment).map(|_| format!("#{fragment}")).or(Err(LinkFault::TooLarge))
    }
}

fn unpack(data: &str) -> Result<Scene, LinkFault> {
    let packed = BASE64.decode(data).or(Err(LinkFault::Damaged))?;
    let text = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            LinkFault::TooLarge
        } else {
            LinkFault::Damaged
        }
    })?;
    Scene::from_bytes(&text, Some(methods::view_names())).map_err(|error| match *error.cause {
        Cause::NewerFormat { .. } => LinkFault::Newer,
        _ => LinkFault::Damaged,
    })
}
