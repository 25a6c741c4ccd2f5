//! The time in milliseconds, and a short wait, natively and on the web.

pub use platform::{now, pause};

#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
mod platform {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        pub fn now() -> f64;

        #[wasm_bindgen(js_name = setTimeout)]
        fn set_timeout(callback: &js_sys::Function);
    }

    pub async fn pause() {
        _ = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::new(&mut |resolve, _| {
            set_timeout(&resolve)
        }))
        .await;
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "bindings")))]
mod platform {
    pub fn now() -> f64 {
        std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() * 1e3
    }

    pub async fn pause() {
        std::thread::sleep(std::time::Duration::from_micros(100));
    }
}
