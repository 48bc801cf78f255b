//! Pixel rays and projection.
