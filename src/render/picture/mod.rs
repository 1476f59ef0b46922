//! The trace as pictures.
//!
//! Frames become a [`Drawing`](drawing::Drawing): rectangles and sprites. SVG and HTML write the
//! sprites' paths out, and PNG and GIF turn the same paths into pixels.

mod animation;
mod art;
pub(super) mod diagram;
mod drawing;
pub(super) mod font;
pub(super) mod gif;
pub(super) mod html;
pub(super) mod job;
mod palette;
pub(super) mod png;
mod raster;
mod shape;
mod sheet;
pub(super) mod svg;
pub(super) mod symbol;
mod task;
pub(super) mod theme;
mod well;
