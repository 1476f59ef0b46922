//! The page's program, which is built only for WebAssembly. Like the command, it is a thin layer over the workbench.
//!
//! The page has one copy of it for the screens, and others in workers for the [`jobs`]. Whatever is more than a
//! number or a word crosses to the script as JSON; `js/types.js` describes it.

mod desk;
mod jobs;
mod picture;
mod report;
mod review;
mod rules;
mod screen;
mod share;
mod source;
#[expect(dead_code, reason = "a page has no files to save to, and is not quit")]
#[path = "../workbench/mod.rs"]
mod workbench;

use wasm_bindgen::JsError;

/// The script calls in when it needs something.
fn main() {}

/// An error that is no fault of the program becomes an exception with a message for the person.
fn thrown(error: anyhow::Error) -> JsError {
    JsError::new(&format!("{error:#}"))
}
