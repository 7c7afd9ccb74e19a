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
        topSpeed = 0;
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
        exactX = saved.exactX;
        exactY = saved.exactY;
        shape = saved.shape;
        revision = saved.revision;
    }

    private void noteMove(double x, double y) {
        speedX = x - exactX;
        speedY = y - exactY;
        exactX = x;
        exactY = y;
        boolean hasMoved = speedX != 0 || speedY != 0;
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
