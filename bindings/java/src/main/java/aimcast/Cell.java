package aimcast;

/** A cell of the block grid. */
public record Cell(int x, int y, int z) {}
