//! The convex hull of a point cloud, by Quickhull (Barber, Dobkin and Huhdanpaa, 1996).
//!
//! Each step takes the farthest point outside a face, removes the faces that it sees, and joins it to their horizon
//! with a cone of new faces.
//!
//! The points are snapped to a fine grid, on which integer arithmetic says exactly which side of a face a point is on.
//! No decision can contradict another, so repeated, coplanar and nearly coplanar points need no tolerance, and every
//! step leaves a closed convex surface.

use std::collections::VecDeque;

use glam::DVec3;

use crate::base::error::Result;
use crate::base::math::HalfSpace;
use crate::base::memory;

/// The cloud spans at most 2^40 steps of the grid, so that a product of three spans fits 128 bits.
const GRID_BITS: i32 = 40;

/// A cloud whose thickness is less than this fraction of its length is a sheet. The planes of faces that meet at so
/// sharp an angle locate their edge poorly, so a sheet has triangles but no planes.
const SHEET: f64 = 1e-5;

/// A cloud that is within this many steps of a line is that line, give or take the snapping.
const LINE_STEPS: f64 = 4.0;

const NONE: u32 = u32::MAX;

type Point = [i64; 3];

/// One half-space for each flat side of a hull, in two forms. A sheet has none.
#[derive(Debug, Default)]
pub struct Planes {
    /// With unit normals.
    pub unit: Vec<HalfSpace>,
    /// With whole-number normals where those are small, so that whole and half coordinates give exact heights.
    pub exact: Vec<HalfSpace>,
}

/// A convex hull.
pub struct Polytope {
    /// Indices into the cloud.
    pub triangles: Vec<[u32; 3]>,
    pub planes: Planes,
    /// The point that the planes are measured from.
    pub anchor: DVec3,
}

#[derive(Clone, Copy)]
struct Face {
    /// Counter-clockwise from outside.
    corners: [u32; 3],
    /// The face beyond the edge that starts at each corner.
    neighbors: [u32; 3],
    normal: [i128; 3],
    /// The head of the list of points that wait outside this face.
    waiting: u32,
    is_live: bool,
}

impl Face {
    fn new(points: &[Point], corners: [u32; 3], neighbors: [u32; 3]) -> Self {
        let [a, b, c] = corners.map(|corner| points[corner as usize]);
        Self { corners, neighbors, normal: cross(a, b, c), waiting: NONE, is_live: true }
    }

    /// How far outside the face a point is, times twice the face's area.
    fn height(&self, points: &[Point], point: u32) -> i128 {
        let to = difference(points[point as usize], points[self.corners[0] as usize]);
        (0..3).map(|axis| self.normal[axis] * to[axis]).sum()
    }
}

fn difference(to: Point, from: Point) -> [i128; 3] {
    [0, 1, 2].map(|axis| i128::from(to[axis] - from[axis]))
}

fn cross(a: Point, b: Point, c: Point) -> [i128; 3] {
    let (u, v) = (difference(b, a), difference(c, a));
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i])
}

fn rounded(vector: [i128; 3]) -> DVec3 {
    DVec3::from(vector.map(|component| component as f64))
}

/// The hull of `cloud`, which has finite points, at least one of them.
pub fn build(cloud: &[DVec3]) -> Result<Polytope> {
    let anchor = cloud.iter().fold(DVec3::INFINITY, |least, &point| least.min(point));
    let mut points = snap(cloud, anchor)?;
    let (corners, is_sheet) = first_tetrahedron(&mut points)?;
    let mut faces = Builder::new(&points, corners)?.finish()?;

    let is_of_cloud =
        |face: &&Face| face.is_live && face.corners.iter().all(|&corner| (corner as usize) < cloud.len());
    let triangles = memory::collect(faces.iter().filter(is_of_cloud).map(|face| face.corners))?;
    let planes = if is_sheet { Planes::default() } else { planes(&mut faces, &points, cloud, anchor)? };
    Ok(Polytope { triangles, planes, anchor })
}

/// The step is a power of two, so that points with short binary fractions do not move at all.
fn snap(cloud: &[DVec3], anchor: DVec3) -> Result<Vec<Point>> {
    let span = cloud.iter().fold(0.0, |span, &point| (point - anchor).max_element().max(span));
    let shift = GRID_BITS - libm::frexp(span).1;
    let snapped =
        |point: &DVec3| (*point - anchor).to_array().map(|at| (libm::scalbn(at, shift) + 0.5) as i64);
    memory::collect(cloud.iter().map(snapped))
}

