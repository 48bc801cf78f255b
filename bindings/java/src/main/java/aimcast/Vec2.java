package aimcast;

/** A pixel, or a pair of numbers on the screen. */
public record Vec2(double x, double y) {}
