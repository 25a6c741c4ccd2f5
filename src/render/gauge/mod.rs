//! Draws a ring or a bar, from the bottom up: glow, track, zones, marks, readout. Only the value's block and the
//! readout depend on the value.

mod marks;
mod track;
mod value;
mod widget;
