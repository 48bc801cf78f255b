//! Cameras.

use glam::{DMat4, DVec2, DVec3};

use crate::base::conventions::Conventions;
use crate::base::error::Result;
use crate::base::limits::{MAX_COORDINATE, MIN_SCALE};
use crate::camera::{Angles, Camera, Depth, Frame, Frustum, Lens, Setup, Viewport};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, fixed_output, output, plain};
use crate::ffi::support::{
    AimcastRay, AimcastStatus, AimcastVec2, AimcastVec3, AimcastWorld, check, registry,
};

/// A pinhole lens whose `fov` spans the viewport's height.
pub const AIMCAST_LENS_VERTICAL_FOV: u32 = 0;
/// A pinhole lens whose `fov` spans the viewport's width.
pub const AIMCAST_LENS_HORIZONTAL_FOV: u32 = 1;
/// An orthographic lens: its rays are parallel, and its view is `ortho_height` tall.
pub const AIMCAST_LENS_ORTHOGRAPHIC: u32 = 2;
/// Each pixel rotates the ray by `fov` divided by the viewport's height. It is for panoramas, and does not match a
/// renderer's perspective.
pub const AIMCAST_LENS_EQUAL_ANGLE: u32 = 3;
/// The projection in `matrix`, which may be perspective or parallel, be off centre, or include view bobbing.
pub const AIMCAST_LENS_MATRIX: u32 = 4;

/// The camera's right is the cross product up x forward, as in Unity and Unreal. Without this flag it is forward x up.
pub const AIMCAST_CAMERA_LEFT_HANDED: u32 = 1;
/// Pixel rows count down from the top. Without this flag they count up from the bottom, as in Unity.
pub const AIMCAST_CAMERA_Y_DOWN: u32 = 2;
/// Pixel rays start at the near plane. Without this flag they start at the eye.
pub const AIMCAST_CAMERA_FROM_NEAR_PLANE: u32 = 4;

/// A matrix that puts the near plane at depth -1 and the far one at 1: OpenGL, and Unity's `projectionMatrix`.
pub const AIMCAST_DEPTH_MINUS_ONE_TO_ONE: u32 = 0;
/// A matrix that puts the near plane at depth 0 and the far one at 1: Direct3D, Vulkan and Metal.
pub const AIMCAST_DEPTH_ZERO_TO_ONE: u32 = 1;
/// A matrix that puts the near plane at depth 1 and the far one at 0: reversed Z, as in Unreal.
pub const AIMCAST_DEPTH_ONE_TO_ZERO: u32 = 2;

/// The point is in front of the camera and within the viewport. Something may still hide it.
pub const AIMCAST_PROJECTION_ON_SCREEN: u32 = 1;
/// The point is behind a perspective camera, so no pixel shows it.
pub const AIMCAST_PROJECTION_BEHIND: u32 = 2;

/// A camera's pose, lens and viewport. Initialise it with `aimcast_camera_init`.
///
/// Pixels are continuous window coordinates: they include the viewport's offset, and the centre of the first pixel is
/// (0.5, 0.5). Fields that the lens does not use are not read.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastCamera {
    pub struct_size: u32,
    /// An `AIMCAST_LENS_*`.
    pub lens: u32,
    /// `AIMCAST_CAMERA_*` bits.
    pub flags: u32,
    /// The depth range of `matrix`: an `AIMCAST_DEPTH_*`.
    pub depth: u32,
    pub position: AimcastVec3,
    /// The view direction, of any length but zero. `AIMCAST_LENS_MATRIX` does not read it.
    pub forward: AimcastVec3,
    /// The direction of the top of the view. It need not be perpendicular to `forward`, but must not be parallel to it.
    /// `AIMCAST_LENS_MATRIX` does not read it.
    pub up: AimcastVec3,
    /// The full field of view in degrees: up to 179.999, or up to 360 for the equal-angle lens.
    pub fov: f64,
    /// The full height of an orthographic view: twice Unity's `orthographicSize`.
    pub ortho_height: f64,
    /// The viewport's corner with the minimum x and y, in pixels.
    pub viewport_origin: AimcastVec2,
    /// The viewport's width and height, in pixels. Default 1920 by 1080.
    pub viewport_size: AimcastVec2,
    /// The distance from the eye to the near plane, for `AIMCAST_CAMERA_FROM_NEAR_PLANE`. A matrix has its own near
    /// plane.
    pub near_distance: f64,
    /// How far from the eye a pixel's ray ends, whatever the lens. Default infinite.
    pub far_distance: f64,
    /// The view-projection matrix, from world coordinates *relative to* `position` to clip space with +y up. It is
    /// column-major for column vectors, which matches the memory layout of Unity, Unreal and JOML. The far plane may be
    /// at infinity.
    pub matrix: [f64; 16],
}

