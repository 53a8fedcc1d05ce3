//! Calls to the `host` object in `assets/web/host.js`.

use sapp_jsutils::{JsObject, JsObjectWeak};

#[expect(unsafe_code, reason = "an import can be declared in no other way")]
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Only handles cross over, so it can do no harm to memory.
    safe fn host_call(name: JsObjectWeak, text: JsObjectWeak, data: JsObjectWeak) -> JsObject;
}

fn call(name: &str, text: &str, data: &JsObject) -> Option<JsObject> {
    let [name, text] = [name, text].map(JsObject::string);
    Some(host_call(name.weak(), text.weak(), data.weak())).filter(|answer| !answer.is_undefined())
}

fn string(object: JsObject) -> String {
    let mut text = String::new();
    object.to_string(&mut text);
    text
}

pub(super) fn tell(name: &str, text: &str) {
    call(name, text, &JsObject::UNDEFINED);
}

pub(super) fn text(name: &str, text: &str) -> Option<String> {
    call(name, text, &JsObject::UNDEFINED).map(string)
}

/// A list that the host gives one item a line.
pub(super) fn lines(name: &str) -> Vec<String> {
    text(name, "").unwrap_or_default().lines().map(str::to_owned).collect()
}

/// The first `most` of the bytes that the host gives.
pub(super) fn bytes(name: &str, text: &str, most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    call(name, text, &JsObject::string(&most.to_string()))?.to_byte_buffer(&mut bytes);
    Some(bytes)
}

/// The error is the browser's own reason.
pub(super) fn send(name: &str, text: &str, bytes: &[u8]) -> Result<(), String> {
    call(name, text, &JsObject::buffer(bytes)).map(string).map_or(Ok(()), Err)
}
