package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The body being moved, with y down, and what its probes feel. A box covers every pixel that it reaches into, so it can
 * meet something only as a side crosses a pixel border, and each test is of the one line of pixels beyond a side.
 */
final strictfp class MovingBox extends BodyBox {
    /** The widest box whose columns fit in a word wherever it is. */
    private static final long MAX_SOLE_WIDTH = 63 * Fixed16.ONE;

    final CollisionScene scene;

    /** The bodies around it, if {@link #amongBodies}. */
    final Neighbours near;

    final boolean amongBodies;

    /** Whether terrain meets it as a disc. Bodies go by its diameter. */
    boolean isDisc;

    /** Whether a round body that is loaded meets terrain as its box, unless that is in terrain already. */
    boolean prefersBox;

    /** Feels in place of the probes, if {@link #isDisc}. */
    final DiscProbe disc;

    private final boolean platformer;

    /** Null if it feels along its whole outline. */
    @Nullable
    ProbeLayout probes;

    /** Whether hand-placed feet also feel what is beside them, so that they can be lifted over it. */
    boolean feetFeelSideways;

    MovingBox(CollisionScene scene, @Nullable BodySet bodies, boolean platformer) {
        this.scene = scene;
        this.platformer = platformer;
        disc = new DiscProbe(this, scene);
        amongBodies = bodies != null;
        near = new Neighbours(this, scene.down, bodies, platformer);
    }

    /** Becomes a plain box, given in the world's coordinates. */
    void setBox(long worldX, long worldY, long newWidth, long newHeight) {
        x = worldX;
        y = scene.down > 0 ? worldY : -worldY - newHeight;
        width = newWidth;
        height = newHeight;
        diameter = 0;
        isDisc = false;
        probes = null;
    }

    void load(Body loaded) {
        if (platformer && loaded.isRound()) {
            throw Require.failure("body", "a box, since only a top-down collider moves round ones", loaded);
        }
        body = loaded;
        setBox(loaded.x, loaded.y, loaded.width, loaded.height);
        diameter = loaded.diameter;
        isDisc = diameter != 0 && (!prefersBox || overlaps(scene, x, y, width, height));
        probes = ProbeLayout.unlessBox(loaded.probes);
        onLedges = !loaded.dropping;
        feetFeelSideways = false;
        if (amongBodies) {
            near.forget();
            near.beginStep(Neighbours.Effort.NONE, Side.FEET);
        }
    }

    /** Lets go of all bodies, so that those which the game drops can be collected. */
    void unload() {
        body = nobody;
        if (amongBodies) {
            near.clear();
        }
    }

    void store() {
        store(x, y);
    }

    /** Puts the body at a place of the box. */
    void store(long boxX, long boxY) {
        body.moveTo(boxX, scene.down > 0 ? boxY : -boxY - height);
        body.down = scene.down;
    }

    /** Takes another size around the middle of its feet, or else around its centre. */
    void reshape(long newWidth, long newHeight, @Nullable ProbeLayout newProbes, boolean keepFeet) {
        long centeredWidth = centerable(width, newWidth);
        long centeredHeight = keepFeet ? newHeight : centerable(height, newHeight);
        x = centeredStart(x, width, centeredWidth);
        y = keepFeet ? y + height - newHeight : centeredStart(y, height, centeredHeight);
        width = centeredWidth;
        height = centeredHeight;
        diameter = diameter == 0 ? 0 : width;
        probes = ProbeLayout.unlessBox(newProbes);
    }

    /** An odd number of units cannot be centred where an even one was. It loses one, so that it still fits its gap. */
    private static long centerable(long length, long newLength) {
        return (length & 1) == 0 ? Math.max(2, newLength & -2) : newLength;
    }

    /** A centre that lies between two units goes to the even one, which is the same in a mirrored world. */
    private static long centeredStart(long start, long length, long newLength) {
        if (((length ^ newLength) & 1) == 0) {
            return start + (length - newLength) / 2;
        }
        return ((start + length / 2 + 1) & -2) - newLength / 2;
    }

    /** Whether it is round, or a body near it is. */
    boolean meetsDiscs() {
        if (amongBodies) {
            near.cover(0, 0);
        }
        for (int i = 0; i < near.count(); i++) {
            if (near.get(i).isRound()) {
                return true;
            }
        }
        return diameter != 0;
    }

    /** Whether it is a plain box whose feet lie in one word. */
    boolean hasSole() {
        return probes == null && width <= MAX_SOLE_WIDTH;
    }

    /** For a box that {@link #hasSole}: the pixels in the next row that stop its feet, from its first column on. */
    long underSole() {
        int left = Fixed16.first(x);
        return scene.word(left, Fixed16.last(y + height) + 1, Fixed16.last(x + width) - left + 1, stoppers(Side.FEET));
    }

    /** How far a side can go before it enters new pixels. */
    long gap(Side side) {
        return (-side.sign * edge(side)) & (Fixed16.ONE - 1);
    }

    long gapBelow() {
        return Fixed16.toBorder(y + height, 1);
    }

    /** Moves up to a pixel. This and the next two return the part of the distance that was blocked. */
    long advance(Side side, long distance) {
        if (isDisc) {
            long room = disc.room(side, distance);
            return distance - room + glide(side, room);
        }
        long gap = gap(side);
        long open = gap < distance && isBlocked(side) ? gap : distance;
        return distance - open + glide(side, open);
    }

    /** Moves any distance, a pixel at a time. */
    long travel(Side side, long distance) {
        for (long left = distance; left > 0; left -= Fixed16.ONE) {
            long step = Math.min(left, Fixed16.ONE);
            long blocked = advance(side, step);
            if (blocked > 0) {
                return left - step + blocked;
            }
        }
        return 0;
    }

    /** Moves a distance that is known to be clear of terrain, as far as other bodies allow. */
    long glide(Side side, long distance) {
        long open = amongBodies ? Math.min(distance, near.gap(side, distance)) : distance;
        shift(side, open);
        return distance - open;
    }

    boolean isTouching(Side side) {
        return isAgainstPixels(side) || isAgainstBody(side);
    }

    boolean isAgainstPixels(Side side) {
        return isDisc ? disc.room(side, 1) == 0 : gap(side) == 0 && isBlocked(side);
    }

    boolean isAgainstBody(Side side) {
        return amongBodies && near.gap(side, 0) == 0;
    }

    /** Whether the next pixels that a side would enter stop it. Bodies are no pixels. */
    boolean isBlocked(Side side) {
        if (probes == null) {
            return isBlocked(side, x, y, width, height);
        }
        return anyEdgeBlocked(probes, side, side) || (feetFeelSideways && side.isSideways() && areFeetBlocked(side));
    }

    /** Whether a step sideways would put hand-placed feet into something. */
    boolean areFeetBlocked(Side side) {
        return probes != null && anyEdgeBlocked(probes, Side.FEET, side);
    }

    /** For a box, a probe is a pixel's length of a side, or what is left of it. This narrows the box to that. */
    boolean isProbeTouching(Side side, int probe) {
        Side along = side.across(1);
        ProbeLayout.Rect pixel = body.probes == null ? null : body.probes.probe(side, probe);
        if (pixel == null) {
            Require.between("probe", probe, 0, Fixed16.last(length(along)));
        } else if (gap(side) == 0 && isBlocked(side, x + pixel.x, y + pixel.y, Fixed16.ONE, Fixed16.ONE)) {
            return true;
        }
        long offset = pixel == null ? Fixed16.ofWhole(probe) : pixel.edge(along.opposite());
        long size = Math.min(Fixed16.ONE, length(along) - offset);
        shift(along, offset);
        width = side.isSideways() ? width : size;
        height = side.isSideways() ? size : height;
        near.beginStep(Neighbours.Effort.NONE, Side.FEET);
        return pixel == null ? isTouching(side) : isAgainstBody(side);
    }

    /**
     * The least shift towards {@code aside}, along a free path and of at most so many pixels, after which the way
     * {@code forward} is open; or -1. It leaves the box where it is.
     */
    long clearingShift(Side forward, Side aside, int maxPixels) {
        long startX = x;
        long startY = y;
        // Only as the trailing side leaves a pixel can the way open.
        long toLeave = Fixed16.ONE - gap(aside.opposite());
        long found = -1;
        for (long total = toLeave; total <= Fixed16.ofWhole(maxPixels); total += Fixed16.ONE) {
            if (advance(aside, total == toLeave ? toLeave : Fixed16.ONE) > 0) {
                break;
            }
            if (isDisc ? disc.room(forward, Fixed16.ONE) == Fixed16.ONE : !isBlocked(forward)) {
                found = total;
                break;
            }
        }
        x = startX;
        y = startY;
        return found;
    }

    /** Cuts a step along a wall or floor short, at an opening that the box only just fits and would skip. */
    long upToOpening(Side side, long distance, Side wall) {
        long toLeave = isAgainstPixels(wall) ? Fixed16.ONE - gap(side.opposite()) : 0;
        if (isAgainstBody(wall)) {
            toLeave = Math.max(toLeave, near.shiftPast(wall, side));
        }
        boolean skips = toLeave > 0
                && toLeave < distance
                && !wouldTouch(wall, side, toLeave)
                && wouldTouch(wall, side, distance);
        return skips ? toLeave : distance;
    }

    /** As {@link #isTouching}, after a shift. */
    boolean wouldTouch(Side side, Side towards, long distance) {
        shift(towards, distance);
        boolean touching = isTouching(side);
        shift(towards, -distance);
        return touching;
    }

    /**
     * Whether it overlaps something solid. Hand-placed probes may, so such a body is buried only when its middle or its
     * trunk does.
     */
    boolean isBuried() {
        if (probes == null) {
            return overlaps(scene, x, y, width, height) && (!isDisc || disc.isBuried());
        }
        return (probes.closedTrunk != null && overlaps(probes.closedTrunk))
                || overlaps(
                        scene, x + (width - Fixed16.ONE) / 2, y + (height - Fixed16.ONE) / 2, Fixed16.ONE, Fixed16.ONE);
    }

    /** Whether this is a place to put the body: its box, or its middle, its trunk and every edge, is clear. */
    boolean fits() {
        return !isBuried()
                && !anyProbeInside(Side.LEFT)
                && !anyProbeInside(Side.RIGHT)
                && !anyProbeInside(Side.HEAD)
                && !anyProbeInside(Side.FEET);
    }

    boolean anyProbeInside(Side side) {
        if (probes != null) {
            for (ProbeLayout.Rect edge : probes.edges(side)) {
                if (overlaps(edge)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean overlaps(ProbeLayout.Rect part) {
        return overlaps(scene, x + part.x, y + part.y, part.width, part.height);
    }

    private boolean anyEdgeBlocked(ProbeLayout layout, Side group, Side towards) {
        for (ProbeLayout.Rect edge : layout.edges(group)) {
            if (isBlocked(towards, x + edge.x, y + edge.y, edge.width, edge.height)) {
                return true;
            }
        }
        return false;
    }

    static boolean overlaps(CollisionScene scene, long x, long y, long width, long height) {
        return scene.anySolid(Fixed16.first(x), Fixed16.first(y), Fixed16.last(x + width), Fixed16.last(y + height));
    }

    private boolean isBlocked(Side side, long boxX, long boxY, long boxWidth, long boxHeight) {
        if (side.isSideways()) {
            int column = Fixed16.first(boxX + ((boxWidth - 1) & side.far)) + side.dx;
            return scene.anySolid(column, Fixed16.first(boxY), column, Fixed16.last(boxY + boxHeight));
        }
        int row = Fixed16.first(boxY + ((boxHeight - 1) & side.far)) + side.dy;
        return scene.anyInRow(Fixed16.first(boxX), Fixed16.last(boxX + boxWidth), row, stoppers(side));
    }

    /**
     * Whether the step has overlapped a solid cell of a terrain. A step goes up before it goes sideways, and down
     * after.
     */
    boolean hasCrossed(Terrain area) {
        long top = Math.min(near.startY, y);
        return anySolidIn(area, Math.min(near.startX, x), top, Math.abs(x - near.startX), 0)
                || anySolidIn(area, y < near.startY ? near.startX : x, top, 0, Math.abs(y - near.startY));
    }

    /** The rectangle has y down, and is so much wider and higher than the box. */
    boolean anySolidIn(Terrain area, long left, long top, long wider, long higher) {
        long worldY = scene.down > 0 ? top : -top - height - higher;
        return RoundedBoxes.overlaps(area, left, worldY, width + wider, height + higher, diameter);
    }
}