/// Where a point of the world appears on the screen.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastProjection {
    /// The pixel, which may be outside the viewport. For a point behind the camera, it is the place on the viewport's
    /// border that is in the point's direction, where an off-screen arrow would go.
    pub pixel: AimcastVec2,
    /// How far the point is in front of the eye, along the view's axis. Negative behind it.
    pub depth: f64,
    /// `AIMCAST_PROJECTION_*` bits.
    pub flags: u32,
    pub reserved: u32,
}

plain!(AimcastCamera, AimcastProjection);

impl Growable for AimcastCamera {
    const DEFAULT: Self = Self {
        struct_size: size_of::<Self>() as u32,
        lens: AIMCAST_LENS_VERTICAL_FOV,
        flags: AIMCAST_CAMERA_Y_DOWN,
        depth: AIMCAST_DEPTH_MINUS_ONE_TO_ONE,
        position: AimcastVec3::ZERO,
        forward: AimcastVec3 { z: 1.0, ..AimcastVec3::ZERO },
        up: AimcastVec3 { y: 1.0, ..AimcastVec3::ZERO },
        fov: 70.0,
        ortho_height: 10.0,
        viewport_origin: AimcastVec2::ZERO,
        viewport_size: AimcastVec2 { x: 1920.0, y: 1080.0 },
        near_distance: 0.05,
        far_distance: f64::INFINITY,
        matrix: DMat4::IDENTITY.to_cols_array(),
    };
}

impl Growable for AimcastProjection {
    const DEFAULT: Self = Self { pixel: AimcastVec2::ZERO, depth: 0.0, flags: 0, reserved: 0 };
}

/// Fills `camera` with the defaults of an `AIMCAST_HOST_*`, at the origin with yaw and pitch 0.
///
/// Minecraft: vertical FOV 70, rows down, rays from the eye. Unity: vertical FOV 60, left-handed, rows up, rays
/// from a near plane at 0.3. Unreal: horizontal FOV 90, left-handed, rows down, rays from a near plane at 10.
/// glTF: vertical FOV 75, rows down, rays from the eye.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_camera_init(
    camera: *mut AimcastCamera,
    size: usize,
    host: u32,
) -> AimcastStatus {
    const MINECRAFT: AimcastCamera = AimcastCamera::DEFAULT;
    const UNITY: AimcastCamera = AimcastCamera {
        flags: AIMCAST_CAMERA_LEFT_HANDED | AIMCAST_CAMERA_FROM_NEAR_PLANE,
        fov: 60.0,
        near_distance: 0.3,
        ..MINECRAFT
    };
    const UNREAL: AimcastCamera = AimcastCamera {
        lens: AIMCAST_LENS_HORIZONTAL_FOV,
        flags: UNITY.flags | AIMCAST_CAMERA_Y_DOWN,
        depth: AIMCAST_DEPTH_ONE_TO_ZERO,
        forward: AimcastVec3 { x: 1.0, ..AimcastVec3::ZERO },
        up: AimcastVec3 { z: 1.0, ..AimcastVec3::ZERO },
        fov: 90.0,
        ortho_height: 1000.0,
        near_distance: 10.0,
        ..MINECRAFT
    };
    const GLTF: AimcastCamera =
        AimcastCamera { forward: AimcastVec3 { z: -1.0, ..AimcastVec3::ZERO }, fov: 75.0, ..MINECRAFT };
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { output(camera, size, "camera")? };
        out.write_options(*check::choice(host, &[&MINECRAFT, &UNITY, &UNREAL, &GLTF], "host")?);
        Ok(())
    })
}

