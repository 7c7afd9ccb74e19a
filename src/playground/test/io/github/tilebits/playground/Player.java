package io.github.tilebits.playground;

/** Plays a scene as the page would, without a browser. */
public class Player {
    public final Input input;
    public final Pointer pointer;

    /** With the scene's slider at the given value. */
    public Player(Scene scene, int slider) {
        this(scene);
        input.setSlider(slider);
        pass(1);
    }

    Player(Scene scene) {
        input = new Input(scene);
        pointer = input.pointer();
    }

    /** Lets some ticks go by. */
    public void pass(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            input.playTick();
        }
    }

    /** Holds a key for some ticks. */
    public void hold(String key, int ticks) {
        input.setKey(key, true);
        pass(ticks);
        input.setKey(key, false);
    }

    /** Taps a key. */
    public void press(String key) {
        hold(key, 1);
    }

    /** Presses and releases between two ticks, as a quick tap does. */
    public void click(double x, double y) {
        pointer.moveTo(x, y);
        pointer.setDown(true);
        pointer.setDown(false);
        pass(1);
    }

    /** Presses in one tick, and moves and releases before the next. */
    public void drag(double fromX, double fromY, double toX, double toY) {
        pointer.moveTo(fromX, fromY);
        pointer.setDown(true);
        pass(1);
        pointer.moveTo(toX, toY);
        pointer.setDown(false);
        pass(1);
    }
}
