package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.internal.util.Fixed16;

/** What a round body feels of a scene's pixels. In each row, only the one nearest to its centre can matter. */
final class DiscProbe {
    private static final int NONE = Integer.MAX_VALUE;

    private final BodyBox disc;
    private final CollisionScene scene;

    // The pixel that last cut a move short; of several, the one most squarely ahead.
    int pixelX;
    int pixelY;

    private long room;
    private long pixelGapAcross;

    DiscProbe(BodyBox disc, CollisionScene scene) {
        this.disc = disc;
        this.scene = scene;
    }

    /** For a disc whose box is known to hold something solid. */
    boolean isBuried() {
        int left = Fixed16.first(disc.x);
        int right = Fixed16.last(disc.x + disc.width);
        for (int y = Fixed16.first(disc.y); y <= Fixed16.last(disc.y + disc.height); y++) {
            int x = nearestInRow(left, right, y);
            if (x != NONE && RoundedBoxes.overlap(disc.width, gapX(x), gapY(y))) {
                return true;
            }
        }
        return false;
    }

    /** How much of a distance of up to a pixel it can go towards a side. */
    long room(Side side, long distance) {
        int middleX = Fixed16.first(disc.x + disc.width / 2);
        int middleY = Fixed16.first(disc.y + disc.height / 2);
        int left = side == Side.RIGHT ? middleX : Fixed16.first(disc.x + side.dx * distance);
        int right = side == Side.LEFT ? middleX : Fixed16.last(disc.x + disc.width + side.dx * distance);
        int top = side == Side.FEET ? middleY : Fixed16.first(disc.y + side.dy * distance);
        int bottom = side == Side.HEAD ? middleY : Fixed16.last(disc.y + disc.height + side.dy * distance);
        room = distance;
        pixelGapAcross = Long.MIN_VALUE;
        if (side == Side.FEET && disc.onLedges && scene.canHaveOneWay) {
            meetLedge(bottom);
        }
        if (!scene.anySolid(left, top, right, bottom)) {
            return room;
        }
        // Nothing stops a disc sooner than a flat wall that it is flush against.
        int tipX = side.isSideways() ? (side == Side.LEFT ? left : right) : middleX;
        int tipY = side.isSideways() ? middleY : (side == Side.HEAD ? top : bottom);
        if (scene.isSolid(tipX, tipY)) {
            meet(side, tipX, tipY);
        }
        boolean isFlush = room == 0;
        for (int y = top; y <= bottom && !isFlush; y++) {
            int x = nearestInRow(left, right, y);
            if (x != NONE) {
                meet(side, x, y);
            }
        }
        return room;
    }

    /** A one-way ledge holds only the lowest point, since the rest may have come into it from the side. */
    private void meetLedge(int row) {
        int before = Fixed16.last(disc.x + (disc.width + 1) / 2);
        int after = Fixed16.first(disc.x + disc.width / 2);
        if (gapY(row) >= 0 && scene.anyInRow(before, after, row, CollisionScene.LEDGES)) {
            meet(Side.FEET, scene.anyInRow(before, before, row, CollisionScene.LEDGES) ? before : after, row);
        }
    }

    private void meet(Side side, int x, int y) {
        long across = side.isSideways() ? gapY(y) : gapX(x);
        long along = side.isSideways() ? gapX(x) : gapY(y);
        long open = Math.max(0, along + RoundedBoxes.recess(disc.width, disc.width * disc.width, across));
        if (open < room || (open == room && across < pixelGapAcross)) {
            room = open;
            pixelGapAcross = across;
            pixelX = x;
            pixelY = y;
        }
    }

    private int nearestInRow(int left, int right, int y) {
        int middle = Fixed16.first(disc.x + disc.width / 2);
        int nearest = NONE;
        for (int x = left; x <= right; x += Long.SIZE) {
            long bits = scene.word(x, y, Math.min(Long.SIZE, right - x + 1), CollisionScene.SOLID);
            long after = middle - x >= Long.SIZE ? 0 : bits & (-1L << Math.max(0, middle - x));
            if (bits != after) {
                nearest = x + Long.SIZE - 1 - Long.numberOfLeadingZeros(bits ^ after);
            }
            if (after != 0) {
                int next = x + Long.numberOfTrailingZeros(after);
                return nearest != NONE && gapX(nearest) < gapX(next) ? nearest : next;
            }
        }
        return nearest;
    }

    private long gapX(int x) {
        return RoundedBoxes.gap(disc.x, disc.width, Fixed16.ofWhole(x), Fixed16.ONE);
    }

    private long gapY(int y) {
        return RoundedBoxes.gap(disc.y, disc.height, Fixed16.ofWhole(y), Fixed16.ONE);
    }
}
