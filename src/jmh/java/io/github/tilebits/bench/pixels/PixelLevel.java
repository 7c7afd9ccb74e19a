package io.github.tilebits.bench.pixels;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.PixelRule;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** One picture, as a {@link BitmapMask} for Tilebits and as ARGB pixels for its rivals. */
public final class PixelLevel {
    public static final String GENERATED = "generated";

    static final int ROCK = 0xFF806040;
    static final int AIR = 0;

    private static final int WHITE = 0xFFFFFFFF;

    private final int[] argb;
    private final int width;
    private final int height;
    private final BitmapMask mask;

    /** The shape of a picture that is drawn by a formula. */
    interface Shape {
        boolean covers(int x, int y);
    }

    private PixelLevel(int[] argb, int width, int height) {
        this.argb = argb;
        this.width = width;
        this.height = height;
        mask = BitmapMask.fromArgb(argb, width, height, PixelRule.alphaAtLeast(128));
    }

    /**
     * Reads an image, or makes a landscape if the name is {@link #GENERATED}. An image is solid where it is opaque,
     * except for the material maps of OpenLieroX, named {@code *-material.png}, in which all but white is solid.
     */
    public static PixelLevel load(String name) throws IOException {
        if (name.equals(GENERATED)) {
            return Landscapes.generate();
        }
        BufferedImage image = ImageIO.read(new File(name));
        if (image == null) {
            throw new IOException(name + ": it is not an image");
        }
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = image.getRGB(0, 0, width, height, null, 0, width);
        return name.endsWith("-material.png")
                ? draw(width, height, (x, y) -> argb[y * width + x] != WHITE)
                : new PixelLevel(argb, width, height);
    }

    static PixelLevel draw(int width, int height, Shape shape) {
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                argb[y * width + x] = shape.covers(x, y) ? ROCK : AIR;
            }
        }
        return new PixelLevel(argb, width, height);
    }

    /** Whether alpha is at least 128, which is the sign bit: the cheapest test that a rival could make. */
    public static boolean isSolid(int argb) {
        return argb < 0;
    }

    public BitmapMask mask() {
        return mask;
    }

    /** Row by row from y = 0, and solid where alpha is at least 128. */
    public int[] argb() {
        return argb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }
}
