//! Shapes.

use glam::{DVec3, Vec3};
use libc::c_void;

use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::limits::{MAX_HULL_POINTS, MAX_TRIANGLES, MAX_VERTICES};
use crate::base::math::Aabb;
use crate::base::memory;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, Plain, fixed_output, plain};
use crate::ffi::support::{AimcastShape, AimcastStatus, AimcastVec3, AimcastWorld, check, registry};
use crate::shapes::Shape;

/// A triangle's front is the side that (c - a) x (b - a) points to, as in Unreal. Without this flag it is the side that
/// (b - a) x (c - a) points to, as in Unity, glTF and Minecraft.
pub const AIMCAST_MESH_REVERSED: u32 = 1;

/// A triangle mesh, as vertex and index buffers. Start with `aimcast_mesh_desc_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct AimcastMeshDesc {
    pub struct_size: u32,
    /// `AIMCAST_MESH_*`. Default 0.
    pub flags: u32,
    /// Points to the first vertex's x, y and z.
    pub vertices: *const f32,
    pub vertex_count: usize,
    /// Three unsigned integers for each triangle: the indices of its vertices a, b and c.
    pub indices: *const c_void,
    pub triangle_count: usize,
    /// Bytes from one vertex to the next. Default 12.
    pub vertex_stride: u32,
    /// Bytes in one index: 2 or 4. Default 4.
    pub index_size: u32,
}

plain!(AimcastMeshDesc, [f32; 3], [u16; 3], [u32; 3]);

impl Growable for AimcastMeshDesc {
    const DEFAULT: Self = Self {
        struct_size: size_of::<Self>() as u32,
        flags: 0,
        vertices: std::ptr::null(),
        vertex_count: 0,
        indices: std::ptr::null(),
        triangle_count: 0,
        vertex_stride: size_of::<[f32; 3]>() as u32,
        index_size: size_of::<u32>() as u32,
    };
    const MIN_SIZE: usize = std::mem::offset_of!(Self, vertex_stride);
}

/// No graphics interface allows a longer vertex, so a longer stride is a mistake.
const MAX_STRIDE: usize = 2048;

/// Makes a solid sphere. A shape never changes, and any number of entities in its world may use it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_shape_create_sphere(
    world: AimcastWorld,
    center: *const AimcastVec3,
    radius: f64,
    shape: *mut AimcastShape,
) -> AimcastStatus {
    // SAFETY: the pointers are as the contract requires.
    unsafe {
        create(world, shape, || Ok(Shape::sphere(point(center, "center")?, check::length(radius, "radius")?)))
    }
}

/// Makes a capsule: all points within `radius` of the segment from `a` to `b`, which may be the same point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_shape_create_capsule(
    world: AimcastWorld,
    a: *const AimcastVec3,
    b: *const AimcastVec3,
    radius: f64,
    shape: *mut AimcastShape,
) -> AimcastStatus {
    // SAFETY: the pointers are as the contract requires.
    unsafe {
        create(world, shape, || {
            Ok(Shape::capsule(point(a, "a")?, point(b, "b")?, check::length(radius, "radius")?))
        })
    }
}

/// Makes a solid box, which may be flat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_shape_create_box(
    world: AimcastWorld,
    center: *const AimcastVec3,
    half_extents: *const AimcastVec3,
    shape: *mut AimcastShape,
) -> AimcastStatus {
    // SAFETY: the pointers are as the contract requires.
    unsafe {
        create(world, shape, || {
            let (center, half) = (point(center, "center")?, point(half_extents, "half_extents")?);
            for (axis, name) in ["half_extents.x", "half_extents.y", "half_extents.z"].into_iter().enumerate()
            {
                check::length(half[axis], name)?;
            }
            Ok(Shape::cuboid(Aabb::around(center, half)))
        })
    }
}

/// Makes the convex hull of `points`, which may repeat or be coplanar. Coplanar points make a flat polygon, and
/// collinear points are refused. Other threads may use the world while the hull is built.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_shape_create_hull(
    world: AimcastWorld,
    points: *const AimcastVec3,
    count: usize,
    shape: *mut AimcastShape,
) -> AimcastStatus {
    // SAFETY: the pointers are as the contract requires.
    unsafe {
        create(world, shape, || {
            ensure!(
                count <= MAX_HULL_POINTS,
                OverLimit,
                "points has {count} items; the most is {MAX_HULL_POINTS}"
            );
            let points = pointers::slice(points, count, "points")?.iter().enumerate();
            Shape::hull(&memory::try_collect(
                points.map(|(index, &point)| listed_point(point, "points", index)),
            )?)
        })
    }
}

/// Fills in the defaults. `size` is `sizeof *desc`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_mesh_desc_init(desc: *mut AimcastMeshDesc, size: usize) -> AimcastStatus {
    guard(|| {
        // SAFETY: `desc` is null or valid for `size` bytes.
        unsafe { pointers::output(desc, size, "desc") }?.write_options(AimcastMeshDesc::DEFAULT);
        Ok(())
    })
}

