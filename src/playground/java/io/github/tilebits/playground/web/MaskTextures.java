package io.github.tilebits.playground.web;

import io.github.tilebits.playground.Painter;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;

/**
 * A mask in one colour, cut into square textures. A square is made when it first comes on screen, and again only when
 * the mask's change log says that an edit has touched it. Any engine can keep its textures up to date this way.
 */
final class MaskTextures {
    private static final int SIZE = 128;

    private final Surface surface;
    private final BitmapMask mask;
    private final int argb;
    private final List<Square> squares = new ArrayList<>();
    private long revision;

    MaskTextures(Surface surface, BitmapMask mask, int argb) {
        this.surface = surface;
        this.mask = mask;
        this.argb = argb;
        this.revision = mask.revision();
    }

    boolean shows(BitmapMask otherMask, int otherArgb) {
        return mask == otherMask && argb == otherArgb;
    }

    /** Draws the part that is on screen, with the mask's pixel (0, 0) at the given point. */
    void draw(int screenX, int screenY) {
        mask.forEachChangeSince(revision, this::forget);
        revision = mask.revision();

        int left = Math.max(mask.minX(), -screenX);
        int top = Math.max(mask.minY(), -screenY);
        int right = Math.min(mask.minX() + mask.width(), Painter.WIDTH - screenX);
        int bottom = Math.min(mask.minY() + mask.height(), Painter.HEIGHT - screenY);
        squares.removeIf(square -> !square.overlaps(left, top, right - left, bottom - top));
        for (int y = top - Math.floorMod(top, SIZE); y < bottom; y += SIZE) {
            for (int x = left - Math.floorMod(left, SIZE); x < right; x += SIZE) {
                if (mask.anySolidIn(x, y, SIZE, SIZE)) {
                    surface.drawTexture(squareAt(x, y).texture, screenX + x, screenY + y);
                }
            }
        }
    }

    private void forget(int x, int y, int width, int height) {
        squares.removeIf(square -> square.overlaps(x, y, width, height));
    }

    private Square squareAt(int x, int y) {
        for (Square square : squares) {
            if (square.x == x && square.y == y) {
                return square;
            }
        }
        Square square = new Square(x, y, surface.createTexture(bitsAt(x, y), SIZE, argb));
        squares.add(square);
        return square;
    }

    private int[] bitsAt(int left, int top) {
        int[] bits = new int[SIZE * SIZE / Integer.SIZE];
        int word = 0;
        for (int y = top; y < top + SIZE; y++) {
            for (int x = left; x < left + SIZE; x += Integer.SIZE) {
                bits[word++] = (int) mask.rowBits(x, y);
            }
        }
        return bits;
    }

    private static final class Square {
        private final int x;
        private final int y;
        private final JSObject texture;

        Square(int x, int y, JSObject texture) {
            this.x = x;
            this.y = y;
            this.texture = texture;
        }

        boolean overlaps(int left, int top, int width, int height) {
            return x < left + width && left < x + SIZE && y < top + height && top < y + SIZE;
        }
    }
}
