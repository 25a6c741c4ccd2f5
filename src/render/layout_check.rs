//! For tests: validates a shader with no optional capability, and holds Rust structs against it.

use super::program::{Program, Quad};

/// A struct's size, and its fields' names and offsets.
macro_rules! layout_of {
    ($type:ty: $($field:ident),+) => {
        (size_of::<$type>(), &[$((stringify!($field), std::mem::offset_of!($type, $field))),+][..])
    };
}
pub(super) use layout_of;

pub fn validated(wgsl: &str) -> naga::Module {
    let module =
        naga::front::wgsl::parse_str(wgsl).unwrap_or_else(|error| panic!("{}", error.emit_to_string(wgsl)));
    let mut validator =
        naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::empty());
    validator.validate(&module).unwrap_or_else(|error| panic!("{}", error.emit_to_string(wgsl)));
    module
}

fn members<'a>(module: &'a naga::Module, name: &str) -> &'a [naga::StructMember] {
    match module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(name)).map(|(_, ty)| &ty.inner) {
        Some(naga::TypeInner::Struct { members, .. }) => members,
        _ => panic!("the shader has no struct {name}"),
    }
}

/// Checks that the program's attributes put each Rust field in the WGSL member of the same name.
pub fn assert_instance(program: &Program, wgsl_struct: &str, (size, fields): (usize, &[(&str, usize)])) {
    validated(&program.shader.wgsl(true, false));
    let module = validated(&program.shader.wgsl(false, false));
    let (attributes, stride) = program.attributes();
    assert_eq!(stride as usize, size);
    assert!(attributes.len() <= 16 && stride <= 255, "WebGL2's limits");

    let declared: Vec<_> = [members(&module, "Quad"), members(&module, wgsl_struct)]
        .into_iter()
        .flatten()
        .map(|member| {
            let Some(naga::Binding::Location { location, .. }) = member.binding else {
                panic!("{member:?} has no location")
            };
            (member.name.as_deref().unwrap(), attributes[location as usize].offset as usize)
        })
        .collect();
    assert_eq!(declared, [layout_of!(Quad: rect, clip, effects).1, fields].concat());
}

/// Checks that each Rust field of a uniform lies where the WGSL member of the same name does.
pub fn assert_uniform(wgsl: &str, wgsl_struct: &str, (size, fields): (usize, &[(&str, usize)])) {
    let module = validated(wgsl);
    let declared = members(&module, wgsl_struct).iter();
    let declared: Vec<_> =
        declared.map(|member| (member.name.as_deref().unwrap(), member.offset as usize)).collect();
    assert_eq!(declared, fields);
    assert_eq!(size % 16, 0);
}
