//! The catalog of Minecraft's blocks.
