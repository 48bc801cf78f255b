package aimcast;

/**
 * Samples on the screen: the one in column i and row j is at ({@code firstX + i * stepX}, {@code firstY + j * stepY}).
 * The steps may be larger or smaller than a pixel, or negative.
 */
public record PixelGrid(double firstX, double firstY, double stepX, double stepY, int columns, int rows) {
    /** Refuses a negative count. */
    public PixelGrid {
        if (columns < 0 || rows < 0) {
            throw AimcastException.invalid("a grid cannot have " + columns + " columns and " + rows + " rows");
        }
    }

    /** The middle of every pixel of a rectangle. */
    public static PixelGrid of(int x, int y, int width, int height) {
        return new PixelGrid(x + 0.5, y + 0.5, 1, 1, width, height);
    }
}
