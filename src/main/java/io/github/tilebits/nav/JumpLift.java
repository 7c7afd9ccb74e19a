package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.terrain.BitmapMask;
import org.jspecify.annotations.Nullable;

/**
 * A platform that travels between stops. To the left and the right of each stop there may be a landing, which is firm
 * ground to wait on. Stop {@code s} has the landings {@code 2 * s} and {@code 2 * s + 1}.
 */
final strictfp class JumpLift {
    /** A landing is within this share of a jump from its stop, which leaves room for a lift that is on the move. */
    private static final double SHARE_OF_JUMP = 0.6;

    /** In pixels: how far apart landings are looked for, and how far off one may be for a body that cannot jump. */
    private static final int STEP = 4;

    private static final int USUAL_WAIT = 120;

    private static final long WALL = Long.MIN_VALUE;

    final Platform platform;

    /** What bodies are measured against: the platform itself, or its stand-in during a trial. */
    Platform shown;

    final Landing[] landings;

    /** How far a landing may be from its stop, to the side and up or down, in pixels. */
    final double reachX;

    final double reachY;

    /** How far it goes from its first stop to its last and back. */
    final double roundTrip;

    private final JumpRunner runner;
    private final int down;
    private long version = -1;
    private @Nullable BitmapMask knownShape;

    JumpLift(Platform platform, double[] stops, JumpRunner runner) {
        this.platform = platform;
        shown = platform;
        this.runner = runner;
        down = runner.down;
        landings = new Landing[stops.length];
        double length = 0;
        for (int i = 0; i < stops.length; i++) {
            landings[i] = new Landing(stops[i / 2 * 2], stops[i / 2 * 2 + 1]);
            length += i == 0 ? 0 : landings[i - 1].distanceTo(landings[i].nearX, landings[i].nearY);
        }
        roundTrip = Math.max(STEP, 2 * length);
        Gait gait = runner.gait;
        double height = 0;
        for (double speed = -gait.jumpSpeed; speed < 0; speed = gait.fall(speed)) {
            height -= speed;
        }
        reachX = Math.max(STEP, SHARE_OF_JUMP * gait.runSpeed * gait.jumpFrames());
        reachY = Math.max(STEP, SHARE_OF_JUMP * height);
    }

    /** Where the lift's box begins along x, at present. */
    double left() {
        return shown.pixelX() + platform.shape().minX();
    }

    /** How far a y is above the lift's deck. */
    double heightOf(double y) {
        return down * (deck(shown.pixelY()) - y);
    }

    /** The same for a body's feet. */
    double heightOver(Body body) {
        return heightOf(body.y()) - (down > 0 ? body.height() : 0);
    }

    boolean isUnder(double x, double width) {
        return x + width > left() && x < left() + platform.shape().width();
    }

    /** A lift that is level with the floor carries a body whose contact names the floor. */
    boolean carries(Body body) {
        Platform under = body.contactPlatform(Side.FEET);
        boolean isOnDeck = isUnder(body.x(), body.width()) && heightOver(body) == 0;
        return isOnDeck || platform.equals(under) || shown.equals(under);
    }

    /** The x nearest to another at which a body is wholly on the lift, with a margin if there is room for one. */
    double aboard(double x, Body body, double margin) {
        double spare = platform.shape().width() - body.width();
        double inset = Math.min(margin, spare / 2);
        return Math.max(left() + inset, Math.min(left() + spare - inset, x));
    }

    /** A guess at how long it takes to wait for it and ride between two landings. */
    double frames(int from, int to) {
        return USUAL_WAIT
                + 2 * landings[from].distanceTo(landings[to].nearX, landings[to].nearY) / runner.gait.runSpeed;
    }

    void catchUp(long levelVersion) {
        boolean isKnown = version == levelVersion && platform.shape().equals(knownShape) && !platform.isRemoved();
        for (int i = 0; !isKnown && i < landings.length; i++) {
            landings[i].take(!platform.isRemoved() && findLanding(landings[i], i % 2 == 0 ? -1 : 1), runner);
        }
        version = levelVersion;
        knownShape = platform.isRemoved() ? null : platform.shape();
    }

    /** Leaves the runner a body's width in from the nearest edge of a floor. A floor behind a wall is no use. */
    private boolean findLanding(Landing stop, int side) {
        BitmapMask shape = platform.shape();
        long edge = Fixed16.of(Math.floor(stop.nearX) + shape.minX() + (side > 0 ? shape.width() : 0));
        long y = Fixed16.of(deck(stop.nearY)) - (down > 0 ? runner.height : 0);
        for (int gap = 1; gap <= reachX + STEP; gap += STEP) {
            long x = edge + side * Fixed16.ofWhole(gap) - (side > 0 ? 0 : runner.width);
            if (firstFit(x, y) == WALL) {
                return false;
            }
            if (landsNear(x, y)) {
                boolean isWide = landsNear(x + side * (gap == 1 ? Fixed16.ONE : runner.width), y);
                return (isWide || landsNear(x, y)) && !isInItsWay(runner.x(), runner.y());
            }
        }
        return false;
    }

    private boolean landsNear(long x, long y) {
        long from = firstFit(x, y);
        return from != WALL && runner.fallFrom(x, from) && Fixed16.toPixels(Math.abs(runner.y() - y)) <= reachY;
    }

    /** The lowest y from one upwards, and in reach, at which the body fits. */
    private long firstFit(long x, long y) {
        for (int rise = 0; rise <= reachY; rise += STEP) {
            if (runner.fits(x, y - down * Fixed16.ofWhole(rise))) {
                return y - down * Fixed16.ofWhole(rise);
            }
        }
        return WALL;
    }

    /** Whether a solid lift would run into a body that waited at a place. */
    boolean isInItsWay(long placeX, long placeY) {
        BitmapMask shape = platform.shape();
        double x = Fixed16.toPixels(placeX) - shape.minX();
        double y = Fixed16.toPixels(placeY) - shape.minY();
        for (int i = 2; !platform.isOneWay() && i < landings.length; i += 2) {
            Landing from = landings[i - 2];
            Landing to = landings[i];
            int steps = (int) to.distanceTo(from.nearX, from.nearY) / STEP + 1;
            for (int step = 0; step <= steps; step++) {
                double gapX = from.nearX + (to.nearX - from.nearX) * step / steps - x;
                double gapY = from.nearY + (to.nearY - from.nearY) * step / steps - y;
                boolean isInColumn = gapX > -shape.width() && gapX < runner.body.width();
                if (isInColumn && gapY > -shape.height() && gapY < runner.body.height()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The y that feet stand at while the platform is at a y: the top of its shape's box. */
    private double deck(double platformY) {
        return platformY
                + platform.shape().minY()
                + (down > 0 ? 0 : platform.shape().height());
    }
}
