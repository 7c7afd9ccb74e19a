package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed16;

/**
 * Finds the nearest places at which a box fits, by a flood fill of its shifts, 64 at a time. A way there is a staircase
 * that never turns back, and no step of it may take a pixel of the leading side from open into solid.
 *
 * <p>Each quadrant is mirrored so that its steps go right and down. A shortest shift ends with the trailing side on a
 * pixel border, so column n is the n-th such border, and likewise for rows; column and row 0 are where the box is.
 */
final class EscapeSearch {
    /** The longest shift that can be searched for, in pixels. */
    static final int MAX_SHIFT = 256;

    /** Most boxes are barely buried, so the search starts this small, and grows by this factor. */
    private static final int GROWTH = 4;

    /** Takes the places that are found. */
    interface Places {
        /** None that comes later is further away, and {@code nearer} says that all before were. */
        void add(long dx, long dy, boolean nearer);
    }

    // How far the box may be shifted towards each side, in fixed point.
    long roomLeft;
    long roomUp;
    long roomRight;
    long roomDown;

    private final MovingBox box;
    private final CollisionScene terrainAlone;
    private final Places places;

    private boolean heedsWalls;
    private Obstacles onWay = Obstacles.NONE;
    private Obstacles atEnd = Obstacles.NONE;
    private long limitSquared;
    private boolean found;

    // The quadrant, and the box's corner in it.
    private int signX;
    private int signY;
    private long startX;
    private long startY;
    private int lastColumn;
    private int lastRow;

    /** By row, up to {@link #lastEntry}: whether the flood has come to the border of the next strip of columns. */
    private final boolean[] entries = new boolean[MAX_SHIFT + 1];

    private int lastEntry;

    /** By column of a strip: the last row of pixels in which a step into it meets a wall. */
    private final int[] wallEnds = new int[Long.SIZE];

    EscapeSearch(MovingBox box, CollisionScene terrainAlone, Places places) {
        this.box = box;
        this.terrainAlone = terrainAlone;
        this.places = places;
    }

