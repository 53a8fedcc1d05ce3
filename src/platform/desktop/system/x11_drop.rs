//! Files that are dropped on the window. miniquad takes only plain paths, where file managers offer
//! `file://` addresses. So a hidden window of ours stands in for it, as the XDND protocol's proxy.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use x11rb::connection::Connection;
use x11rb::errors::{ConnectionError, ReplyOrIdError};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask};
use x11rb::protocol::xproto::{
    MOTION_NOTIFY_EVENT, MotionNotifyEvent, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy, XdndAware, XdndDrop, XdndFinished, XdndPosition, XdndProxy, XdndSelection, XdndStatus,
        UriList: b"text/uri-list",
    }
}

const VERSION: u32 = 5;
/// In units of four bytes.
const LONGEST_LIST: u32 = 1 << 18;

static DROPPED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) fn take() -> Vec<PathBuf> {
    DROPPED.lock().map(|mut paths| std::mem::take(&mut *paths)).unwrap_or_default()
}

pub(super) struct DropTarget {
    connection: Arc<RustConnection>,
    atoms: Atoms,
    proxy: Window,
}

impl DropTarget {
    pub(super) fn new(
        connection: Arc<RustConnection>,
        root: Window,
    ) -> Result<Self, ReplyOrIdError> {
        let (atoms, proxy) = (Atoms::new(&*connection)?.reply()?, connection.generate_id()?);
        let unseen = WindowClass::INPUT_ONLY;
        connection.create_window(0, proxy, root, 0, 0, 1, 1, 0, unseen, 0, &Default::default())?;
        connection.change_property32(
            PropMode::REPLACE,
            proxy,
            atoms.XdndAware,
            AtomEnum::ATOM,
            &[VERSION],
        )?;
        let target = Self { connection, atoms, proxy };
        target.serve(proxy)?;
        Ok(target)
    }

    /// Has the drops on `window` sent here.
    pub(super) fn serve(&self, window: Window) -> Result<(), ConnectionError> {
        let (name, kind) = (self.atoms.XdndProxy, AtomEnum::WINDOW);
        self.connection
            .change_property32(PropMode::REPLACE, window, name, kind, &[self.proxy])
            .map(drop)
    }

    /// Whether some target, of this run or another, has `window` already.
    pub(super) fn is_serving(&self, window: Window) -> bool {
        self.property(window, self.atoms.XdndProxy).is_some_and(|proxy| !proxy.is_empty())
    }

    pub(super) fn run(self) -> Result<(), ConnectionError> {
        let Atoms { XdndSelection: selection, XdndActionCopy: copy, .. } = self.atoms;
        // The window that the files come from, and the one that they were dropped on.
        let (mut source, mut window) = (0, 0);
        loop {
            match self.connection.wait_for_event()? {
                Event::ClientMessage(message) => {
                    let [from, _, time, ..] = message.data.as_data32();
                    (source, window) = (from, message.window);
                    if message.type_ == self.atoms.XdndPosition {
                        self.tell(source, self.atoms.XdndStatus, [window, 1, 0, 0, copy])?;
                    } else if message.type_ == self.atoms.XdndDrop {
                        let list = self.atoms.UriList;
                        self.connection
                            .convert_selection(self.proxy, selection, list, selection, time)?;
                    }
                }
                Event::SelectionNotify(answer) => {
                    let list = self.property(self.proxy, answer.property).unwrap_or_default();
                    if let Ok(mut dropped) = DROPPED.lock() {
                        *dropped = paths(&String::from_utf8_lossy(&list));
                    }
                    self.tell(source, self.atoms.XdndFinished, [window, 1, copy, 0, 0])?;
                    // Only input wakes the window.
                    let response_type = MOTION_NOTIFY_EVENT;
                    let motion =
                        MotionNotifyEvent { response_type, event: window, ..Default::default() };
                    self.connection.send_event(false, window, EventMask::NO_EVENT, motion)?;
                }
                _ => {}
            }
            self.connection.flush()?;
        }
    }

    fn tell(&self, window: Window, kind: Atom, data: [u32; 5]) -> Result<(), ConnectionError> {
        let message = ClientMessageEvent::new(32, window, kind, data);
        self.connection.send_event(false, window, EventMask::NO_EVENT, message).map(drop)
    }

    fn property(&self, window: Window, name: Atom) -> Option<Vec<u8>> {
        let asked =
            self.connection.get_property(false, window, name, AtomEnum::ANY, 0, LONGEST_LIST);
        Some(asked.ok()?.reply().ok()?.value)
    }
}

/// The files in a list of addresses, each of which may name a host before its path.
fn paths(list: &str) -> Vec<PathBuf> {
    let path = |address: &str| {
        let rest = address.strip_prefix("file://")?;
        let bytes = percent_encoding::percent_decode_str(&rest[rest.find('/')?..]).collect();
        Some(OsString::from_vec(bytes).into())
    };
    list.lines().filter_map(path).collect()
}

#[test]
fn addresses_of_files_become_paths() {
    let list = "# a comment\r\nfile:///a/my%20%E6%A8%A1.obj\r\nhttps://example.org/b\r\nfile://localhost/c\r\n";
    assert_eq!(paths(list), ["/a/my 模.obj", "/c"].map(PathBuf::from));
}
