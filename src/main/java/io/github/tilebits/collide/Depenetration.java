package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/** Depenetration: shifts a box that does not fit to the nearest place where it does, and chooses among equals. */
final strictfp class Depenetration implements EscapeSearch.Places {
    /** Beyond any place in the world, in fixed point. */
    private static final long FAR = 1L << 44;

    private final MovingBox box;
    private final MoverConfig config;
    private final WorldBounds terrainBounds;
    private final CollisionScene terrainAlone;
    private final EscapeSearch search;
    private final Obstacles bodiesOnWay;
    private final Obstacles bodiesAtEnd;

    private long moveX;
    private long moveY;
    private long shiftX;
    private long shiftY;

    Depenetration(MovingBox box, MoverConfig config, WorldBounds terrainBounds) {
        this.box = box;
        this.config = config;
        this.terrainBounds = terrainBounds;
        terrainAlone = box.scene.terrainAlone();
        search = new EscapeSearch(box, terrainAlone, this);
        bodiesOnWay = box.near::anyOnWay;
        bodiesAtEnd = (fromX, fromY, toX, toY) -> box.near.anyNewlyOverlappedAt(toX, toY);
    }

    /**
     * Moves a buried box out. The move only decides between equally near places.
     *
     * @return false if there is no way; the box may then have been moved into the scene's bounds
     */
    boolean free(long dx, long dy) {
        long insideX = box.scene.bounds.nearestX(box.x, box.width);
        long insideY = box.scene.bounds.nearestY(box.y, box.height);
        if ((insideX != box.x || insideY != box.y) && bodiesOnWay.block(box.x, box.y, insideX, insideY)) {
            return false;
        }
        box.moveTo(insideX, insideY);
        if (!box.isBuried()) {
            return true;
        }
        moveX = dx;
        moveY = dy;
        keepMiddleInTerrainBounds();
        if (!isInTerrain()) {
            return shift(config.squeezeDistance, true, bodiesOnWay, Obstacles.NONE);
        }
        // Those that got out of a new building first stand all round it, and must not keep the others in.
        return shift(config.escapeDistance, true, bodiesOnWay, Obstacles.NONE)
                || (box.amongBodies && shift(config.escapeDistance, true, Obstacles.NONE, bodiesAtEnd));
    }

    /**
     * Moves a box that does not fit at its new size to the nearest place where it does, at most {@code maxShift} pixels
     * away. There it must still overlap its old box, so that it cannot have crossed a wall.
     *
     * @return false, with the box where it was, if there is no such place
     */
    boolean fitNear(long oldX, long oldY, long oldWidth, long oldHeight, int maxShift) {
        moveX = 0;
        moveY = 0;
        search.roomLeft = box.x + box.width - oldX - 1;
        search.roomUp = box.y + box.height - oldY - 1;
        search.roomRight = oldX + oldWidth - box.x - 1;
        search.roomDown = oldY + oldHeight - box.y - 1;
        return shift(maxShift, false, Obstacles.NONE, bodiesAtEnd);
    }

    @Override
    public void add(long dx, long dy, boolean nearer) {
        if (nearer || isPreferred(dx, dy)) {
            shiftX = dx;
            shiftY = dy;
        }
    }

    /** Only the last two tests would differ in a mirrored world. */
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

    private boolean shift(int maxShift, boolean heedsWalls, Obstacles onWay, Obstacles atEnd) {
        boolean found = search.find(maxShift, heedsWalls, onWay, atEnd);
        if (found) {
            box.moveTo(box.x + shiftX, box.y + shiftY);
        }
        return found;
    }

    /** Outside the bounds all is open, but that is no way out for a box that is wholly inside them. */
    private void keepMiddleInTerrainBounds() {
        long left = box.x - terrainBounds.nearestX(-FAR, 0);
        long up = box.y - terrainBounds.nearestY(-FAR, 0);
        long right = terrainBounds.nearestX(FAR, 0) - box.x - box.width;
        long down = terrainBounds.nearestY(FAR, 0) - box.y - box.height;
        boolean inside = left >= 0 && up >= 0 && right >= 0 && down >= 0;
        search.roomLeft = inside ? left + (box.width - 1) / 2 : FAR;
        search.roomUp = inside ? up + (box.height - 1) / 2 : FAR;
        search.roomRight = inside ? right + (box.width - 1) / 2 : FAR;
        search.roomDown = inside ? down + (box.height - 1) / 2 : FAR;
    }

    private boolean isInTerrain() {
        return terrainAlone.anySolid(
                Fixed16.first(box.x),
                Fixed16.first(box.y),
                Fixed16.last(box.x + box.width),
                Fixed16.last(box.y + box.height));
    }

    /** The longest shift times the longest move does not fit in a long. */
    private static double dot(long x, long y, long otherX, long otherY) {
        return (double) x * (double) otherX + (double) y * (double) otherY;
    }
}
