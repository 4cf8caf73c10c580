//! Talks to the Worker that holds this module: `web/src/library/worker.js`.

use serde::de::DeserializeOwned;
use serde_json::Value;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Waits for the answer, and returns its length.
    fn send_question(text: *const u8, length: usize) -> usize;
    fn copy_answer(to: *mut u8);
    fn send_news(text: *const u8, length: usize);
}

/// The page gives each answer its shape, whatever a learner's program has sent to it.
pub(super) fn ask<T: DeserializeOwned>(question: &Value) -> T {
    let text = question.to_string();
    // SAFETY: the host reads `text.len()` bytes.
    let mut answer = vec![0; unsafe { send_question(text.as_ptr(), text.len()) }];
    // SAFETY: the host writes as many bytes as it has just said.
    unsafe { copy_answer(answer.as_mut_ptr()) };
    serde_json::from_slice(&answer).expect("the page answers what it was asked")
}

pub(super) fn tell(news: &Value) {
    let text = news.to_string();
    // SAFETY: the host reads `text.len()` bytes.
    unsafe { send_news(text.as_ptr(), text.len()) };
}
