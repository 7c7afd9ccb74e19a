package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/** The rules of one step: at most a pixel along one axis, up and down slopes, along slants and round corners. */
final strictfp class Stepper {
    private static final long WALL = -1;

    private final MovingBox box;
    private final MoverConfig config;
    private final GroundRules ground;
    private final SlopeWalk slopeWalk;
    private final WallSlide walls;
    private final ContactFinder finder;
    private final Contacts found;

    /** The whole move that the steps belong to, with y down. */
    private long dx;

    private long dy;

    /** Whether the box is on the floor, and follows it. */
    boolean walking;

    /** Set when a blocked distance is spent on gliding round a corner. */
    boolean glided;

    // Where the feet first met a floor. Their contact there matters only if the move does not end on a floor.
    private long landingX;
    private long landingY;

    /** It notes what stops its steps in {@code found}. */
    Stepper(MovingBox box, MoverConfig config, Contacts found, boolean mayNudge) {
        this.box = box;
        this.config = config;
        this.found = found;
        ground = new GroundRules(box, config);
        slopeWalk = new SlopeWalk(box, config, ground);
        walls = new WallSlide(box, config, mayNudge);
        finder = new ContactFinder(box, config);
    }

    void begin(long moveX, long moveY) {
        dx = moveX;
        dy = moveY;
        walking = false;
    }

    /** Makes the first steps of a short move, as far as they lead over gentle ground, and returns how many. */
    long walkGently(long steps) {
        // Only then does each step go sideways, and the first one meet the floor if any does.
        boolean isWalk = dx != 0 && Math.abs(dx) >= dy && (dy == 0 || dy >= steps);
        walking = isWalk && slopeWalk.suits(dx) && ground.footing() == GroundRules.FLOOR;
        if (!walking || slopeWalk.walk(dx, 0, 1, steps) == 0) {
            return 0;
        }
        stepUpOrDown(Side.FEET, dy, 0);
        return slopeWalk.walk(dx, 1, steps, steps);
    }

    /** Notes what the box touches where it has ended. */
    void finish() {
        found.rising = dy < 0 && found.blockedY == 0;
        if (box.amongBodies && dx != 0 && found.blockedX == 0) {
            finder.notePushed(Side.alongX(dx), found);
        }
        if (box.amongBodies && dy != 0 && found.blockedY == 0 && !config.platformer) {
            finder.notePushed(Side.alongY(dy), found);
        }
        finder.noteFloorAndCeiling(found, null);
        if (!found.onFloor && walking && dx != 0 && ground.backOffCliff(Side.alongX(dx))) {
            found.forgetContact(Side.alongX(-dx));
            found.blockedX = Long.signum(dx);
            finder.noteTread(Side.alongX(dx), found);
            finder.noteFloorAndCeiling(found, null);
        }
        if (!found.onFloor && found.blockedY == box.scene.down && !found.hasContact(Side.FEET)) {
            long endX = box.x;
            long endY = box.y;
            box.moveTo(landingX, landingY);
            finder.note(Side.FEET, found);
            box.moveTo(endX, endY);
        }
    }

    /** Goes any distance for a body that pushes: sideways as a walker does, and up or down in a straight line. */
    void walk(Side side, long distance) {
        // A slide along a slant could take it into a disc that pushes it.
        if (side.isSideways() && (config.platformer || !box.meetsDiscs())) {
            begin(side.dx * distance, box.body.contacts.rising ? -1 : 0);
            stepSideways(side, config.platformer && dy == 0 ? upToHole(side, distance) : distance);
        } else {
            box.travel(side, distance);
        }
    }

    /** A pushed body falls only in a move of its own, so one call must not take it both over a hole and past it. */
    private long upToHole(Side side, long distance) {
        if (box.isTouching(Side.FEET)) {
            return box.upToOpening(side, distance, Side.FEET);
        }
        return box.x != box.body.beforeCall.x && box.wouldTouch(Side.FEET, side, distance) ? 0 : distance;
    }

    /** How much of a step to make. Top-down, a move that leans on a wall must not skip the door that it glides to. */
    long upToDoor(Side side, long distance) {
        long lean = side.isSideways() ? dy : dx;
        Side wall = side.across(lean);
        return config.platformer || lean == 0 || config.nudgeFor(wall) == 0
                ? distance
                : box.upToOpening(side, distance, wall);
    }

    /** Goes any distance for a platform, up any step in the way. It never snaps down, as the platform is not seen. */
    void shove(Side side, long distance) {
        long left = box.travel(side, distance);
        if (left > 0 && config.platformer && side.isSideways() && box.isAgainstPixels(side)) {
            long startY = box.y;
            if (ground.footing() == GroundRules.FLOOR && ground.stepUp(side) && box.travel(side, left) == left) {
                box.y = startY;
            }
        }
    }

    /** Returns whether it slid along a slant. */
    boolean stepSideways(Side side, long distance) {
        if (!walking && config.platformer && dy >= 0 && !findFooting(side)) {
            return false;
        }
        box.feetFeelSideways = walking;
        long toBorder = Math.min(distance, box.gap(side));
        long left = distance - toBorder + box.glide(side, toBorder);
        boolean slid = false;
        if (left > 0 && !box.isAgainstBody(side)) {
            long rest = enterColumn(side, left);
            long slant = rest != WALL || walking ? 0 : walls.alongSlant(side, dx, dy);
            slid = slant != 0;
            left = rest != WALL ? rest : getRound(side, left, slant, 0);
        }
        if (left > 0) {
            stopSideways(side, left);
        }
        walking = walking && ground.follow();
        return slid;
    }

    /** {@code movedX} is how far the same step has gone sideways. */
    void stepUpOrDown(Side side, long distance, long movedX) {
        long left = walking ? distance : box.advance(side, distance);
        if (left > 0 && !walking) {
            if (config.platformer && side == Side.FEET) {
                left = land(left);
            } else {
                left = box.isAgainstBody(side)
                        ? getRoundBody(side, left)
                        : getRound(side, left, walls.alongSlant(side, dx, dy), movedX);
            }
        }
        if (left > 0 && found.blockedY == 0) {
            found.blockedY = side.dy * box.scene.down;
            landingX = box.x;
            landingY = box.y;
            if (!walking) {
                finder.note(side, found);
            }
        }
    }

    /** Returns false if the box is on a cliff that it would have to climb. */
    private boolean findFooting(Side side) {
        long footing = ground.footing();
        if (footing == GroundRules.FLOOR && ground.pullFeetOut()) {
            footing = ground.footing();
        }
        walking = footing == GroundRules.FLOOR;
        if (!GroundRules.slidesAgainst(footing, side)) {
            return true;
        }
        found.forgetContact(side.opposite());
        found.blockedX = side.dx;
        finder.noteTread(side, found);
        return false;
    }

    /** Returns the distance that was blocked, or {@link #WALL} if terrain is in the way that cannot be climbed. */
    private long enterColumn(Side side, long distance) {
        if (walking) {
            ground.stepOntoLedge(side);
        } else if (config.platformer) {
            ground.rideLedge(side);
            box.feetFeelSideways = ground.areFeetMeetingGround(side);
        }
        if (!box.isBlocked(side)) {
            boolean refused = !walking && config.platformer && dy >= 0 && ground.leadsOntoCliff(side);
            return refused ? distance : box.glide(side, distance);
        }
        long startY = box.y;
        if (!config.platformer || !(walking ? ground.stepUp(side) : ground.rideSlope(side))) {
            return WALL;
        }
        long left = box.glide(side, distance);
        box.y = left == distance ? startY : box.y;
        return left;
    }

    private void stopSideways(Side side, long distance) {
        if ((!box.isAgainstBody(side) || getRoundBody(side, distance) > 0) && found.blockedX == 0) {
            found.blockedX = side.dx;
            if (!finder.note(side, found)) {
                finder.noteTread(side, found);
            }
        }
    }

    /** This and the rest return the distance that stays blocked. */
    private long land(long distance) {
        ground.pullFeetOut();
        long footing = ground.footing();
        walking = footing == GroundRules.FLOOR;
        return walking || footing == GroundRules.AIR ? distance : slide(Side.FEET, distance, footing, 0);
    }

    /** Slides along a slant, given as the shift that passes its next corner, or else tries a nudge. */
    private long getRound(Side side, long distance, long slant, long movedX) {
        return slant != 0
                ? slideAlong(side, distance, slant, movedX)
                : nudge(side, distance, walls.roundCorner(side, dx, dy, walking));
    }

    private long slideAlong(Side side, long distance, long shift, long movedX) {
        Side aside = side.across(shift);
        long steering = aside.dx * dx + aside.dy * dy;
        return steering > 0
                ? slideWithSteering(side, distance, shift, steering)
                : slide(side, distance, shift, Math.max(0, -aside.dx * movedX));
    }

    private long getRoundBody(Side side, long distance) {
        return nudge(side, distance, walls.roundBody(side, dx, dy, walking));
    }

    /**
     * Spends a blocked distance on going aside, and any rest on going forward. A sideways step against it is refunded.
     */
    private long slide(Side forward, long distance, long shift, long refund) {
        long sideways = Math.min(distance + refund, Math.abs(shift));
        box.shift(forward.across(shift), sideways);
        return box.advance(forward, Math.min(distance, distance + refund - sideways));
    }

    /** A move that already goes aside gains only what keeps it within its length, or walls would speed bodies up. */
    private long slideWithSteering(Side forward, long distance, long shift, long steering) {
        double length = Math.sqrt((double) dx * dx + (double) dy * dy);
        double asidePerForward = Math.abs(forward.isSideways() ? dx : dy) / (length + steering);
        long affordable = (long) (distance * asidePerForward);
        long needed = Math.abs(shift);
        box.shift(forward.across(shift), Math.min(affordable, needed));
        return affordable <= needed ? 0 : box.advance(forward, distance - (long) (needed / asidePerForward));
    }

    private long nudge(Side forward, long distance, long shift) {
        if (shift == 0) {
            return distance;
        }
        // Seen from above, a jump aside would show, so it is paid for as a slide is.
        if (!config.platformer) {
            glided = true;
            return slideAlong(forward, distance, shift, 0);
        }
        Side aside = forward.across(shift);
        box.shift(aside, Math.abs(shift));
        // A cliff would only slide it back under the corner, to be lifted again in every frame.
        boolean refused = aside == Side.HEAD && ground.fallsOntoCliff(forward, Fixed16.last(-shift) + 1);
        long left = refused ? distance : box.advance(forward, distance);
        box.shift(aside, left == distance ? -Math.abs(shift) : 0);
        return left;
    }
}
