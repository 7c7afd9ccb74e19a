package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/** Ground tests, step-up and snap-down for a platformer's body. */
final class GroundRules {
    /** How many pixels under its feet even the tallest body looks for ground. */
    private static final int MAX_LOOK_DOWN = 64;

    /**
     * A footing is {@link #FLOOR}, {@link #AIR}, or on a cliff the shift along x, never 0, that takes the box to the
     * next drop.
     */
    static final long FLOOR = 0;

    static final long AIR = Long.MIN_VALUE;

    private final MovingBox box;
    private final CollisionScene scene;
    private final MoverConfig config;
    private final ContactSpan support = new ContactSpan();
    private final GroundProfile profile;

    GroundRules(MovingBox box, MoverConfig config) {
        this.box = box;
        this.config = config;
        scene = box.scene;
        profile = new GroundProfile(scene, config);
    }

    static boolean slidesAgainst(long footing, Side side) {
        return footing != AIR && footing * side.dx < 0;
    }

    /** What the feet rest on. Another body is always a floor. */
    long footing() {
        if (box.isAgainstBody(Side.FEET)) {
            return FLOOR;
        }
        if (box.gapBelow() == 0 && box.hasSole()) {
            long under = box.underSole();
            if (under == 0 || isSureFloor(under, Fixed16.first(box.x), Fixed16.first(box.y + box.height))) {
                return under == 0 ? AIR : FLOOR;
            }
        }
        return footingOnTerrain(support);
    }

    /** As {@link #footing} without bodies. Unless it is {@link #AIR}, {@code contact} then describes the support. */
    long footingOnTerrain(ContactSpan contact) {
        if (box.gapBelow() != 0 || !contact.find(box, Side.FEET)) {
            return AIR;
        }
        if (!mayBeCliff(contact.first, contact.last, Math.min(contact.firstLine, contact.lastLine))) {
            return FLOOR;
        }
        long left = shiftOffCliff(contact.first, contact.firstLine, Side.LEFT);
        long right = shiftOffCliff(contact.last, contact.lastLine, Side.RIGHT);
        return (left < 0) == (right < 0) ? FLOOR : left < 0 ? right : -left;
    }

    /** Lifts a body on the floor over the riser that blocks it, if that is a step or part of a slope. */
    boolean stepUp(Side side) {
        long startY = box.y;
        return keepOrGoBack(climb(side, config.highestRiser, config.stepHeight) && !leadsOntoCliff(side), startY);
    }

    /** Lifts a body that meets a walkable slope from the air, so that a jump or a landing keeps its speed. */
    boolean rideSlope(Side side) {
        long startY = box.y;
        boolean climbed = dropToSupport(config.slopeRiser) && climb(side, config.slopeRiser, 0);
        return keepOrGoBack(climbed && box.y < startY && !leadsOntoCliff(side), startY);
    }

    /** Whether the first move into the next column would put the feet on a cliff that sends them back. */
    boolean leadsOntoCliff(Side side) {
        if (box.gapBelow() != 0) {
            return false;
        }
        box.shift(side, 1);
        boolean cliff = slidesAgainst(footing(), side);
        box.shift(side, -1);
        return cliff;
    }

    /** As {@link #leadsOntoCliff}, also for feet that would first fall up to so many pixels. */
    boolean fallsOntoCliff(Side side, int pixels) {
        long startY = box.y;
        box.shift(side, 1);
        boolean cliff = dropToSupport(pixels) && slidesAgainst(footing(), side);
        box.moveTo(box.x - side.dx, startY);
        return cliff;
    }

    /**
     * Takes a walker that has got onto a tread of a cliff ahead back to the floor that it came from, and says whether
     * it did. A tread counts as a cliff only near steep ground, so part of one may be floor.
     */
    boolean backOffCliff(Side side) {
        long startX = box.x;
        for (int i = 0; i < MoverConfig.NORMAL_WINDOW && slidesAgainst(footing(), side); i++) {
            box.advance(side.opposite(), Fixed16.ONE - box.gap(side));
        }
        box.x = footing() == FLOOR ? box.x : startX;
        return box.x != startX;
    }

    /**
     * Lifts a walking body onto a one-way slope that starts in the next column. One that is already around it is not.
     */
    void stepOntoLedge(Side side) {
        if (!mayMeetLedge() || (box.probes != null && box.probes.count(Side.FEET) == 0)) {
            return;
        }
        int column = columnAhead(side);
        int floorRow = rowUnderLeadingFoot(side);
        // A ledge that passes over the head of a very low body is not in its way.
        int highest = Math.min(config.slopeRiser, floorRow - Fixed16.last(box.y));
        for (int riser = 1; riser <= highest; riser++) {
            if (scene.anyInRow(column, column, floorRow - riser, CollisionScene.LEDGES)) {
                int behind = column - side.dx;
                int top = floorRow - Math.min(config.slopeRiser + 2, Fixed16.first(box.height));
                if (scene.isClear(behind, top, behind, floorRow - 1)
                        && profile.canWalkUp(column, floorRow, side.dx, riser, 0, true)) {
                    rise(riser);
                }
                return;
            }
        }
    }

    /** As {@link #rideSlope} for a one-way slope, which feet that are just above it would otherwise enter sideways. */
    void rideLedge(Side side) {
        long startY = box.y;
        if (mayMeetLedge() && dropToSupport(config.slopeRiser)) {
            stepOntoLedge(side);
        }
        box.y = Math.min(box.y, startY);
    }

