//! One wide tree over boxes, for entities and for triangles.
