//! Helpers for the parts of wgpu's traits that this backend leaves out.

/// Panics with the name of a call or an option.
#[cold]
#[inline(never)]
pub fn unsupported(name: &str) -> ! {
    panic!("the WebGL2 backend doesn't support {name}")
}

/// Panics with `name`, unless `is_supported`.
pub fn require(is_supported: bool, name: &str) {
    if !is_supported {
        unsupported(name);
    }
}

/// Implements trait methods that panic with their names. Each is given as its signature, with no parameter names.
macro_rules! unsupported_methods {
    ($($($keyword:ident)+ $(<$lifetime:lifetime>)? ($receiver:ty $(, $parameter:ty)*) $(-> $result:ty)?;)*) => {
        $($($keyword)+ $(<$lifetime>)? (self: $receiver $(, _: $parameter)*) $(-> $result)? {
            $crate::unsupported::unsupported(stringify!($($keyword)+))
        })*
    };
}
pub(crate) use unsupported_methods;

/// wgpu requires `Debug` of every type here. A derived one would add the formatting of each field to the download.
macro_rules! debug_by_name {
    ($($type:ident),+) => {
        $(impl std::fmt::Debug for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(stringify!($type))
            }
        })+
    };
}
pub(crate) use debug_by_name;

/// Unwraps one of wgpu's objects as our own type. No other backend is in the wasm, so this can't fail.
pub fn ours<T>(object: Option<&T>) -> &T {
    object.unwrap_or_else(|| unsupported("another backend's objects"))
}
