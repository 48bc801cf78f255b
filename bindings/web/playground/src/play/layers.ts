export const SCENERY = 1, ENEMY = 2, FRIEND = 4;
