package aimcast;

/** Settings for a kind of game. All but the first may be tuned in later releases: copy their values to pin them. */
public enum Preset {
    /** The defaults, which never change. */
    DEFAULT,
    /** Third-person fighting at close quarters. */
    MELEE,
    /** A first-person or over-the-shoulder shooter. */
    SHOOTER,
    /** A view from above, where the player aims in the plane of the ground. */
    TOP_DOWN
}