/// Makes a two-sided triangle mesh from a copy of the buffers. Degenerate triangles are allowed. Other threads may use
/// the world while the mesh is built.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_shape_create_mesh(
    world: AimcastWorld,
    desc: *const AimcastMeshDesc,
    shape: *mut AimcastShape,
) -> AimcastStatus {
    // SAFETY: the pointers, and those in `desc`, are as the contract requires.
    unsafe { create(world, shape, || mesh(&pointers::options(desc, "desc")?)) }
}

/// Releases a shape's id. The shape itself lives on while an entity uses it.
#[unsafe(no_mangle)]
pub extern "C" fn aimcast_shape_release(world: AimcastWorld, shape: AimcastShape) -> AimcastStatus {
    guard(|| registry::write(world, |world| world.entities.release_shape(Id(shape))))
}

/// Builds a shape while holding no lock, adds it to the world, and writes its id.
unsafe fn create(
    world: AimcastWorld,
    id: *mut AimcastShape,
    build: impl FnOnce() -> Result<Shape>,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: passed on from the caller.
        let id = unsafe { fixed_output(id, "shape") }?;
        // A bad handle is refused before the work, as well as after it.
        registry::read(world, |_| Ok(()))?;
        let shape = build()?;
        id.write(registry::write(world, |world| world.entities.add_shape(shape))?.0);
        Ok(())
    })
}

unsafe fn point(pointer: *const AimcastVec3, name: &str) -> Result<DVec3> {
    // SAFETY: passed on from the caller.
    check::point(unsafe { pointers::read(pointer, name) }?, name)
}

#[inline]
fn listed_point(point: AimcastVec3, list: &str, index: usize) -> Result<DVec3> {
    check::point(point, "").map_err(|error| error.within(format_args!("{list}[{index}]")))
}

unsafe fn mesh(desc: &AimcastMeshDesc) -> Result<Shape> {
    let AimcastMeshDesc { vertex_count, triangle_count, .. } = *desc;
    let flags = check::flags(desc.flags, AIMCAST_MESH_REVERSED, "desc.flags")?;
    let stride = desc.vertex_stride as usize;
    ensure!(
        (size_of::<[f32; 3]>()..=MAX_STRIDE).contains(&stride),
        "desc.vertex_stride is {stride}; it must be from 12 to {MAX_STRIDE} bytes"
    );
    for (count, most, name) in
        [(vertex_count, MAX_VERTICES, "vertex"), (triangle_count, MAX_TRIANGLES, "triangle")]
    {
        ensure!(count > 0, "desc.{name}_count is 0");
        ensure!(count <= most, OverLimit, "desc.{name}_count is {count}; the most is {most}");
    }

    let triangle = |index: usize, corners: [u32; 3]| {
        for (corner, vertex) in corners.into_iter().enumerate() {
            ensure!(
                (vertex as usize) < vertex_count,
                "desc.indices[{}], in triangle {index}, is {vertex}; vertex_count is {vertex_count}",
                3 * index + corner
            );
        }
        Ok(corners)
    };
    let short_triangle = |index: usize, corners: [u16; 3]| triangle(index, corners.map(u32::from));
    let vertex = |index: usize, vertex: [f32; 3]| {
        listed_point(Vec3::from(vertex).as_dvec3().into(), "desc.vertices", index).map(|_| vertex)
    };
    // SAFETY: each array is null or valid for its count, by the export's contract.
    let (triangles, vertices) = unsafe {
        let triangles = match desc.index_size {
            2 => copy(
                desc.indices.cast(),
                triangle_count,
                size_of::<[u16; 3]>(),
                "desc.indices",
                short_triangle,
            ),
            4 => copy(desc.indices.cast(), triangle_count, size_of::<[u32; 3]>(), "desc.indices", triangle),
            other => Err(error!(InvalidArgument, "desc.index_size is {other}; it must be 2 or 4")),
        };
        (triangles?, copy(desc.vertices.cast(), vertex_count, stride, "desc.vertices", vertex)?)
    };
    Shape::mesh(&vertices, &triangles, flags & AIMCAST_MESH_REVERSED != 0)
}

/// Checks and copies `count` items that are `stride` bytes apart, and need not be aligned.
unsafe fn copy<T: Plain, U>(
    first: *const T,
    count: usize,
    stride: usize,
    name: &str,
    convert: impl Fn(usize, T) -> Result<U>,
) -> Result<Vec<U>> {
    memory::try_collect((0..count).map(|index| {
        // SAFETY: passed on from the caller. A null array fails at its first item.
        convert(index, unsafe { pointers::read(first.wrapping_byte_add(index * stride), name) }?)
    }))
}
