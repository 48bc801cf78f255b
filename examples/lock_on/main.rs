//! Draws the manual's pictures of lock-on: `cargo run --release --example lock_on [FOLDER]`.
//!
//! One is a short fight, and the other sets four ways to choose a target side by side. Every choice, event and
//! marker in them is the library's answer, through the C functions.

mod arena;
mod fight;
mod hud;
mod schemes;

use std::error::Error;

use aimcast_tools::picture;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = picture::destination("lock_on [FOLDER]", "target");
    std::fs::create_dir_all(&folder)?;

    let path = folder.join("lock-on-schemes.png");
    schemes::draw()?.save(&path)?;
    println!("wrote {}", path.display());

    let path = folder.join("lock-on.png");
    println!("rendering the fight, frame by frame");
    picture::save_animation(&path, &fight::play()?, fight::FRAMES_PER_SECOND)?;
    println!("wrote {}", path.display());
    Ok(())
}
