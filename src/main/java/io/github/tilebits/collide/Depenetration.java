package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed16;

/**
 * Shifts a box that does not fit to the nearest place where it does, found by a flood fill of its shifts, 64 at a time.
 * A way there is a staircase that never turns back, and no step of it may take a pixel of the leading side from open
 * into solid.
 *
 * <p>Each quadrant is mirrored so that its steps go right and down. A shortest shift ends with the trailing side on a
 * pixel border, so column n is the n-th such border, and likewise for rows; column and row 0 are where the box is.
 */
final strictfp class Depenetration {
    /** Most boxes are barely buried, so the search starts this small, and grows by this factor. */
    private static final int GROWTH = 4;

    private static final Side[] SIDES = Side.values();

    private final MovingBox box;
    private final MoverConfig config;
    private final WorldBounds terrainBounds;
    private final CollisionScene terrainAlone;
    private final CoveredWalls coveredWalls;

    /** By side: how far the box may be shifted towards it, in fixed point. */
    private final long[] room = new long[SIDES.length];

    private boolean heedsWalls;

    /** Whether solid bodies bar the whole way, or only the place where it ends. */
    private boolean heedsBodies;

    // The move that breaks ties, and the best shift so far.
    private long moveX;
    private long moveY;
    private long shiftX;
    private long shiftY;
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
    private final boolean[] entries = new boolean[MoverConfig.MAX_PIXELS + 1];

    private int lastEntry;

    /** By column of a strip: the last row of pixels in which a step into it meets a wall. */
    private final int[] wallEnds = new int[Long.SIZE];

    Depenetration(MovingBox box, MoverConfig config, WorldBounds terrainBounds) {
        this.box = box;
        this.config = config;
        this.terrainBounds = terrainBounds;
        terrainAlone = box.scene.terrainAlone();
        coveredWalls = new CoveredWalls(box, terrainAlone, terrainBounds);
    }

    /**
     * Moves a buried box out. The move only decides between equally near places.
     *
     * @return false if there is no way; the caller must then put the box back
     */
    boolean free(long dx, long dy) {
        long insideX = box.x + shiftIntoBounds(Side.LEFT);
        long insideY = box.y + shiftIntoBounds(Side.HEAD);
        if ((insideX != box.x || insideY != box.y) && box.near.anyOnWay(box.x, box.y, insideX, insideY)) {
            return false;
        }
        box.moveTo(insideX, insideY);
        if (!box.isBuried()) {
            return true;
        }
        moveX = dx;
        moveY = dy;
        keepToTerrain();
        boolean anyCovered = false;
        for (Side side : SIDES) {
            long toWall = coveredWalls.room(side);
            anyCovered |= toWall < room[side.index];
            room[side.index] = Math.min(room[side.index], toWall);
        }
        if (escape()) {
            return true;
        }
        // What has no room for the box on this side of it, however far away, is the roof of a chink and no wall.
        if (!anyCovered || shift(MoverConfig.MAX_PIXELS, true, false)) {
            return false;
        }
        keepToTerrain();
        return escape();
    }

    private boolean escape() {
        if (!MovingBox.overlaps(terrainAlone, box.x, box.y, box.width, box.height)) {
            return shift(config.squeezeDistance, true, true);
        }
        // Those that got out of a new building first stand all round it, and must not keep the others in.
        return shift(config.escapeDistance, true, true)
                || (box.amongBodies && shift(config.escapeDistance, true, false));
    }

    /**
     * Moves a box that does not fit at its new size to the nearest place where it does, at most {@code maxShift} pixels
     * away. There it must still overlap its old box, so that it cannot have crossed a wall.
     *
     * @return false, with the box where it was, if there is no such place
     */
    boolean fitNear(int maxShift) {
        moveX = 0;
        moveY = 0;
        for (Side side : SIDES) {
            room[side.index] = side.sign * (box.body.edge(side, box.scene.down) - box.edge(side.opposite())) - 1;
        }
        return shift(maxShift, false, false);
    }

    /** Moves the box to the best place within so many pixels, and says whether there is one. */
    private boolean shift(int maxShift, boolean walls, boolean bodies) {
        heedsWalls = walls;
        heedsBodies = bodies;
        found = false;
        for (int pixels = 1; !found && pixels / GROWTH < maxShift; pixels *= GROWTH) {
            long reach = Fixed16.ofWhole(Math.min(pixels, maxShift));
            limitSquared = reach * reach;
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                floodQuadrant(quadrant % 2 == 0 ? -1 : 1, quadrant < 2 ? -1 : 1, reach);
            }
        }
        if (found) {
            box.moveTo(box.x + shiftX, box.y + shiftY);
        }
        return found;
    }

    private void floodQuadrant(int newSignX, int newSignY, long reach) {
        signX = newSignX;
        signY = newSignY;
        startX = signX > 0 ? box.x : -box.x - box.width;
        startY = signY > 0 ? box.y : -box.y - box.height;
        long maxDx = Math.min(reach, room[Side.alongX(signX).index]);
        long maxDy = Math.min(reach, room[Side.alongY(signY).index]);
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
            kept |= wallEnds[Long.numberOfTrailingZeros(rest)] >= top ? Bits.lowest(rest) : 0;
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

    /** Tries the first place of a row at which the box fits, and returns those from which a nearer may be reached. */
    private long tryPlaces(long reached, long firstDx, long dy) {
        int middleX = Fixed16.first(startX + firstDx + box.width / 2);
        int middleY = Fixed16.first(startY + dy + box.height / 2);
        for (long rest = reached & ~solid(box.scene, middleX, middleY); rest != 0; rest &= rest - 1) {
            long dx = firstDx + Fixed16.ofWhole(Long.numberOfTrailingZeros(rest));
            long squared = dx * dx + dy * dy;
            long x = box.x + signX * dx;
            long y = box.y + signY * dy;
            long before = reached & (Bits.lowest(rest) - 1);
            if (squared > limitSquared) {
                return before;
            }
            if (fitsAt(x, y) && (heedsBodies || !box.near.anyOverlappedAt(x, y, true))) {
                // A body on the way also bars every place beyond this one.
                if (!heedsBodies || !box.near.anyOnWay(box.x, box.y, x, y)) {
                    if (!found || squared < limitSquared || isPreferred(signX * dx, signY * dy)) {
                        shiftX = signX * dx;
                        shiftY = signY * dy;
                    }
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
        return config.platforms != null
                ? faces | (solid(box.scene, x, y) & ~solid(box.scene, x - stepX, y - stepY))
                : faces;
    }

    /** The 64 pixels of a row of the quadrant from x on. */
    private long solid(CollisionScene scene, int x, int y) {
        long pixels = scene.word(signX > 0 ? x : -x - Long.SIZE, signY > 0 ? y : ~y, Long.SIZE, CollisionScene.SOLID);
        return signX > 0 ? pixels : Long.reverse(pixels);
    }

    private static long offset(long start, int borders) {
        return borders == 0 ? 0 : Fixed16.ofWhole(Fixed16.first(start) + borders) - start;
    }

    /** Chooses between equally near places. Only the last two tests would differ in a mirrored world. */
    private boolean isPreferred(long dx, long dy) {
        double along = dot(dx, dy, moveX, moveY);
        double alongBefore = dot(shiftX, shiftY, moveX, moveY);
        if (along != alongBefore && Math.max(along, alongBefore) > 0) {
            return along > alongBefore;
        }
        if (config.platformer && dy != shiftY && Math.min(dy, shiftY) < 0) {
            return dy < shiftY;
        }
        if (along != alongBefore) {
            return along > alongBefore;
        }
        double onwards = dot(dx - shiftX, dy - shiftY, box.body.lastMoveX, box.body.lastMoveY);
        if (onwards != 0) {
            return onwards < 0;
        }
        return dy != shiftY ? dy < shiftY : dx < shiftX;
    }

    /** Along the axis of its left or its head. A box too large for the bounds stays where it is. */
    private long shiftIntoBounds(Side low) {
        long before = box.scene.bounds.room(low, box.edge(low));
        long after = box.scene.bounds.room(low.opposite(), box.edge(low.opposite()));
        return before + after < 0 ? 0 : Math.min(after, 0) - Math.min(before, 0);
    }

    /** Outside the terrain's bounds all is open, but that is no way out for the middle of a box that is inside them. */
    private void keepToTerrain() {
        boolean inside = true;
        for (Side side : SIDES) {
            inside &= terrainBounds.room(side, box.edge(side)) >= 0;
        }
        for (Side side : SIDES) {
            long toBounds = terrainBounds.room(side, box.edge(side)) + (box.length(side) - 1) / 2;
            room[side.index] = inside ? toBounds : Long.MAX_VALUE;
        }
    }

    /** The longest shift times the longest move does not fit in a long. */
    private static double dot(long x, long y, long otherX, long otherY) {
        return (double) x * (double) otherX + (double) y * (double) otherY;
    }
}
