//! Tells the page how far a job has come. The page stops one by ending its worker.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use queenside::Control;
use queenside::queens::Options;
use wasm_bindgen::prelude::*;

/// A message for each of so many steps is smooth enough, and never floods the page.
const STEPS: f64 = 1000.0;

#[wasm_bindgen(raw_module = "../src/engine/progress.ts")]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

pub fn options() -> Options {
    let reported = AtomicU32::new(0);
    Options::new().control(Control::new().watched(move |share| {
        let step = (share * STEPS) as u32;
        if reported.swap(step, Relaxed) != step {
            report_progress(share);
        }
        ControlFlow::Continue(())
    }))
}
