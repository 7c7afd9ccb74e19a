package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/** A member of a crowd as a disc. Lengths are pixels, and speeds are pixels a step. */
final strictfp class Agent {
    /** The mass of one that stands, or is on its way back to where it stood, as a share of a walker's. */
    private static final double STANDING_MASS = 0.2;

    /** How much a member in contact can change its move in a step, in radii. */
    private static final double THRUST = 0.02;

    final Body body;
    double topSpeed;
    double wantX;
    double wantY;
    boolean pinned;
    final Progress progress = new Progress();

    // The rest is worked out afresh in each step.

    /** Its place in the order of adding. */
    int number;

    double x;
    double y;
    double radius;

    /** The top speed, or 0 if it is pinned. */
    double speed;

    double mass;

    /** A spell is about as long as it takes to walk round a neighbour. */
    double spellsPerStep;

    double wantLength;

    /** With {@link #headingY}, the want as a unit vector, or 0. */
    double headingX;

    double headingY;

    /** The speed at which it would walk if it were alone. */
    double pace;

    /** With {@link #planY}, the move that it would make if nobody pushed it. */
    double planX;

    double planY;
    double moveX;
    double moveY;

    /** How far it must shift to pass a corner, or infinity if it is not lining up with one. */
    double lineUp;

    /** Whether it has pushed another, or been pushed. */
    boolean isTouched;

    /** Whether it overlaps another by more than moves may, as after a spawn. */
    boolean isHeaped;

    /** A bit for each side that is flush against a wall; -1 until asked. */
    int walls;

    Agent(Body body, double topSpeed) {
        this.body = body;
        this.topSpeed = topSpeed;
    }

    /** Takes all that lasts from step to step, but for the body. */
    void copyFrom(Agent other) {
        topSpeed = other.topSpeed;
        wantX = other.wantX;
        wantY = other.wantY;
        pinned = other.pinned;
        progress.copyFrom(other.progress);
    }

    /** Whether its last step left it where it was. */
    boolean isAtRest() {
        return !progress.moved();
    }

    void beginStep(int newNumber) {
        number = newNumber;
        locate();
        radius = width() / 2;
        speed = pinned ? 0 : topSpeed;
        wantLength = length(wantX, wantY);
        double inverse = wantLength == 0 ? 0 : 1 / wantLength;
        headingX = wantX * inverse;
        headingY = wantY * inverse;
        pace = wantLength < speed ? wantLength : speed;
        lineUp = Double.POSITIVE_INFINITY;
        walls = -1;
        isTouched = false;
        isHeaped = false;
        spellsPerStep = speed == 0 ? 1 : speed / (8 * speed + 3 * radius);
        progress.update(this);
        mass = progress.hasHome ? STANDING_MASS * radius : radius;
    }

    double width() {
        return Fixed16.toPixels(Math.min(body.width, body.height));
    }

    void locate() {
        x = Fixed16.toPixels(2 * body.x + body.width) / 2;
        y = Fixed16.toPixels(2 * body.y + body.height) / 2;
    }

    double agilityInContact() {
        double agility = THRUST * radius / speed;
        return agility < 0.03 ? 0.03 : agility > 0.25 ? 0.25 : agility;
    }

    boolean isLiningUp() {
        return lineUp < Double.POSITIVE_INFINITY;
    }

    /** Adds to the move, and drops the parts of it that lead into a wall that it touches. */
    void push(Level level, double dx, double dy) {
        isTouched = true;
        moveX += dx;
        moveY += dy;
        findWalls(level);
        stopAtWalls();
    }

    void findWalls(Level level) {
        if (walls < 0) {
            walls = level.isInTheOpen(body)
                    ? 0
                    : bit(level, Side.LEFT) | bit(level, Side.RIGHT) | bit(level, Side.HEAD) | bit(level, Side.FEET);
        }
    }

    void stopAtWalls() {
        if (walls > 0) {
            moveX = isWalledX(moveX) ? 0 : moveX;
            moveY = isWalledY(moveY) ? 0 : moveY;
        }
    }

    /** Whether {@link #findWalls} has found a wall in a direction along x. */
    boolean isWalledX(double direction) {
        return walls > 0 && (walls & bit(direction < 0 ? Side.LEFT : Side.RIGHT)) != 0;
    }

    boolean isWalledY(double direction) {
        return walls > 0 && (walls & bit(direction < 0 ? Side.HEAD : Side.FEET)) != 0;
    }

    void keepToTopSpeed() {
        double squared = moveX * moveX + moveY * moveY;
        if (squared > speed * speed) {
            double share = speed / Math.sqrt(squared);
            moveX *= share;
            moveY *= share;
        }
    }

    /** The distance between centres at which two overlap by a share of the narrower one's width. */
    double distanceAtOverlap(Agent other, double share) {
        return radius + other.radius - 2 * share * (radius < other.radius ? radius : other.radius);
    }

    static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }

    private int bit(Level level, Side side) {
        return level.isTouching(body, side) ? bit(side) : 0;
    }

    private static int bit(Side side) {
        return side == Side.LEFT ? 1 : side == Side.RIGHT ? 2 : side == Side.HEAD ? 4 : 8;
    }
}
