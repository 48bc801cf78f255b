//! The stated limits. `docs/conventions.md` lists them, and `tests/limits.rs` holds that list to the library.

/// Worlds alive at once.
pub const MAX_WORLDS: usize = 1024;

/// The size of any coordinate or finite length, in the host's units. Unreal's largest world is
/// 8.8e12 centimetres across.
pub const MAX_COORDINATE: f64 = 1e13;

/// The size of a cell's coordinates. Minecraft's border is at 3e7.
pub const MAX_CELL: i32 = 1_000_000_000;

/// The range of a cell's size, a world's units per metre, and the size of a part's scale on each axis.
pub const MIN_SCALE: f64 = 1e-6;
pub const MAX_SCALE: f64 = 1e6;

/// Boxes in one shape of a block. The most in an unmodded Minecraft shape is under 20.
pub const MAX_BLOCK_BOXES: usize = 512;

/// Shapes that one block may list, conditional ones included.
pub const MAX_BLOCK_SHAPES: usize = 64;

/// Block types in a world, cell overrides included.
pub const MAX_BLOCK_TYPES: usize = 1 << 24;

/// Bytes in the name of a block state. The game's own are under 200.
pub const MAX_STATE_BYTES: usize = 1024;

/// Bytes in a block state that has a brace within [`MAX_STATE_BYTES`]: a full chest's data is long.
pub const MAX_STATE_DATA_BYTES: usize = 1 << 20;

/// How far a ray may reach under the vanilla rule, in cells: the game's walk skips nothing.
pub const MAX_VANILLA_REACH: f64 = 65_536.0;

/// Entities in a world, and shapes in a world.
pub const MAX_ENTITIES: usize = 1 << 24;

/// Parts of one entity, and lock points of one entity.
pub const MAX_PARTS: usize = 4096;
pub const MAX_LOCK_POINTS: usize = 64;

/// Points that one hull is made from.
pub const MAX_HULL_POINTS: usize = 65_536;

/// Triangles of one mesh, and vertices of one mesh.
pub const MAX_TRIANGLES: usize = 1 << 26;
pub const MAX_VERTICES: usize = 1 << 26;

/// Entities in a filter's ignore list, which is searched once per candidate.
pub const MAX_IGNORED: usize = 1024;

/// Candidates that one search for a target looks at, best first. Even a horde hides fewer behind a wall.
pub const MAX_CANDIDATES: usize = 1024;

/// Items in one call's array: rays, pixels, entities, results. An 8K frame has half as many pixels.
pub const MAX_BATCH: usize = 1 << 26;