    /** Whether hand-placed feet in the air are about to enter the side of the ground that they are passing over. */
    boolean areFeetMeetingGround(Side side) {
        if (box.probes == null || !box.areFeetBlocked(side)) {
            return false;
        }
        long startY = box.y;
        boolean overGround = dropToSupport(Math.min(box.probes.height, MAX_LOOK_DOWN));
        box.y = startY;
        return overGround;
    }

    /** Keeps a body that has just walked on the floor, and says whether it could. */
    boolean follow() {
        if (box.isTouching(Side.FEET) || (mayMeetLedge() && catchLedgeAbove())) {
            return true;
        }
        long startY = box.y;
        return keepOrGoBack(
                config.snapDistance > 0 && dropToSupport(config.snapDistance) && footing() == FLOOR, startY);
    }

    /** Lifts hand-placed feet out of ground that was drawn over them or entered sideways, and says whether it did. */
    boolean pullFeetOut() {
        long lifted = 0;
        while (lifted < box.height / 2 && box.anyProbeInside(Side.FEET) && rise(1)) {
            lifted += Fixed16.ONE;
        }
        return lifted > 0;
    }

    /** Whether a support, given as some pixels of a row from {@code left} on, cannot be part of a cliff. */
    boolean isSureFloor(long pixels, int left, int row) {
        return !mayBeCliff(
                left + Long.numberOfTrailingZeros(pixels), left + 63 - Long.numberOfLeadingZeros(pixels), row);
    }

    /** Whether a support is narrow, and anything beside it is higher than walkable ground could be. */
    private boolean mayBeCliff(int first, int last, int row) {
        int tread = config.standableTread;
        int far = MoverConfig.NORMAL_WINDOW;
        return last - first + 1 < tread
                && (scene.anyInRow(first - tread, last + tread, row - config.nearRise - 1, CollisionScene.SOLID)
                        || scene.anyInRow(first - far, last + far, row - config.farRise - 1, CollisionScene.SOLID));
    }

    /** How far downhill the body must shift to drop off a cliff's tread; -1 if it is on none, or is wedged. */
    private long shiftOffCliff(int touched, int row, Side downhill) {
        int end = touched;
        if (!scene.isSolid(end, row)) {
            return -1;
        }
        for (int width = 1; scene.isSolid(end + downhill.dx, row); width++) {
            if (width >= config.standableTread) {
                return -1;
            }
            end += downhill.dx;
        }
        return profile.isOnCliff(end, row, -downhill.dx)
                ? box.clearingShift(Side.FEET, downhill, config.standableTread)
                : -1;
    }

    private boolean climb(Side side, int highestRiser, int stepHeight) {
        if (box.probes != null && !box.areFeetBlocked(side)) {
            return false;
        }
        long lift = box.clearingShift(side, Side.HEAD, highestRiser);
        int floorRow = rowUnderLeadingFoot(side);
        if (lift < 0
                || !profile.canWalkUp(columnAhead(side), floorRow, side.dx, Fixed16.first(lift), stepHeight, false)) {
            return false;
        }
        box.y -= lift;
        return true;
    }

    /** A body that came up through a one-way slope stands on it by its trailing foot, which must follow it upwards. */
    private boolean catchLedgeAbove() {
        long startY = box.y;
        boolean caught = false;
        for (int riser = 1; !caught && riser <= config.slopeRiser && rise(1); riser++) {
            caught = box.isAgainstPixels(Side.FEET);
        }
        return keepOrGoBack(caught, startY);
    }

    /**
     * Lowers the body by at most so many whole pixels, past its fraction, and says whether it then rests on something.
     */
    private boolean dropToSupport(int pixels) {
        long deepest = box.y + box.gapBelow() + Fixed16.ofWhole(pixels);
        long toBody = box.amongBodies ? box.near.gap(Side.FEET, deepest - box.y) : Neighbours.FAR;
        long onBody = toBody == Neighbours.FAR ? Long.MAX_VALUE : box.y + toBody;
        box.y += box.gapBelow();
        while (box.y < onBody && !box.isBlocked(Side.FEET)) {
            if (box.y == deepest) {
                return false;
            }
            box.y += Fixed16.ONE;
        }
        box.y = Math.min(box.y, onBody);
        return true;
    }

    /** Lifts the body all the way, or not at all. */
    private boolean rise(int pixels) {
        long startY = box.y;
        return keepOrGoBack(box.travel(Side.HEAD, Fixed16.ofWhole(pixels)) == 0, startY);
    }

    /** Ends a try at another height, and passes on whether it worked. */
    private boolean keepOrGoBack(boolean worked, long startY) {
        box.y = worked ? box.y : startY;
        return worked;
    }

    private boolean mayMeetLedge() {
        return scene.canHaveOneWay
                && box.onLedges
                && scene.mayHaveOneWay(
                        box.lastPixel(Side.LEFT) - 1,
                        box.lastPixel(Side.HEAD) - config.slopeRiser,
                        box.lastPixel(Side.RIGHT) + 1,
                        box.lastPixel(Side.FEET) + 1);
    }

    private int rowUnderLeadingFoot(Side side) {
        return Fixed16.first(box.y
                + (box.probes == null
                        ? box.height
                        : box.probes.leadingFoot(side).edge(Side.FEET)));
    }

    /** The first column that the outermost foot does not cover towards a side. */
    private int columnAhead(Side side) {
        long edge = box.probes == null
                ? box.edge(side)
                : box.x + box.probes.leadingFoot(side).edge(side);
        return Fixed16.first(edge + side.far) + side.dx;
    }
}
