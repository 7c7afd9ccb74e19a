package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.route.Destination;
import io.github.tilebits.collide.internal.route.Ground;
import io.github.tilebits.collide.internal.route.Place;
import io.github.tilebits.collide.internal.route.Traveller;
import io.github.tilebits.collide.internal.route.Waypoints;
import io.github.tilebits.internal.util.Scalars;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a crowd knows of one member. Lengths are pixels, places are centres, and speeds are pixels a step. */
final strictfp class Agent extends Traveller {
    /** The promised limit on overlap, as a share of the narrower one's width, less a margin for a game's rounding. */
    static final double MAX_OVERLAP = 0.249;

    /** What those that queue or part keep to. The rest of the limit is room for the first of a queue to move in. */
    static final double LOOSE_OVERLAP = 0.04;

    /** In widths: how far it steps from its place to make room. One that needs more must squeeze past. */
    static final double LEASH = 2;

    /** How many steps apart it looks ahead, and chooses a move even if it is cruising. A power of two. */
    static final int THINK_INTERVAL = 4;

    private static final int RUN_UP_STEPS = 8;

    /** The same for one that is calm. */
    static final int CALM_INTERVAL = 16;

    /** A want below this share of the top speed is a stick that drifts. */
    private static final double DRIFT = 0.1;

    /** The stall at which it squeezes even past those that it has been waiting behind. */
    static final double PAST_ALL = 2;

    /** A member is stalled once it has lost the time in which it could have walked this many times its width. */
    private static final double PATIENCE_WIDTHS = 4;

    static final double MIN_PATIENCE_STEPS = 12;

    final Body body;
    final Journey journey = new Journey();

    // Who it is, which is not copied: its CrowdMember, and its places in the roster and the table.
    Object handle = this;
    long order;
    int row;
    boolean isMember;

    // What the game has set.
    double topSpeed;
    double acceleration = Double.POSITIVE_INFINITY;
    int team;
    boolean pinned;
    double wantX;
    double wantY;

    /** Its number in the order of adding, which spreads periodic work over the steps and breaks ties. */
    int serial;

    /** Like its place and size, as the crowd last saw or left its body. */
    double radius;

    // Its last move.
    double velocityX;
    double velocityY;

    // The move that it last chose, the step in which it began to cruise on that or else 0, and how many steps it has
    // just cruised for.
    double chosenX;
    double chosenY;
    long cruisingSince;

    /** Whether it gets on well behind others that go its way, who shield it, so that it can think less often. */
    boolean isCalm;

    int cruised;

    // By how much it departs from its wish, to miss those that it would meet.
    double swerveX;
    double swerveY;

    /** The tangent of the angle by which it keeps to one side, because a stream is coming against it. */
    double veer;

    /** How wide it takes bends. It grows while others hold it up. */
    double lane;

    // The place that it goes back to while it stands.
    double homeX;
    double homeY;

    // How others ask it to make room while it stands.
    double pushX;
    double pushY;

    /** The time that it has lost, in which 1 is all its patience. See {@link Progress}. */
    double stall;

    boolean isSqueezing;

    // The last place at which it was a radius from the one before, and the steps since then.
    double markX;
    double markY;
    int sinceMark;

    /**
     * Whether it has had trouble at a bend or a wall, and so keeps exactly to its line, as a gap of its own width
     * demands.
     */
    boolean isThreading;

    /** Whether it was under way, and has yet to lose that speed. */
    boolean isCoasting;

    /** Whether it stands on another and is getting off. */
    boolean isParting;

    /** Whether it must look round although it stands, because it may lie on another. */
    boolean isAwake;

    /** Whether the level stopped its last move, or the game has moved it. */
    boolean isBumped;

    // The direction of the line that it is on, or was last.
    double headingX;
    double headingY;

    // The rest is worked out anew in each step, or only saves time.

    // The move that it would make alone, and the length of its line.
    double wishX;
    double wishY;
    double distance;

    /** The most that it moves in this step. */
    double speedLimit;

    private final @Nullable BodySet bodies;

    Agent(Body body, @Nullable BodySet bodies) {
        this.body = body;
        this.bodies = bodies;
    }

    @Override
    protected boolean isBlockedBy(Object other) {
        if (other instanceof Agent) {
            return ((Agent) other).isFixed() || ((Agent) other).team != team;
        }
        BodyResponse response = bodies == null ? BodyResponse.IGNORE : bodies.between(body, (Body) other);
        return response == BodyResponse.BLOCK || (response == BodyResponse.PUSH && journey.avoidsPushing);
    }

    /** Takes note of what the game has done to its body since the last step. */
    void locate() {
        if (cruisingSince != 0) {
            settleHere();
        }
        boolean isResized = halfWidth != 0.5 * body.width() || halfHeight != 0.5 * body.height();
        if (isResized || x != body.centerX() || y != body.centerY()) {
            halfWidth = 0.5 * body.width();
            halfHeight = 0.5 * body.height();
            radius = Math.min(halfWidth, halfHeight);
            displace();
            if (isResized) {
                journey.resume();
            }
        }
    }

    /** Follows a move of its body that was not the crowd's own. */
    void displace() {
        x = body.centerX();
        y = body.centerY();
        settleHere();
        isAwake = true;
        isBumped = true;
        swerveX = 0;
        swerveY = 0;
        journey.isCruising = false;
        if (journey.isOver) {
            journey.resume();
        }
    }

    void push(double dx, double dy) {
        pushX += dx;
        pushY += dy;
    }

    void clearPush() {
        pushX = 0;
        pushY = 0;
    }

    /**
     * Takes where it is for the place that it stands on, although it stopped elsewhere, unless that is out of range.
     */
    void adoptPlace() {
        settleHere();
        boolean wasInRange = journey.place != null && journey.place.range > 2 * radius && journey.endGap == 0;
        if (journey.isOver && wasInRange && gapAt(x, y) > 0) {
            journey.resume();
        } else if (journey.isOver) {
            journey.remaining = Math.max(0, gapAt(x, y) - journey.endGap + journey.remaining);
            noteEnd(x, y);
        }
    }

    /** By how much its last move shortened the line that it is on. */
    double lastAdvance() {
        double along = velocityX * headingX + velocityY * headingY;
        double across = velocityX * headingY - velocityY * headingX;
        return distance > 64 * topSpeed || hasWant() ? along : distance - Scalars.length(distance - along, across);
    }

    void settleHere() {
        homeX = x;
        homeY = y;
    }

    /** Ends its journey where it is. */
    void stop() {
        journey.isOver = true;
        journey.need = Journey.Need.NOTHING;
        journey.waypoint = Waypoints.NONE;
        journey.legCost = 1;
        journey.setbacks = 0;
        journey.isCruising = false;
        settleHere();
        noteEnd(x, y);
        stall = 0;
        sinceMark = 0;
        isCoasting &= journey.endGap > Place.ROUNDING || journey.place == null || !journey.place.isPoint;
        isSqueezing = false;
        isThreading = false;
        isAwake = true;
    }

    void noteEnd(double endX, double endY) {
        journey.endX = endX;
        journey.endY = endY;
        journey.endGap = gapAt(endX, endY);
    }

    /** Sets out again or asks for a new route, if its place has moved too far from where its way ends. */
    void noticeMoveOfPlace() {
        double drift = gapAt(journey.endX, journey.endY) - journey.endGap;
        if (journey.isOver) {
            if (drift > (journey.endGap > Place.ROUNDING || journey.isSurrounded ? radius : 0)) {
                journey.inset = 0;
                journey.resume();
            }
        } else if (journey.waypoint != Waypoints.NONE && drift > Math.max(2 * radius, journey.remaining / 4)) {
            journey.setbacks = 0;
            journey.need = Journey.Need.ROUTE;
        }
    }

    /** A point close to the last, as under a cursor, is taken for that one moved, so that a group at rest stays so. */
    void setGoal(@Nullable Destination goal) {
        Destination old = journey.goal;
        if (old == null || goal == null) {
            journey.begin(goal);
        } else if (old.isPointNear(goal, radius)) {
            journey.goal = goal;
            journey.place = goal.places[0];
            noticeMoveOfPlace();
        } else if (!old.isSameAs(goal)) {
            journey.begin(goal);
        }
    }

    /** How far from its place it would be with its centre at a point. */
    double gapAt(double centerX, double centerY) {
        return journey.place == null ? 0 : journey.place.gap(this, centerX, centerY);
    }

    /** Only once it has had a goal. */
    Ground ground() {
        return Objects.requireNonNull(journey.ground);
    }

    /** Whether the crowd never moves it. */
    boolean isFixed() {
        return pinned || topSpeed == 0;
    }

    boolean hasWant() {
        return wantX != 0 || wantY != 0;
    }

    /** Whether it has nowhere to go, though it may still make room and go back. */
    boolean isStanding() {
        return isFixed() || !(journey.isUnderWay() || hasWant());
    }

    /** Whether it is in one place for long enough that other teams should go round it. */
    boolean staysPut() {
        return isStanding() || (hasWant() && (stall >= 1 || Math.abs(wantX) + Math.abs(wantY) < DRIFT * topSpeed));
    }

    static boolean isDueToThink(int tick) {
        return (tick & (THINK_INTERVAL - 1)) == 0;
    }

    /** Whether one that is cruising must think in this step. */
    static boolean isDueToThink(int tick, boolean isCalm) {
        return (tick & ((isCalm ? CALM_INTERVAL : THINK_INTERVAL) - 1)) == 0;
    }

    /** Whether it has been given a goal while at rest, and the planner has yet to get to it. */
    boolean isAwaitingFirstRoute() {
        return journey.need == Journey.Need.ROUTE && velocityX == 0 && velocityY == 0 && isTravelling();
    }

    /** Whether it is on its way to its goal, with no want that comes first. */
    boolean isTravelling() {
        return journey.isUnderWay() && !isFixed() && !hasWant();
    }

    /** Whether it is as near to a point as a body can be placed. */
    boolean isAt(double pointX, double pointY) {
        return Math.abs(pointX - x) < 1.0 / 65_536 && Math.abs(pointY - y) < 1.0 / 65_536;
    }

    /** Turns its wish by the angle with this cosine and sine. */
    void turnWish(double cosine, double sine) {
        double turnedX = wishX * cosine - wishY * sine;
        wishY = wishY * cosine + wishX * sine;
        wishX = turnedX;
    }

    boolean isAtHome() {
        return x == homeX && y == homeY;
    }

    /** In steps: what a {@link #stall} of 1 stands for. */
    double patience() {
        double walk = PATIENCE_WIDTHS * 2 * radius;
        double speed = Math.min(topSpeed, Math.sqrt(walk * acceleration));
        return Math.max(MIN_PATIENCE_STEPS, walk / speed) + Math.max(speed, pace()) / acceleration;
    }

    /** The speed that it could soon have. Judged by a top speed that is far off, it would always seem held up. */
    double pace() {
        double soon = RUN_UP_STEPS * acceleration;
        return soon >= topSpeed ? topSpeed : Math.min(topSpeed, Scalars.length(velocityX, velocityY) + soon);
    }

    /** Wishes to go straight to a point, and brakes if it is to stop a length beyond that. */
    void aimAt(double aimX, double aimY, double lengthBeyond) {
        distance = Scalars.length(aimX - x, aimY - y);
        double speed = pace();
        if (acceleration < topSpeed) {
            // The speed from which steps that each lose the acceleration add up to the way that is left.
            double left = distance + lengthBeyond;
            speed = Math.min(speed, Math.sqrt((0.25 * acceleration + 2 * left) * acceleration) - 0.5 * acceleration);
            speed = Math.max(speed, Math.min(left, acceleration));
        }
        double scale = distance == 0 ? 0 : 1 / distance;
        headingX = (aimX - x) * scale;
        headingY = (aimY - y) * scale;
        wishX = distance <= speed ? aimX - x : headingX * speed;
        wishY = distance <= speed ? aimY - y : headingY * speed;
    }

    /** The least distance between the centres of two that keep to the limit on overlap. */
    static double leastDistance(double radius, double otherRadius, double overlap) {
        return radius + otherRadius - 2 * overlap * (radius < otherRadius ? radius : otherRadius);
    }

    void copyFrom(Agent saved) {
        body.copyFrom(saved.body);
        journey.copyFrom(saved.journey);
        topSpeed = saved.topSpeed;
        acceleration = saved.acceleration;
        team = saved.team;
        pinned = saved.pinned;
        wantX = saved.wantX;
        wantY = saved.wantY;
        serial = saved.serial;
        x = saved.x;
        y = saved.y;
        halfWidth = saved.halfWidth;
        halfHeight = saved.halfHeight;
        radius = saved.radius;
        velocityX = saved.velocityX;
        velocityY = saved.velocityY;
        swerveX = saved.swerveX;
        swerveY = saved.swerveY;
        lane = saved.lane;
        veer = saved.veer;
        chosenX = saved.chosenX;
        chosenY = saved.chosenY;
        cruisingSince = saved.cruisingSince;
        isCalm = saved.isCalm;
        isCoasting = saved.isCoasting;
        headingX = saved.headingX;
        headingY = saved.headingY;
        isParting = saved.isParting;
        homeX = saved.homeX;
        homeY = saved.homeY;
        pushX = saved.pushX;
        pushY = saved.pushY;
        stall = saved.stall;
        markX = saved.markX;
        markY = saved.markY;
        sinceMark = saved.sinceMark;
        isThreading = saved.isThreading;
        isSqueezing = saved.isSqueezing;
        isAwake = saved.isAwake;
        isBumped = saved.isBumped;
    }
}
