//! Where a map looks. Positions pass through four spaces on their way to the screen:
//!
//! 1. The *world* has the user's coordinates, which are longitudes and latitudes with `geo`.
//! 2. The *plane* is the world after its [`Projection`]. Its y grows downward.
//! 3. The *ground* is the plane in logical pixels from the view's centre. Measuring from there keeps a deep zoom exact.
//! 4. The *screen* is the ground after the [`Camera`]'s matrix, in logical pixels from the centre of the map's box.
//!
//! A *place* is a position in the world or on the plane, and a *point* is a position on the screen.

mod camera;
pub mod fit;
mod flight;
pub mod home;
mod limits;
mod matrix;
mod mercator;
mod meridian;
mod navigator;
mod outline;
mod projection;
pub mod viewpoint;
mod viewport;
mod zoom;

pub use camera::Camera;
pub use mercator::Mercator;
pub use navigator::Navigator;
pub use outline::{Mask, Outline};
pub use projection::{METRES_IN_A_DEGREE, Projection};
pub use viewport::Viewport;
pub use zoom::scale_at_level;
