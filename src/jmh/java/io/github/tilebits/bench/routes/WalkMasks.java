package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.terrain.BitmapMask;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.File;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;

/** The rooms of point-and-click games, as masks that are solid where nobody walks. */
final class WalkMasks {
    private static final long SEED = 28;
    private static final int WIDTH = 480;
    private static final int HEIGHT = 270;
    private static final int HORIZON = 70;
    private static final int FURNITURE = 9;

    private WalkMasks() {}

    /** Reads an image, or makes a room if the name is {@link Level#GENERATED}. */
    static BitmapMask load(String name) throws IOException {
        if (name.equals(Level.GENERATED)) {
            return generate();
        }
        BufferedImage image = ImageIO.read(new File(name));
        if (image == null) {
            throw new IOException(name + ": it is not an image");
        }
        BitmapMask mask = new BitmapMask(image.getWidth(), image.getHeight());
        for (int y = 0; y < mask.height(); y++) {
            for (int x = 0; x < mask.width(); x++) {
                mask.set(x, y, !isWalkable(image, x, y));
            }
        }
        return mask;
    }

    /** The same cells, a tile to a pixel, for rivals. */
    static Level toLevel(BitmapMask mask) {
        int[][] ids = new int[mask.width()][mask.height()];
        for (int x = 0; x < mask.width(); x++) {
            for (int y = 0; y < mask.height(); y++) {
                ids[x][y] = mask.isSolid(x, y) ? Level.WALL : Level.OPEN;
            }
        }
        return new Level(ids);
    }

    /** Any palette index but 0; without a palette, what is opaque; without alpha either, what is bright. */
    private static boolean isWalkable(BufferedImage image, int x, int y) {
        if (image.getColorModel() instanceof IndexColorModel) {
            return image.getRaster().getSample(x, y, 0) != 0;
        }
        return image.getColorModel().hasAlpha()
                ? image.getRGB(x, y) >>> 24 >= 128
                : image.getRaster().getSample(x, y, 0) >= 128;
    }

    /** A floor in perspective with round and square furniture, and a balcony that is cut off from it. */
    private static BitmapMask generate() {
        Random random = new Random(SEED);
        BitmapMask mask = new BitmapMask(WIDTH, HEIGHT);
        mask.fillRect(0, 0, WIDTH, HEIGHT);
        mask.eraseRect(WIDTH / 4, HORIZON / 4, WIDTH / 2, HORIZON / 2);
        for (int y = HORIZON; y < HEIGHT; y++) {
            int inset = (HEIGHT - y) / 3;
            mask.eraseRect(inset, y, WIDTH - 2 * inset, 1);
        }
        for (int i = 0; i < FURNITURE; i++) {
            mask.fillCircle(random.nextInt(WIDTH), random.nextInt(HORIZON, HEIGHT), random.nextInt(6, 22));
            mask.fillRect(
                    random.nextInt(WIDTH),
                    random.nextInt(HORIZON, HEIGHT),
                    random.nextInt(15, 70),
                    random.nextInt(8, 30));
        }
        return mask;
    }
}
