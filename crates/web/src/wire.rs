//! How values cross the boundary: as numbers, which `www/src/runtime/codecs.ts` writes and reads.
//! A message is its tag, an id, the count of numbers that follow, and its fields. An image, a string or a typed array
//! is not among the numbers: it is named by its index in a list.

use hudlet::{Color, Image, Length};
use js_sys::{Array, Float64Array, Uint8Array, Uint32Array};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Debug, thiserror::Error)]
pub enum WireError {
    #[error("message {0} is unknown: the script and the wasm must come from the same build")]
    Unknown(u32),
    #[error("message {0} doesn't match its fields: the script and the wasm must come from the same build")]
    Malformed(u32),
}

pub fn each_message(
    mut numbers: &[f64],
    images: &[Option<Image>],
    arrays: &Array,
    mut receive: impl FnMut(u32, usize, &mut Input<'_>) -> Result<(), WireError>,
) -> Result<(), WireError> {
    while let Some(&first) = numbers.first() {
        let tag = first as u32;
        let ([_, id, length], rest) = numbers.split_first_chunk().ok_or(WireError::Malformed(tag))?;
        let (fields, rest) = rest.split_at_checked(*length as usize).ok_or(WireError::Malformed(tag))?;
        let mut input = Input { numbers: fields, images, arrays, is_malformed: false };
        receive(tag, *id as usize, &mut input)?;
        if input.is_malformed || !input.numbers.is_empty() {
            return Err(WireError::Malformed(tag));
        }
        numbers = rest;
    }
    Ok(())
}

/// One message's fields. A read that fails gives a default, and the run then ends in an error.
pub struct Input<'a> {
    numbers: &'a [f64],
    images: &'a [Option<Image>],
    arrays: &'a Array,
    is_malformed: bool,
}

/// The answers to queries.
pub struct Output<'a> {
    pub numbers: Vec<f64>,
    pub arrays: &'a Array,
}

impl Input<'_> {
    #[inline]
    pub fn read<T: Decode>(&mut self) -> T {
        T::decode(self)
    }

    pub fn choice<T: Copy>(&mut self, values: &[T]) -> T {
        let value = usize::try_from(self.read::<i32>()).ok().and_then(|index| values.get(index));
        self.is_malformed |= value.is_none();
        *value.unwrap_or(&values[0])
    }
}

pub trait Decode: Sized {
    fn decode(input: &mut Input<'_>) -> Self;

    /// `count` is no more than the numbers that are left.
    fn decode_many(input: &mut Input<'_>, count: usize) -> Vec<Self> {
        (0..count).map(|_| input.read()).collect()
    }
}

pub trait Encode {
    fn encode(&self, output: &mut Output<'_>);
}

impl Decode for f64 {
    #[inline]
    fn decode(input: &mut Input<'_>) -> Self {
        input.is_malformed |= input.numbers.is_empty();
        input.numbers.split_off_first().map_or(0.0, |number| *number)
    }

