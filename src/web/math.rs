//! The browser has these functions already, and Rust's own, with their tables, add 9 kB to the download.
//! The linker takes ours in their place.

#![allow(unsafe_code)]

macro_rules! from_the_browser {
    ($($name:ident),+) => {$(
        // SAFETY: it has the signature and the meaning of the C function that it replaces.
        #[unsafe(no_mangle)]
        extern "C" fn $name(x: f64) -> f64 {
            js_sys::Math::$name(x)
        }
    )+};
}

from_the_browser!(sin, cos, atan, exp, log);
