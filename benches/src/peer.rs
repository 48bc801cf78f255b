//! Another library, behind the functions that `peers/peer.h` lists.

use std::ffi::c_void;
use std::path::Path;

use abi::{Blocks, Entity, Mesh, Rays, Span, Tally, View};
use libloading::Library;

use crate::Result;

pub const NAMES: [&str; 6] = ["parry", "embree", "embree_packet", "tinybvh", "jolt", "dda"];

pub struct Peer {
    pub name: &'static str,
    library: Library,
}

/// What a scene is built from.
pub enum Input<'a> {
    Blocks(Blocks<'a>),
    Entities(Span<'a, Entity>),
    MovingEntities(Span<'a, Entity>),
    Mesh(Mesh<'a>),
    /// A mesh whose build is timed.
    QuickMesh(Mesh<'a>),
}

/// A scene in a peer's own structures.
pub struct Scene<'a> {
    pub peer: &'a Peer,
    handle: *mut c_void,
}

/// The peer whose library and scenes `name` uses.
pub fn family(name: &'static str) -> &'static str {
    name.trim_end_matches("_packet")
}

impl Peer {
    pub fn load(name: &'static str, tools: &Path) -> Result<Self> {
        let path = tools.join("peers").join(format!("{name}.so"));
        // SAFETY: benches/run built this file from the sources in peers/.
        Ok(Self { name, library: unsafe { Library::new(path) }? })
    }

    /// `Function` must be the signature that `peer.h` gives.
    unsafe fn function<Function: Copy>(&self, owner: &str, verb: &str) -> Function {
        // SAFETY: passed on from the caller.
        let symbol = unsafe { self.library.get(format!("{owner}_{verb}").as_bytes()) };
        *symbol.unwrap_or_else(|error| panic!("{error}"))
    }

    pub fn build(&self, input: &Input) -> Scene<'_> {
        let (verb, input): (_, *const c_void) = match input {
            Input::Blocks(blocks) => ("blocks", (&raw const *blocks).cast()),
            Input::Entities(entities) => ("entities", (&raw const *entities).cast()),
            Input::MovingEntities(entities) => ("moving_entities", (&raw const *entities).cast()),
            Input::QuickMesh(mesh) => ("quick_mesh", (&raw const *mesh).cast()),
            Input::Mesh(mesh) => ("mesh", (&raw const *mesh).cast()),
        };
        // SAFETY: each of these functions takes a pointer to that input.
        let handle = unsafe { self.function::<extern "C" fn(_) -> _>(self.name, verb)(input) };
        Scene { peer: self, handle }
    }
}

impl Scene<'_> {
    pub fn cast(&self, rays: &Rays) -> Tally {
        // SAFETY: the signature is the header's, and the scene is this peer's.
        unsafe { self.peer.function::<extern "C" fn(_, _) -> _>(self.peer.name, "cast")(self.handle, rays) }
    }

    /// `name` is this peer's, or that of another in its [`family`].
    pub fn frame(&self, name: &str, view: &View) -> Tally {
        // SAFETY: as in `cast`.
        unsafe { self.peer.function::<extern "C" fn(_, _) -> _>(name, "frame")(self.handle, view) }
    }

    pub fn lock(&self, rays: &Rays, radius: f64) -> Tally {
        // SAFETY: as in `cast`.
        unsafe {
            self.peer.function::<extern "C" fn(_, _, _) -> _>(self.peer.name, "lock")(
                self.handle,
                rays,
                radius,
            )
        }
    }

    pub fn move_to(&self, positions: &Span<[f64; 3]>) {
        // SAFETY: as in `cast`.
        unsafe { self.peer.function::<extern "C" fn(_, _)>(self.peer.name, "move")(self.handle, positions) }
    }
}

impl Drop for Scene<'_> {
    fn drop(&mut self) {
        // SAFETY: as in `cast`, and the handle is not used again.
        unsafe { self.peer.function::<extern "C" fn(_)>(self.peer.name, "free")(self.handle) }
    }
}