/// Four far-apart points, the last behind the face of the others, and whether the cloud is a sheet. An
/// exactly flat cloud is given an apex: the base of that pyramid is its hull.
fn first_tetrahedron(points: &mut Vec<Point>) -> Result<([u32; 4], bool)> {
    let farthest = |measure: &dyn Fn(u32) -> f64| {
        let measured = (0..points.len() as u32).map(|index| (index, measure(index)));
        measured.fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best })
    };
    let at = |index: u32| points[index as usize];
    let (a, _) = farthest(&|index| rounded(difference(at(index), at(0))).length());
    let (b, length) = farthest(&|index| rounded(difference(at(index), at(a))).length());
    let (c, area) = farthest(&|index| rounded(cross(at(a), at(b), at(index))).length());
    ensure!(area > LINE_STEPS * length, "points all lie on one line; a hull needs three that do not");

    let base = Face::new(points, [a, b, c], [NONE; 3]);
    let (mut d, volume) = farthest(&|index| base.height(points, index).abs() as f64);
    if volume == 0.0 {
        let mut apex = at(a);
        apex[rounded(base.normal).abs().max_position()] += 1 << (GRID_BITS - 1);
        d = points.len() as u32;
        memory::push(points, apex)?;
    }
    let corners = if base.height(points, d) < 0 { [a, b, c, d] } else { [a, c, b, d] };
    Ok((corners, volume < SHEET * area * length))
}

/// One plane for each connected set of coplanar faces. Normals come from the grid, where even a sliver's is exact.
/// Offsets come from the cloud, so that an axis-aligned side is exactly in place.
fn planes(faces: &mut [Face], points: &[Point], cloud: &[DVec3], anchor: DVec3) -> Result<Planes> {
    let (mut planes, mut patch) = (Planes::default(), memory::with_capacity(faces.len())?);
    for first in 0..faces.len() {
        let side = faces[first];
        if !side.is_live {
            continue;
        }
        let unit = rounded(side.normal) / rounded(side.normal).length();
        let mut forms = [unit, lowest_terms(side.normal).unwrap_or(unit)]
            .map(|normal| HalfSpace { normal, offset: f64::NEG_INFINITY });
        faces[first].is_live = false;
        patch.push(side);
        while let Some(face) = patch.pop() {
            for (corner, neighbor) in face.corners.into_iter().zip(face.neighbors) {
                for HalfSpace { normal, offset } in &mut forms {
                    *offset = offset.max(normal.dot(cloud[corner as usize] - anchor));
                }
                let neighbor = &mut faces[neighbor as usize];
                if neighbor.is_live && neighbor.corners.iter().all(|&corner| side.height(points, corner) == 0)
                {
                    neighbor.is_live = false;
                    patch.push(*neighbor);
                }
            }
        }
        memory::push(&mut planes.unit, forms[0])?;
        memory::push(&mut planes.exact, forms[1])?;
    }
    Ok(planes)
}

/// A face's normal in lowest terms, if those are small.
fn lowest_terms(exact: [i128; 3]) -> Option<DVec3> {
    /// Terms up to this size leave most of a double's bits for the coordinates that they multiply.
    const SMALL: f64 = (1 << 20) as f64;
    let gcd = |mut a: i128, mut b: i128| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a.abs()
    };
    let divisor = exact.into_iter().fold(0, gcd);
    let lowest = rounded(exact.map(|term| term / divisor));
    (lowest.abs().max_element() <= SMALL).then_some(lowest)
}

/// The hull so far, and the points that are still outside it.
struct Builder<'a> {
    points: &'a [Point],
    faces: Vec<Face>,
    /// The free list of `faces`.
    vacant: Vec<u32>,
    /// Faces that may have points outside them. Taking the oldest first grows the hull evenly.
    queue: VecDeque<u32>,
    /// For each waiting point, the next in its list.
    next_waiting: Vec<u32>,
    /// The faces that the newest point sees, and those that replace them.
    seen: Vec<u32>,
    cone: Vec<u32>,
    /// For each point of the horizon, the face of the cone whose base starts there.
    cone_from: Vec<u32>,
}

