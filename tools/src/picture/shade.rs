//! Shades a pick buffer. Shadows, ambient occlusion and water are further rays, cast in batches.
//!
//! The world must have Minecraft's conventions, and the camera a viewport at (0, 0) with rows counted down.

use std::f64::consts::TAU;
use std::sync::Mutex;
use std::thread;

use glam::{DVec2, DVec3, dvec2, dvec3};

use super::{Canvas, Colour, rgb};
use crate::noise::{hills, swell};
use crate::queries::pixel_rows;
use crate::*;

/// The rows of pixels that a thread takes at a time.
const BAND: usize = 8;
/// How far above a surface its further rays start.
const LIFT: f64 = 1e-4;
const SHADOW_REACH: f64 = 80.0;
const OCCLUSION_REACH: f64 = 2.5;
/// The radius of the sun's disc in radians, which sets how soft shadows are.
const SUN_RADIUS: f64 = 0.02;
const SUNLIGHT: Colour = dvec3(1.5, 1.2, 0.8);
const SKYLIGHT: Colour = dvec3(0.33, 0.43, 0.62);
const GROUNDLIGHT: Colour = dvec3(0.30, 0.27, 0.20);

#[derive(Clone, Copy)]
pub enum Surface {
    Matte(Colour),
    Glow(Colour),
    /// With the colour of deep water.
    Water(Colour),
}

#[derive(Clone, Copy)]
pub struct Light {
    /// Toward the sun.
    pub sun: DVec3,
    /// The distance at which haze hides half of a surface.
    pub haze: f64,
    /// Each pixel is this many samples across and down.
    pub samples: usize,
    /// Rays for ambient occlusion in each sample; may be 0.
    pub occlusion_rays: usize,
}

impl Default for Light {
    fn default() -> Self {
        Self { sun: dvec3(-0.72, 0.48, 0.46), haze: 165.0, samples: 2, occlusion_rays: 4 }
    }
}

/// What one ray of one sample met.
struct Sight {
    direction: DVec3,
    hit: AimcastHit,
    /// Which of its pixel's samples. Each has its own share of the pixel's further rays, the same in every pixel,
    /// so that the picture has no noise to swell its file.
    sample: usize,
}

struct Shader<'a> {
    world: &'a World,
    light: Light,
    paint: &'a (dyn Fn(&AimcastHit) -> Surface + Sync),
}

/// Draws what `camera` sees, on every core. `paint` says what each hit looks like.
pub fn render(
    world: &World,
    camera: &AimcastCamera,
    light: Light,
    paint: &(dyn Fn(&AimcastHit) -> Surface + Sync),
) -> Result<Canvas, Failure> {
    let size = DVec2::from(camera.viewport_size);
    let mut canvas = Canvas::new(size.x as usize, size.y as usize, Colour::ZERO);
    let shader = Shader { world, light: Light { sun: light.sun.normalize(), ..light }, paint };
    let bands = Mutex::new(canvas.pixels.chunks_mut(BAND * canvas.width).enumerate());
    let work = || {
        let mut next = std::iter::from_fn(|| bands.lock().expect("another band panicked").next());
        next.try_for_each(|(band, pixels)| shader.band(camera, band * BAND, pixels))
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a band panicked"))
    })?;
    Ok(canvas)
}