/// Sets `camera->forward` and `camera->up` from a yaw, a pitch and a roll in degrees, by the world's conventions.
///
/// A positive roll tips the top of the view to the right, as in Unreal. The z angle of Unity, three.js and Godot is its
/// negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_camera_set_angles(
    world: AimcastWorld,
    camera: *mut AimcastCamera,
    yaw: f64,
    pitch: f64,
    roll: f64,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let value = unsafe { pointers::options(camera, "camera")? };
        let size = value.struct_size as usize;
        ensure!(
            size >= std::mem::offset_of!(AimcastCamera, fov),
            "camera.struct_size is too short to hold up"
        );
        // SAFETY: as above, for the size that the struct states.
        let out = unsafe { output(camera, size, "camera")? };
        let host: Conventions = registry::read(world, |world| Ok(world.conventions))?;
        let angles = Angles::from_host(check::number(yaw, "yaw")?, check::number(pitch, "pitch")?, &host);
        let (forward, up) = angles.orientation(check::number(roll, "roll")?.to_radians(), &host);
        out.write(AimcastCamera { forward: forward.into(), up: up.into(), ..value });
        Ok(())
    })
}

/// Gives the ray of the pixel (`x`, `y`), with a unit direction. The pixel may be outside the viewport.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_camera_ray(
    camera: *const AimcastCamera,
    x: f64,
    y: f64,
    ray: *mut AimcastRay,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (camera, out) = unsafe { (read(camera)?, fixed_output(ray, "ray")?) };
        let ray = camera.ray(pixel(x, y)?).ok_or_else(|| {
            error!(InvalidArgument, "the ray of ({x}, {y}) meets no near plane within camera.far_distance")
        })?;
        out.write(ray.into());
        Ok(())
    })
}

/// Finds the pixel that shows `point`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_camera_project(
    camera: *const AimcastCamera,
    point: *const AimcastVec3,
    projection: *mut AimcastProjection,
    projection_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (camera, point, out) = unsafe {
            (
                read(camera)?,
                pointers::read(point, "point")?,
                output(projection, projection_size, "projection")?,
            )
        };
        let found = camera.project(check::point(point, "point")?);
        out.write(AimcastProjection {
            pixel: found.pixel.into(),
            depth: found.depth + 0.0,
            flags: projection_flags(&found),
            reserved: 0,
        });
        Ok(())
    })
}

pub(crate) fn projection_flags(projection: &crate::camera::Projection) -> u32 {
    u32::from(projection.on_screen) * AIMCAST_PROJECTION_ON_SCREEN
        + u32::from(projection.behind) * AIMCAST_PROJECTION_BEHIND
}

/// Checks the arguments called `x` and `y`.
#[inline]
pub(crate) fn pixel(x: f64, y: f64) -> Result<DVec2> {
    Ok(DVec2::new(check::number(x, "x")?, check::number(y, "y")?))
}

/// Reads, checks and prepares the argument called `camera`.
pub(crate) unsafe fn read(camera: *const AimcastCamera) -> Result<Camera> {
    // SAFETY: passed on from the caller.
    Ok(unsafe { read_setup(camera) }?.prepare())
}

