package io.github.tilebits.playground.defend;

import io.github.tilebits.playground.Pointer;

/** Tells the drag of a box from a click, which may slip a little. */
final class Marquee {
    private double startX;
    private double startY;
    private double endX;
    private double endY;
    private boolean isHeld;
    private boolean isBox;
    private boolean wasClicked;

    /** Call it once a tick. */
    void follow(Pointer pointer) {
        if (pointer.wasPressed()) {
            startX = pointer.fromX();
            startY = pointer.fromY();
            isHeld = true;
            isBox = false;
        }
        endX = pointer.x();
        endY = pointer.y();
        isBox = isHeld && (isBox || Math.hypot(endX - startX, endY - startY) > pointer.reach() / 2);
        wasClicked = isHeld && !isBox && !pointer.isDown();
        isHeld &= pointer.isDown();
    }

    void cancel() {
        isHeld = false;
        isBox = false;
    }

    /** Whether a box is being dragged, or was let go in this tick. */
    boolean isBox() {
        return isBox;
    }

    boolean wasClicked() {
        return wasClicked;
    }

    double x() {
        return Math.min(startX, endX);
    }

    double y() {
        return Math.min(startY, endY);
    }

    double width() {
        return Math.abs(endX - startX);
    }

    double height() {
        return Math.abs(endY - startY);
    }
}
