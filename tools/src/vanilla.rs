//! Blocks from the catalog.

use std::ffi::CString;

use super::*;

impl World {
    /// `state` may be any bytes but zero.
    pub fn register_vanilla(&self, id: u32, state: impl AsRef<[u8]>) -> Result<(), Failure> {
        let state = CString::new(state.as_ref()).expect("a C string holds no zero");
        check(unsafe { aimcast_block_register_vanilla(self.handle(), id, state.as_ptr()) })
    }
}
