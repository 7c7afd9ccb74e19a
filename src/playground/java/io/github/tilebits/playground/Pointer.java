package io.github.tilebits.playground;

/** The mouse, a finger or the keyboard's cursor during one tick, in screen pixels. It is never off the screen. */
public final class Pointer {
    private double x = Painter.WIDTH / 2.0;
    private double y = Painter.HEIGHT / 2.0;
    private double fromX;
    private double fromY;
    private double toX;
    private double toY;
    private double reach = 14;
    private double minX;
    private double maxX = Painter.WIDTH - 1;
    private boolean shown;
    private boolean down;
    private boolean pressed;
    private boolean stroked;

    /** Where it points, or last did. */
    public double x() {
        return x;
    }

    /** See {@link #x}. */
    public double y() {
        return y;
    }

    /** Whether it points at the screen now. A finger that has been lifted does not. */
    public boolean isShown() {
        return shown;
    }

    /** Whether it is held down. */
    public boolean isDown() {
        return down;
    }

    /** Whether it went down since the last tick, at {@link #fromX} and {@link #fromY}. It may be up again. */
    public boolean wasPressed() {
        return pressed;
    }

    /** Whether it was pressed, or dragged on the screen, since the last tick: in a line from "from" to "to". */
    public boolean hasStroke() {
        return stroked;
    }

    /** The start of this tick's stroke. */
    public double fromX() {
        return fromX;
    }

    /** See {@link #fromX}. */
    public double fromY() {
        return fromY;
    }

    /** The end of this tick's stroke. */
    public double toX() {
        return toX;
    }

    /** See {@link #toX}. */
    public double toY() {
        return toY;
    }

    /** How near a thing counts as on it. A finger on a small screen needs more than a mouse. */
    public double reach() {
        return reach;
    }

    /** See {@link #reach}. */
    public void setReach(double pixels) {
        reach = pixels;
    }

    /** Keeps it between two x from now on, for a phone that shows only that part of the screen. */
    public void keepBetween(double left, double right) {
        minX = Math.max(0, left);
        maxX = Math.min(right, Painter.WIDTH) - 1;
        x = Math.max(minX, Math.min(x, maxX));
    }

    /** Points at the nearest place on the screen. */
    public void moveTo(double newX, double newY) {
        x = Math.max(minX, Math.min(newX, maxX));
        y = Math.max(0, Math.min(newY, Painter.HEIGHT - 1));
        if (down) {
            if (!shown && !stroked) {
                fromX = x;
                fromY = y;
            }
            toX = x;
            toY = y;
            stroked = true;
        }
        shown = true;
    }

    /** Leaves the screen. A drag that comes back starts a new stroke there. */
    public void hide() {
        shown = false;
    }

    /** Presses or releases it where it is. */
    public void setDown(boolean nowDown) {
        if (nowDown && !down) {
            fromX = x;
            fromY = y;
            toX = x;
            toY = y;
            pressed = true;
            stroked = true;
            shown = true;
        }
        down = nowDown;
    }

    void endTick() {
        pressed = false;
        stroked = false;
        fromX = toX;
        fromY = toY;
    }
}