/// Reads and checks the argument called `camera`.
#[inline(always)]
pub(crate) unsafe fn read_setup(camera: *const AimcastCamera) -> Result<Setup> {
    const KNOWN: u32 = AIMCAST_CAMERA_LEFT_HANDED | AIMCAST_CAMERA_Y_DOWN | AIMCAST_CAMERA_FROM_NEAR_PLANE;
    // SAFETY: passed on from the caller.
    let camera = unsafe { pointers::options(camera, "camera")? };
    let flags = check::flags(camera.flags, KNOWN, "camera.flags")?;
    let is_left_handed = flags & AIMCAST_CAMERA_LEFT_HANDED != 0;
    let (position, lens) = (check::point(camera.position, "camera.position")?, lens(&camera)?);
    let Frame { position, forward, right } = match &lens {
        Lens::Matrix(frustum) => Frame::of_matrix(position, frustum),
        _ => frame(&camera, position, is_left_handed)?,
    };
    let far = check::reach(camera.far_distance, "camera.far_distance")?;
    let near = match lens {
        _ if flags & AIMCAST_CAMERA_FROM_NEAR_PLANE == 0 => None,
        Lens::Matrix(_) => Some(0.0),
        Lens::Orthographic(_) => Some(check::number(camera.near_distance, "camera.near_distance")?),
        _ => Some(check::length(camera.near_distance, "camera.near_distance")?),
    };
    ensure!(near.is_none_or(|near| near <= far), "camera.far_distance is less than camera.near_distance");
    Ok(Setup { position, forward, right, is_left_handed, lens, viewport: viewport(&camera)?, near, far })
}

#[inline(always)]
fn lens(camera: &AimcastCamera) -> Result<Lens> {
    let fov = |most| check::within(camera.fov, MIN_SCALE..=most, "camera.fov");
    Ok(match camera.lens {
        AIMCAST_LENS_VERTICAL_FOV => Lens::VerticalFov(fov(179.999)?),
        AIMCAST_LENS_HORIZONTAL_FOV => Lens::HorizontalFov(fov(179.999)?),
        AIMCAST_LENS_ORTHOGRAPHIC => Lens::Orthographic(extent(camera.ortho_height, "camera.ortho_height")?),
        AIMCAST_LENS_EQUAL_ANGLE => Lens::EqualAngle(fov(360.0)?),
        AIMCAST_LENS_MATRIX => Lens::Matrix(frustum(camera.matrix, camera.depth)?),
        other => {
            return Err(error!(
                InvalidArgument,
                "camera.lens is {other}; the last known is {AIMCAST_LENS_MATRIX}"
            ));
        }
    })
}

#[inline(never)]
fn frustum(matrix: [f64; 16], depth: u32) -> Result<Frustum> {
    let depth =
        check::choice(depth, &[Depth::MinusOneToOne, Depth::ZeroToOne, Depth::OneToZero], "camera.depth")?;
    for (index, value) in matrix.into_iter().enumerate() {
        ensure!(value.is_finite(), "camera.matrix[{index}] is {value}");
    }
    Frustum::new(&DMat4::from_cols_array(&matrix), depth)
        .ok_or_else(|| error!(InvalidArgument, "camera.matrix is singular, or far out of scale"))
}

/// Checks the camera's forward and up.
#[inline(always)]
fn frame(camera: &AimcastCamera, position: DVec3, is_left_handed: bool) -> Result<Frame> {
    let forward = check::direction(camera.forward, "camera.forward")?;
    let mut up = DVec3::from(camera.up);
    // A length near 1 is valid as it is, which spares most calls a square root.
    if !(0.5..2.0).contains(&up.length_squared()) {
        up = check::direction(camera.up, "camera.up")?;
    }
    Frame::looking(position, forward, up, is_left_handed).ok_or_else(|| {
        error!(
            InvalidArgument,
            "camera.up is along camera.forward; pass the camera's own up, or use aimcast_camera_set_angles"
        )
    })
}

#[inline(always)]
fn viewport(camera: &AimcastCamera) -> Result<Viewport> {
    let (origin, size) = (camera.viewport_origin, camera.viewport_size);
    let origin = DVec2::new(
        check::number(origin.x, "camera.viewport_origin.x")?,
        check::number(origin.y, "camera.viewport_origin.y")?,
    );
    let size =
        DVec2::new(extent(size.x, "camera.viewport_size.x")?, extent(size.y, "camera.viewport_size.y")?);
    Ok(Viewport::new(origin, size, camera.flags & AIMCAST_CAMERA_Y_DOWN != 0))
}

/// Checks a size that will be a divisor, and so must not be near zero.
#[inline(always)]
fn extent(value: f64, name: &str) -> Result<f64> {
    check::within(value, MIN_SCALE..=MAX_COORDINATE, name)
}
