//! Whole cubes that one can see into: glass, grates, ice, slime and cages.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    family("glass {$color}_stained_glass", &[], |_| glass(CUBE).on_layer(GLASS)),
    family("tinted_glass", &[], |_| glass(CUBE).opaque().on_layer(GLASS)),
    family("{$patina}copper_grate", &[WATERLOGGED], |_| glass(CUBE).on_layer(BARS)),
    // Unlike glass, the rest stop the camera.
    family("ice slime_block", &[], |_| see_through(CUBE).hides_its_own_kind()),
    family("frosted_ice", &[age(3)], |_| see_through(CUBE).hides_its_own_kind()),
    family("honey_block", &[], |_| see_through(CUBE).with(Collision, column(14, 0..15)).hides_its_own_kind()),
    family("beacon spawner test_instance_block", &[], |_| see_through(CUBE)),
    family("barrier", &[WATERLOGGED], |_| see_through(CUBE)),
    family("trial_spawner", &[flag("ominous"), TRIAL_SPAWNER_STATE], |_| see_through(CUBE)),
    family("vault", &[FACING, flag("ominous"), VAULT_STATE], |_| see_through(CUBE)),
];

const TRIAL_SPAWNER_STATE: Property = choice(
    "trial_spawner_state",
    "inactive waiting_for_players active waiting_for_reward_ejection ejecting_reward cooldown",
);
const VAULT_STATE: Property = choice("vault_state", "inactive active unlocking ejecting");