impl Shader<'_> {
    /// Picks a band once for each place that a sample has within a pixel, and averages the colours.
    fn band(&self, camera: &AimcastCamera, top: usize, pixels: &mut [Colour]) -> Result<(), Failure> {
        let (side, columns) = (self.light.samples, camera.viewport_size.x as u32);
        let with_fluids = AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..filter() };
        for sample in 0..side * side {
            let within = (dvec2((sample % side) as f64, (sample / side) as f64) + 0.5) / side as f64;
            let first = within + DVec2::Y * top as f64;
            let rect = AimcastPixelRect {
                first: first.into(),
                ..pixel_rows(columns, 0, pixels.len() as u32 / columns)
            };
            let sights = (0..).zip(self.world.pick_rect(camera, &rect, &with_fluids)?).map(|(index, hit)| {
                let pixel = first + dvec2((index % columns).into(), (index / columns).into());
                Ok(Sight { direction: camera::pixel_ray(camera, pixel)?.direction.into(), hit, sample })
            });
            let colours = self.shade(&sights.collect::<Result<Vec<_>, Failure>>()?, true)?;
            for (pixel, colour) in pixels.iter_mut().zip(colours) {
                *pixel += colour.map(soften_highlight) / (side * side) as f64;
            }
        }
        Ok(())
    }

    /// The light that comes back along each ray. Water is seen into and mirrored only by those from the camera.
    fn shade(&self, sights: &[Sight], is_from_camera: bool) -> Result<Vec<Colour>, Failure> {
        let surfaces: Vec<_> = sights
            .iter()
            .map(|sight| (sight.hit.kind != AIMCAST_HIT_NONE).then(|| (self.paint)(&sight.hit)))
            .collect();
        let those = |is_wanted: fn(&Surface) -> bool| {
            let wanted =
                sights.iter().zip(&surfaces).filter(|(_, surface)| surface.as_ref().is_some_and(is_wanted));
            wanted.map(|(sight, _)| sight).collect::<Vec<_>>()
        };
        let mut lights = self.lights(&those(|surface| matches!(surface, Surface::Matte(_))))?.into_iter();
        let waters =
            if is_from_camera { those(|surface| matches!(surface, Surface::Water(_))) } else { Vec::new() };
        let mut waters = self.waters(&waters)?.into_iter();

        let colours = sights.iter().zip(&surfaces).map(|(sight, surface)| {
            let colour = match *surface {
                None => return self.sky(sight.direction),
                Some(Surface::Matte(colour)) => colour * lights.next().unwrap_or_default(),
                Some(Surface::Glow(colour)) => colour * 1.3,
                Some(Surface::Water(deep)) => waters.next().map_or(deep, |(seen, murk)| seen + deep * murk),
            };
            let depth = sight.hit.distance / self.light.haze;
            self.clear_sky(sight.direction.with_y(0.04)).lerp(colour, libm::exp2(-depth * depth.sqrt()))
        });
        Ok(colours.collect())
    }

    /// The light of the sun and the sky that reaches each hit.
    fn lights(&self, sights: &[&Sight]) -> Result<Vec<Colour>, Failure> {
        let (sun, count, samples) =
            (self.light.sun, self.light.occlusion_rays, self.light.samples * self.light.samples);
        let (to_sun, to_sky) = (spiral(samples), spiral(samples * count));
        let mut rays = Vec::with_capacity(sights.len() * (1 + count));
        for Sight { hit, sample, .. } in sights {
            let (start, normal) = (above(hit), DVec3::from(hit.normal));
            let toward = tilted(sun, to_sun[*sample] * SUN_RADIUS);
            rays.push(ray(start, toward, if normal.dot(sun) > 0.0 { SHADOW_REACH } else { 0.0 }));
            let share = to_sky.iter().skip(*sample).step_by(samples);
            rays.extend(share.map(|&spot| ray(start, tilted(normal, spot), OCCLUSION_REACH)));
        }
        // By visual shapes, so that flowers and grass cast no shadow of a box.
        let solid = AimcastFilter { block_shape: AIMCAST_BLOCK_SHAPE_VISUAL, ..filter() };
        let hits = self.world.ray_cast_batch(&rays, &solid)?;
        let lights = sights.iter().zip(hits.chunks(1 + count)).map(|(sight, hits)| {
            let normal = DVec3::from(sight.hit.normal);
            let sunny = if hits[0].kind == AIMCAST_HIT_NONE { normal.dot(sun).max(0.0) } else { 0.0 };
            let near = hits[1..].iter().filter(|hit| hit.kind != AIMCAST_HIT_NONE);
            let covered: f64 = near.map(|hit| 1.0 - hit.distance / OCCLUSION_REACH).sum();
            let open = 1.0 - covered / count.max(1) as f64;
            let ambient = GROUNDLIGHT.lerp(SKYLIGHT, 0.55 + 0.45 * normal.y);
            SUNLIGHT * sunny * (0.55 + 0.45 * open) + ambient * (0.12 + 0.88 * open)
        });
        Ok(lights.collect())
    }

    /// For each hit on water: the light that it mirrors and lets through, and the share left for its own colour.
    fn waters(&self, sights: &[&Sight]) -> Result<Vec<(Colour, f64)>, Failure> {
        if sights.is_empty() {
            return Ok(Vec::new());
        }
        let rays = sights.iter().flat_map(|&Sight { direction, hit, .. }| {
            let ripple = |seed| swell(seed, hit.point.x * 0.9, hit.point.z * 2.2) - 0.5;
            let normal = (DVec3::from(hit.normal) + dvec3(ripple(1), 0.0, ripple(2)) * 0.03).normalize();
            [direction.reflect(normal), direction.refract(normal, 0.75)]
                .map(|way| ray(above(hit), way, 400.0))
        });
        let rays: Vec<_> = rays.collect();
        let onward = rays.iter().zip(self.world.ray_cast_batch(&rays, &filter())?).enumerate();
        let onward = onward.map(|(index, (ray, hit))| Sight {
            direction: ray.direction.into(),
            hit,
            ..*sights[index / 2]
        });
        let onward: Vec<_> = onward.collect();
        let colours = self.shade(&onward, false)?;
        let waters =
            sights.iter().zip(onward.chunks(2).zip(colours.chunks(2))).map(|(sight, (onward, colours))| {
                let mirrored =
                    0.08 + 0.7 * libm::pow(1.0 - sight.direction.dot(sight.hit.normal.into()).abs(), 4.0);
                let bed = &onward[1].hit;
                let clear =
                    if bed.kind == AIMCAST_HIT_NONE { 0.0 } else { 0.7 * libm::exp(-0.55 * bed.distance) };
                let through = colours[1] * dvec3(0.55, 0.95, 1.0) * clear;
                (through.lerp(colours[0], mirrored), (1.0 - clear) * (1.0 - mirrored))
            });
        Ok(waters.collect())
    }

    fn clear_sky(&self, direction: DVec3) -> Colour {
        let horizon =
            rgb(0xb4d4f2).lerp(rgb(0xffeed6), (0.45 + 0.55 * direction.dot(self.light.sun)).clamp(0.0, 1.0));
        rgb(0x3d8fe8).lerp(horizon, libm::exp(-5.0 * direction.y.max(0.0)))
    }

    fn sky(&self, direction: DVec3) -> Colour {
        let overhead = direction / (direction.y.max(0.0) + 0.12);
        let cloud = (hills(6, overhead.x * 0.9, overhead.z * 0.9) - 0.54) * 7.0;
        let thinning = (direction.y * 12.0).clamp(0.0, 0.85);
        self.clear_sky(direction).lerp(rgb(0xfffaf2) * 1.25, cloud.clamp(0.0, 1.0) * thinning)
    }
}

fn above(hit: &AimcastHit) -> DVec3 {
    DVec3::from(hit.point) + DVec3::from(hit.normal) * LIFT
}

/// Points spread evenly over the unit disc, as a sunflower's seeds are.
fn spiral(count: usize) -> Vec<DVec2> {
    const GOLDEN_TURN: f64 = 0.381_966_011_250_105 * TAU;
    let seed =
        |index: f64| DVec2::from(libm::sincos(index * GOLDEN_TURN)) * ((index + 0.5) / count as f64).sqrt();
    (0..count).map(|index| seed(index as f64)).collect()
}

/// The direction in the hemisphere around `axis` that lies over `spot` of the unit disc.
fn tilted(axis: DVec3, spot: DVec2) -> DVec3 {
    let (across, along) = axis.any_orthonormal_pair();
    across * spot.x + along * spot.y + axis * (1.0 - spot.length_squared()).sqrt()
}

/// Bends light that is brighter than a screen can show toward white, instead of cutting it off.
fn soften_highlight(light: f64) -> f64 {
    const KNEE: f64 = 0.8;
    if light < KNEE { light } else { 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (light + 1.0 - 2.0 * KNEE) }
}
