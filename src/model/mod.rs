//! What the widgets are and how they move. Nothing here knows a GPU, a browser or a clock.

mod alarm;
pub mod color;
pub mod constants;
pub mod counter;
pub mod easing;
pub mod gauge;
pub mod image;
pub mod minimap;
pub mod motion;
pub mod placement;
pub mod sort;
pub mod sparkline;
pub mod sprite;
pub mod text;

/// Property tests run the same cases everywhere.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(0x4855_444c),
        failure_persistence: None,
        ..Default::default()
    }
}
