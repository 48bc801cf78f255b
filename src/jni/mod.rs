//! The Java entry points.
