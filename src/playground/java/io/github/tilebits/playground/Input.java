package io.github.tilebits.playground;

import java.util.HashSet;
import java.util.Set;

/**
 * The keyboard, mouse and slider during one tick. Keys are named as in the browser's {@code KeyboardEvent.code}, such
 * as "ArrowLeft", "KeyC" and "Space". Scenes read it; the page and the tests write it.
 */
public final class Input {
    private final Set<String> held = new HashSet<>();
    private final Set<String> pressed = new HashSet<>();
    private double mouseX;
    private double mouseY;
    private boolean mouseDown;
    private boolean clicked;
    private int slider;

    /** Whether the key is held. A tap between two ticks counts as held for one tick, so that none is lost. */
    public boolean isDown(String code) {
        return held.contains(code) || pressed.contains(code);
    }

    /** Whether the key went down since the last tick. */
    public boolean wasPressed(String code) {
        return pressed.contains(code);
    }

    /** The pointer's x in screen pixels. It lies outside the screen when a drag has left it. */
    public double mouseX() {
        return mouseX;
    }

    /** The pointer's y in screen pixels. It lies outside the screen when a drag has left it. */
    public double mouseY() {
        return mouseY;
    }

    /** Whether the button is held. A click between two ticks counts as held for one tick. */
    public boolean isMouseDown() {
        return mouseDown || clicked;
    }

    /** Whether the button went down since the last tick. */
    public boolean wasClicked() {
        return clicked;
    }

    /** The value of the scene's slider; see {@link HasSlider}. */
    public int slider() {
        return slider;
    }

    /** Presses or releases a key. Pressing a key that is held, as auto-repeat does, changes nothing. */
    public void setKey(String code, boolean down) {
        if (!down) {
            held.remove(code);
        } else if (held.add(code)) {
            pressed.add(code);
        }
    }

    /** Moves the pointer, in screen pixels. */
    public void setMouse(double x, double y) {
        mouseX = x;
        mouseY = y;
    }

    /** Presses or releases the button. */
    public void setMouseDown(boolean down) {
        clicked |= down && !mouseDown;
        mouseDown = down;
    }

    /** Moves the slider. */
    public void setSlider(int value) {
        slider = value;
    }

    /** Forgets this tick's presses and click. Call it after each {@link Scene#update}. */
    public void endTick() {
        pressed.clear();
        clicked = false;
    }

    /** Lets go of every key and the button, for when their release would go unseen. */
    public void releaseAll() {
        held.clear();
        mouseDown = false;
    }
}