    /// A feed's values come this way, so they are copied at once.
    fn decode_many(input: &mut Input<'_>, count: usize) -> Vec<Self> {
        input.numbers.split_off(..count).unwrap_or_default().to_vec()
    }
}

impl Encode for f64 {
    fn encode(&self, output: &mut Output<'_>) {
        output.numbers.push(*self);
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Decode for $number {
            #[inline]
            fn decode(input: &mut Input<'_>) -> Self {
                f64::decode(input) as Self
            }
        }

        impl Encode for $number {
            fn encode(&self, output: &mut Output<'_>) {
                output.numbers.push(*self as f64);
            }
        }
    )+};
}

numbers!(f32, i32, u32, u16, u8, usize);

macro_rules! typed_arrays {
    ($($array:ty),+) => {$(
        impl Decode for $array {
            fn decode(input: &mut Input<'_>) -> Self {
                input.arrays.get(input.read()).unchecked_into()
            }
        }

        impl Encode for $array {
            fn encode(&self, output: &mut Output<'_>) {
                (output.arrays.push(self) - 1).encode(output);
            }
        }
    )+};
}

typed_arrays!(JsValue, Uint8Array, Uint32Array, Float64Array);

macro_rules! decode_choice {
    ($name:ty, $($value:ident),+) => {
        impl Decode for $name {
            fn decode(input: &mut Input<'_>) -> Self {
                input.choice(&[$(Self::$value),+])
            }
        }
    };
}

macro_rules! decode_struct {
    ($name:ty, $($field:ident),+) => {
        impl Decode for $name {
            fn decode(input: &mut Input<'_>) -> Self {
                Self { $($field: input.read()),+ }
            }
        }
    };
}

/// For a struct that has other fields too, which keep their defaults.
macro_rules! decode_over_default {
    ($name:ty, $($field:ident),+) => {
        impl Decode for $name {
            fn decode(input: &mut Input<'_>) -> Self {
                let mut value = Self::default();
                $(value.$field = input.read();)+
                value
            }
        }
    };
}

macro_rules! encode_choice {
    ($name:ty) => {
        impl Encode for $name {
            fn encode(&self, output: &mut Output<'_>) {
                (*self as u32).encode(output);
            }
        }
    };
}

macro_rules! encode_struct {
    ($name:ty, $($field:ident),+) => {
        impl Encode for $name {
            fn encode(&self, output: &mut Output<'_>) {
                $(self.$field.encode(output);)+
            }
        }
    };
}

pub(crate) use {decode_choice, decode_over_default, decode_struct, encode_choice, encode_struct};

impl Decode for String {
    fn decode(input: &mut Input<'_>) -> Self {
        input.read::<JsValue>().as_string().unwrap_or_default()
    }
}

impl Encode for String {
    fn encode(&self, output: &mut Output<'_>) {
        JsValue::from_str(self).encode(output);
    }
}

impl Decode for bool {
    fn decode(input: &mut Input<'_>) -> Self {
        input.read::<f64>() != 0.0
    }
}

impl Encode for bool {
    fn encode(&self, output: &mut Output<'_>) {
        u8::from(*self).encode(output);
    }
}

impl Decode for Color {
    fn decode(input: &mut Input<'_>) -> Self {
        Self::rgba(input.read())
    }
}

impl Encode for Color {
    fn encode(&self, output: &mut Output<'_>) {
        self.to_rgba().encode(output);
    }
}

impl Decode for Length {
    fn decode(input: &mut Input<'_>) -> Self {
        Self::pixels(input.read()) + Self::percent(input.read())
    }
}

/// One whose pixels were refused, as too large, is a clear pixel.
impl Decode for Image {
    fn decode(input: &mut Input<'_>) -> Self {
        let image = input.images.get(input.read::<usize>()).cloned().flatten();
        image.unwrap_or_else(|| Self::from_rgba(1, 1, vec![0; 4]).expect("one pixel is an image"))
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(input: &mut Input<'_>) -> Self {
        input.read::<bool>().then(|| input.read())
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, output: &mut Output<'_>) {
        self.is_some().encode(output);
        self.iter().for_each(|item| item.encode(output));
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(input: &mut Input<'_>) -> Self {
        let count: usize = input.read();
        input.is_malformed |= count > input.numbers.len();
        T::decode_many(input, count.min(input.numbers.len()))
    }
}

impl<T: Decode, const LENGTH: usize> Decode for [T; LENGTH] {
    fn decode(input: &mut Input<'_>) -> Self {
        std::array::from_fn(|_| input.read())
    }
}

impl<T: Encode, const LENGTH: usize> Encode for [T; LENGTH] {
    fn encode(&self, output: &mut Output<'_>) {
        self.iter().for_each(|item| item.encode(output));
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, output: &mut Output<'_>) {
        self.len().encode(output);
        self.iter().for_each(|item| item.encode(output));
    }
}