    /**
     * Says whether there is a place within so many pixels. The box stays where it is.
     *
     * @param onWay must also block every place beyond one that it blocks
     */
    boolean find(int maxShift, boolean heedsWalls, Obstacles onWay, Obstacles atEnd) {
        this.heedsWalls = heedsWalls;
        this.onWay = onWay;
        this.atEnd = atEnd;
        found = false;
        for (int pixels = 1; !found && pixels / GROWTH < maxShift; pixels *= GROWTH) {
            long reach = Fixed16.ofWhole(Math.min(pixels, maxShift));
            limitSquared = reach * reach;
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                floodQuadrant(quadrant % 2 == 0 ? -1 : 1, quadrant < 2 ? -1 : 1, reach);
            }
        }
        return found;
    }

    private void floodQuadrant(int newSignX, int newSignY, long reach) {
        signX = newSignX;
        signY = newSignY;
        startX = signX > 0 ? box.x : -box.x - box.width;
        startY = signY > 0 ? box.y : -box.y - box.height;
        long maxDx = Math.min(reach, signX > 0 ? roomRight : roomLeft);
        long maxDy = Math.min(reach, signY > 0 ? roomDown : roomUp);
        if (isDeepInRock(maxDx, maxDy)) {
            return;
        }
        lastColumn = Fixed16.first(startX + maxDx) - Fixed16.first(startX);
        lastRow = Fixed16.first(startY + maxDy) - Fixed16.first(startY);
        entries[0] = true;
        lastEntry = 0;
        // Column 0 is not spaced like the others, so it is a strip of its own.
        floodStrip(0, 1);
        for (int column = 1; column <= lastColumn && lastEntry >= 0; column += Long.SIZE) {
            floodStrip(column, Math.min(Long.SIZE, lastColumn - column + 1));
        }
    }

    /** Whether nothing is open where the middle can go. A plain box covers one of any rows half its height apart. */
    private boolean isDeepInRock(long maxDx, long maxDy) {
        int spacing = box.probes == null ? Math.max(1, Fixed16.first(box.height / 2)) : 1;
        int right = Fixed16.first(startX + maxDx + box.width / 2);
        int bottom = Fixed16.first(startY + maxDy + box.height / 2);
        for (int y = Fixed16.first(startY + box.height / 2); y < bottom + spacing; y += spacing) {
            for (int x = Fixed16.first(startX + box.width / 2); x <= right; x += Long.SIZE) {
                if ((~solid(box.scene, x, Math.min(y, bottom)) & Bits.span(0, right - x)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Floods up to 64 columns, a row at a time. Bit k of each word stands for the k-th of them. */
    private void floodStrip(int firstColumn, int columns) {
        long dx = offset(startX, firstColumn);
        int left = Fixed16.first(startX + dx);
        int front = Fixed16.last(startX + dx + box.width);
        long entersNewPixels = Bits.span(Fixed16.last(startX + box.width) + 1 - front, Long.SIZE - 1);
        int lastSeed = lastEntry;
        lastEntry = -1;
        long reached = 0;
        long walled = 0;
        int unread = Fixed16.first(startY);
        for (int row = 0; row <= lastRow && (reached != 0 || row <= lastSeed); row++) {
            long dy = offset(startY, row);
            if (dx * dx + dy * dy > limitSquared) {
                return;
            }
            for (; heedsWalls && unread <= Fixed16.last(startY + dy + box.height); unread++) {
                walled |= noteWalls(wallFaces(front, unread, 1, 0) & entersNewPixels, unread);
                reached &= reached == 0 ? 0 : ~stoppedByFloor(left, front, columns, unread);
            }
            walled = wallsFrom(walled, Fixed16.first(startY + dy));
            long enterable = ~walled & Bits.upTo(columns - 1);
            long seeds = (reached << 1 | (row <= lastSeed && entries[row] ? 1 : 0)) & enterable;
            // Adding a seed carries it along its run of set bits.
            reached |= seeds | (((enterable + seeds) ^ enterable) & enterable);
            reached = tryPlaces(reached, dx, dy);
            entries[row] = (reached >>> (columns - 1)) != 0;
            lastEntry = entries[row] ? row : lastEntry;
        }
    }

    private long noteWalls(long faces, int y) {
        for (long rest = faces; rest != 0; rest &= rest - 1) {
            wallEnds[Long.numberOfTrailingZeros(rest)] = y;
        }
        return faces;
    }

    /** Drops the walls that end above a row of pixels. */
    private long wallsFrom(long walled, int top) {
        long kept = 0;
        for (long rest = walled; rest != 0; rest &= rest - 1) {
            kept |= wallEnds[Long.numberOfTrailingZeros(rest)] >= top ? Long.lowestOneBit(rest) : 0;
        }
        return kept;
    }

    /** The columns that may not step down into a row of pixels. The first covers those from left to front. */
    private long stoppedByFloor(int left, int front, int columns, int y) {
        long stopped = 0;
        for (int x = left; x < front + columns; x += Long.SIZE) {
            for (long rest = wallFaces(x, y, 0, 1); rest != 0; rest &= rest - 1) {
                int face = x + Long.numberOfTrailingZeros(rest);
                stopped |= Bits.span(face - front, face - left);
            }
        }
        return stopped;
    }

    /** Reports the first place of a row at which the box fits, and returns those from which a nearer may be reached. */
    private long tryPlaces(long reached, long firstDx, long dy) {
        int middleX = Fixed16.first(startX + firstDx + box.width / 2);
        int middleY = Fixed16.first(startY + dy + box.height / 2);
        for (long rest = reached & ~solid(box.scene, middleX, middleY); rest != 0; rest &= rest - 1) {
            long dx = firstDx + Fixed16.ofWhole(Long.numberOfTrailingZeros(rest));
            long squared = dx * dx + dy * dy;
            long x = box.x + signX * dx;
            long y = box.y + signY * dy;
            long before = reached & (Long.lowestOneBit(rest) - 1);
            if (squared > limitSquared) {
                return before;
            }
            if (fitsAt(x, y) && !atEnd.block(box.x, box.y, x, y)) {
                if (!onWay.block(box.x, box.y, x, y)) {
                    places.add(signX * dx, signY * dy, !found || squared < limitSquared);
                    found = true;
                    limitSquared = squared;
                }
                return before;
            }
        }
        return reached;
    }

    private boolean fitsAt(long x, long y) {
        long buriedX = box.x;
        long buriedY = box.y;
        box.moveTo(x, y);
        boolean fits = box.fits();
        box.moveTo(buriedX, buriedY);
        return fits;
    }

    /**
     * Of 64 pixels, the solid ones that a step enters from an open one. A platform that closes flush on a wall leaves
     * no open pixel between them, so the terrain is also judged alone.
     */
    private long wallFaces(int x, int y, int stepX, int stepY) {
        long faces = solid(terrainAlone, x, y) & ~solid(terrainAlone, x - stepX, y - stepY);
        return box.scene.hasPlatforms
                ? faces | (solid(box.scene, x, y) & ~solid(box.scene, x - stepX, y - stepY))
                : faces;
    }

    /** The 64 pixels of a row of the quadrant from x on. */
    private long solid(CollisionScene scene, int x, int y) {
        long pixels = scene.word(signX > 0 ? x : -x - Long.SIZE, signY > 0 ? y : ~y, Long.SIZE, false);
        return signX > 0 ? pixels : Long.reverse(pixels);
    }

    private static long offset(long start, int borders) {
        return borders == 0 ? 0 : Fixed16.ofWhole(Fixed16.first(start) + borders) - start;
    }
}