impl<'a> Builder<'a> {
    fn new(points: &'a [Point], [a, b, c, d]: [u32; 4]) -> Result<Self> {
        let sides =
            [([a, b, c], [1, 2, 3]), ([b, a, d], [0, 3, 2]), ([c, b, d], [0, 1, 3]), ([a, c, d], [0, 2, 1])];
        let mut builder = Self {
            points,
            faces: memory::collect(sides.map(|(corners, neighbors)| Face::new(points, corners, neighbors)))?,
            vacant: Vec::new(),
            queue: VecDeque::new(),
            next_waiting: memory::filled(NONE, points.len())?,
            seen: Vec::new(),
            cone: memory::collect(0..4)?,
            cone_from: memory::filled(NONE, points.len())?,
        };
        for point in 0..points.len() as u32 {
            builder.assign(point)?;
        }
        Ok(builder)
    }

    fn finish(mut self) -> Result<Vec<Face>> {
        while let Some(index) = self.queue.pop_front() {
            let face = &self.faces[index as usize];
            let listed = |point: u32| (point != NONE).then_some(point);
            let waiting = std::iter::successors(listed(face.waiting), |&point| {
                listed(self.next_waiting[point as usize])
            });
            // Of points equally far, the last in the order of coordinates is a true corner.
            let farthest =
                waiting.max_by_key(|&point| (face.height(self.points, point), self.points[point as usize]));
            if let Some(apex) = farthest {
                self.remove_faces_seen(apex, index)?;
                self.raise_cone(apex)?;
                self.reassign_waiting()?;
            }
        }
        Ok(self.faces)
    }

    fn remove_faces_seen(&mut self, apex: u32, first: u32) -> Result<()> {
        self.seen.clear();
        self.faces[first as usize].is_live = false;
        memory::push(&mut self.seen, first)?;
        let mut visited = 0;
        while let Some(&index) = self.seen.get(visited) {
            visited += 1;
            for neighbor in self.faces[index as usize].neighbors {
                let face = &mut self.faces[neighbor as usize];
                if face.is_live && face.height(self.points, apex) > 0 {
                    face.is_live = false;
                    memory::push(&mut self.seen, neighbor)?;
                }
            }
        }
        Ok(())
    }

    /// Joins `apex` to each edge between a removed face and a live one.
    fn raise_cone(&mut self, apex: u32) -> Result<()> {
        self.cone.clear();
        for position in 0..self.seen.len() {
            let Face { corners, neighbors, .. } = self.faces[self.seen[position] as usize];
            for (edge, beyond) in neighbors.into_iter().enumerate() {
                if !self.faces[beyond as usize].is_live {
                    continue;
                }
                let (from, to) = (corners[edge], corners[(edge + 1) % 3]);
                let index = self.add(Face::new(self.points, [from, to, apex], [beyond, NONE, NONE]))?;
                let beyond = &mut self.faces[beyond as usize];
                (0..3)
                    .filter(|&edge| beyond.corners[edge] == to)
                    .for_each(|edge| beyond.neighbors[edge] = index);
                self.cone_from[from as usize] = index;
                memory::push(&mut self.cone, index)?;
            }
        }
        for &index in &self.cone {
            let next = self.cone_from[self.faces[index as usize].corners[1] as usize];
            self.faces[index as usize].neighbors[1] = next;
            self.faces[next as usize].neighbors[2] = index;
        }
        Ok(())
    }

    fn add(&mut self, face: Face) -> Result<u32> {
        if let Some(index) = self.vacant.pop() {
            self.faces[index as usize] = face;
            return Ok(index);
        }
        memory::push(&mut self.faces, face)?;
        Ok(self.faces.len() as u32 - 1)
    }

    fn reassign_waiting(&mut self) -> Result<()> {
        while let Some(index) = self.seen.pop() {
            let mut point = std::mem::replace(&mut self.faces[index as usize].waiting, NONE);
            while point != NONE {
                let next = self.next_waiting[point as usize];
                self.assign(point)?;
                point = next;
            }
            memory::push(&mut self.vacant, index)?;
        }
        Ok(())
    }

    /// Lists a point under a face of the cone that it is outside. If there is none, it is in the hull.
    fn assign(&mut self, point: u32) -> Result<()> {
        let is_outside = |&&index: &&u32| self.faces[index as usize].height(self.points, point) > 0;
        if let Some(&index) = self.cone.iter().find(is_outside) {
            let head = std::mem::replace(&mut self.faces[index as usize].waiting, point);
            self.next_waiting[point as usize] = head;
            if head == NONE {
                self.queue.try_reserve(1)?;
                self.queue.push_back(index);
            }
        }
        Ok(())
    }
}
