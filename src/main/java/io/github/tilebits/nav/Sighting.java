package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.terrain.BitmapMask;
import org.jspecify.annotations.Nullable;

/** A body or a platform as a character last saw it. Lengths are pixels. */
final strictfp class Sighting {
    /** What has not moved for so many frames stands still. */
    static final int STILL_FRAMES = 8;

    private static final int HOP_FRAMES = 30;

    /** Null while this is spare. */
    @Nullable
    Object thing;

    // The box in which it is solid.
    double left;
    double top;
    double width;
    double height;

    /** What it does to the character: never a push, since routes leave all things where they are. */
    BodyResponse response = BodyResponse.IGNORE;

    /** Whether routes reckon with it. */
    boolean counts;

    /** For how many more of its moves it counts because it has stopped the character. */
    int movesInTheWay;

    int framesAtRest;

    // Its last frame's move, and the longest that it has been seen to make.
    double speedX;
    double speedY;
    double topSpeed;

    /** The most that its move has changed from one frame to the next. That tells little until it has set off once. */
    private double topChange;

    private boolean hasSetOff;

    // How often it has been seen to come and set off again, and the fewest frames that it rested in between.
    private int calls;
    private int shortestRest;

    private double exactX;
    private double exactY;
    private @Nullable BitmapMask shape;
    private long revision;

    /** Starts on another thing, which is taken to have been at rest for some frames. */
    void begin(Object newThing, double x, double y, int frames) {
        thing = newThing;
        exactX = x;
        exactY = y;
        framesAtRest = frames;
        counts = false;
        movesInTheWay = 0;
        speedX = 0;
        speedY = 0;
        topSpeed = 0;
        topChange = 0;
        hasSetOff = false;
        calls = 0;
    }

    void see(Body body, BodyResponse newResponse) {
        response = newResponse;
        shape = null;
        revision = 0;
        noteMove(body.x(), body.y());
        setBox(body.x(), body.y(), body.width(), body.height());
    }

    void see(Platform platform) {
        BitmapMask mask = platform.shape();
        response = BodyResponse.BLOCK;
        shape = mask;
        revision = mask.revision();
        noteMove(platform.x(), platform.y());
        setBox(platform.pixelX() + mask.minX(), platform.pixelY() + mask.minY(), mask.width(), mask.height());
    }

    /** Has it count for long enough to take a run-up and hop over it, though it moves. */
    void markInTheWay() {
        movesInTheWay = HOP_FRAMES;
    }

    /** How much speed it may gain in a frame, by what has been seen of it. */
    double acceleration() {
        return hasSetOff ? topChange : Double.POSITIVE_INFINITY;
    }

    /** For how many more frames it will rest at least, if so many calls are enough to know its habits. */
    int restLeft(int callsInRound) {
        return calls >= callsInRound && framesAtRest > 0 ? shortestRest - framesAtRest : 0;
    }

    boolean isStill() {
        return framesAtRest >= STILL_FRAMES;
    }

    /** Whether it overlaps or touches a box. */
    boolean meets(double x, double y, double boxWidth, double boxHeight) {
        return x <= left + width && x + boxWidth >= left && y <= top + height && y + boxHeight >= top;
    }

    /** Whether both count, and routes would be the same with either. A mask with equal pixels has its own revisions. */
    @SuppressWarnings("ReferenceEquality")
    boolean countsLike(Sighting other) {
        boolean isSameThing = thing == other.thing && response == other.response;
        boolean isSameBox = left == other.left && top == other.top && width == other.width && height == other.height;
        return counts && other.counts && isSameThing && isSameBox && shape == other.shape && revision == other.revision;
    }

    void copyFrom(Sighting saved) {
        thing = saved.thing;
        setBox(saved.left, saved.top, saved.width, saved.height);
        response = saved.response;
        counts = saved.counts;
        movesInTheWay = saved.movesInTheWay;
        framesAtRest = saved.framesAtRest;
        speedX = saved.speedX;
        speedY = saved.speedY;
        topSpeed = saved.topSpeed;
        topChange = saved.topChange;
        hasSetOff = saved.hasSetOff;
        calls = saved.calls;
        shortestRest = saved.shortestRest;
        exactX = saved.exactX;
        exactY = saved.exactY;
        shape = saved.shape;
        revision = saved.revision;
    }

    private void noteMove(double x, double y) {
        double lastSpeedX = speedX;
        double lastSpeedY = speedY;
        speedX = x - exactX;
        speedY = y - exactY;
        exactX = x;
        exactY = y;
        boolean hasMoved = speedX != 0 || speedY != 0;
        // Its speed before the first look is not known.
        if (framesAtRest > 0 || topSpeed > 0) {
            topChange = Math.max(topChange, Scalars.length(speedX - lastSpeedX, speedY - lastSpeedY));
            boolean setsOff = hasMoved && speedX * lastSpeedX + speedY * lastSpeedY <= 0;
            hasSetOff |= setsOff;
            if (setsOff && topSpeed > 0) {
                shortestRest = calls == 0 ? framesAtRest : Math.min(shortestRest, framesAtRest);
                calls = Math.min(calls, Integer.MAX_VALUE - 1) + 1;
            }
        }
        topSpeed = Math.max(topSpeed, Scalars.length(speedX, speedY));
        framesAtRest = hasMoved ? 0 : Math.min(framesAtRest, Integer.MAX_VALUE - 1) + 1;
        movesInTheWay -= hasMoved && movesInTheWay > 0 ? 1 : 0;
    }

    private void setBox(double x, double y, double boxWidth, double boxHeight) {
        left = x;
        top = y;
        width = boxWidth;
        height = boxHeight;
    }
}
