//! How values cross the boundary: as numbers, which `www/src/runtime/commands.ts` writes.
//! A message is its tag, an id, the count of numbers that follow, and its fields.

use hudlet::{Color, Image, Length};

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
    mut receive: impl FnMut(u32, usize, Input<'_>) -> Result<(), WireError>,
) -> Result<(), WireError> {
    while let Some(&first) = numbers.first() {
        let tag = first as u32;
        let ([_, id, length], rest) = numbers.split_first_chunk().ok_or(WireError::Malformed(tag))?;
        let (fields, rest) = rest.split_at_checked(*length as usize).ok_or(WireError::Malformed(tag))?;
        receive(tag, *id as usize, Input { tag, numbers: fields, images, is_malformed: false })?;
        numbers = rest;
    }
    Ok(())
}

/// One message's fields. A read that fails gives a default, and `finish` then refuses the message.
pub struct Input<'a> {
    tag: u32,
    numbers: &'a [f64],
    images: &'a [Option<Image>],
    is_malformed: bool,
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

    #[inline]
    pub fn finish(self) -> Result<(), WireError> {
        if self.is_malformed || !self.numbers.is_empty() {
            Err(WireError::Malformed(self.tag))
        } else {
            Ok(())
        }
    }
}

pub trait Decode {
    fn decode(input: &mut Input<'_>) -> Self;
}

pub trait Encode {
    fn encode(&self, output: &mut Vec<f64>);
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Decode for $number {
            #[inline]
            fn decode(input: &mut Input<'_>) -> Self {
                input.is_malformed |= input.numbers.is_empty();
                input.numbers.split_off_first().map_or(0.0, |number| *number) as Self
            }
        }

        impl Encode for $number {
            fn encode(&self, output: &mut Vec<f64>) {
                output.push(*self as f64);
            }
        }
    )+};
}

numbers!(f64, f32, i32, u32, u16, u8, usize);

impl Decode for bool {
    fn decode(input: &mut Input<'_>) -> Self {
        input.read::<f64>() != 0.0
    }
}

impl Encode for bool {
    fn encode(&self, output: &mut Vec<f64>) {
        u8::from(*self).encode(output);
    }
}

impl Decode for Color {
    fn decode(input: &mut Input<'_>) -> Self {
        Self::rgba(input.read())
    }
}

impl Encode for Color {
    fn encode(&self, output: &mut Vec<f64>) {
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
    fn encode(&self, output: &mut Vec<f64>) {
        self.is_some().encode(output);
        self.iter().for_each(|item| item.encode(output));
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(input: &mut Input<'_>) -> Self {
        let count: usize = input.read();
        input.is_malformed |= count > input.numbers.len();
        (0..count.min(input.numbers.len())).map(|_| input.read()).collect()
    }
}

impl<T: Decode, const LENGTH: usize> Decode for [T; LENGTH] {
    fn decode(input: &mut Input<'_>) -> Self {
        std::array::from_fn(|_| input.read())
    }
}

impl<T: Encode, const LENGTH: usize> Encode for [T; LENGTH] {
    fn encode(&self, output: &mut Vec<f64>) {
        self.iter().for_each(|item| item.encode(output));
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, output: &mut Vec<f64>) {
        self.len().encode(output);
        self.iter().for_each(|item| item.encode(output));
    }
}
