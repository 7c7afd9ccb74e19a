package io.github.tilebits.playground;

import java.util.HashSet;
import java.util.Set;

/**
 * The keys, pointer and slider during one tick. Keys are named as in the browser's {@code KeyboardEvent.code}, such as
 * "ArrowLeft", "KeyC" and "Space", and the page's buttons press them too. Scenes read it; the page and the tests write
 * it.
 */
public final class Input {
    private static final int TICKS_BEFORE_REPEAT = 14;
    private static final int TICKS_BETWEEN_REPEATS = 3;

    private final Set<String> held = new HashSet<>();
    private final Set<String> pressed = new HashSet<>();
    private final Pointer pointer = new Pointer();
    private Scene scene;
    private int slider;
    private int ticksSinceAim;

    /** The input of the given scene. */
    public Input(Scene scene) {
        this.scene = scene;
    }

    /** Goes on with a new scene. Keys that are held stay so, but a drag belongs to the old scene and ends. */
    public void restartWith(Scene newScene) {
        scene = newScene;
        pressed.clear();
        pointer.setDown(false);
        pointer.endTick();
    }

    /** Plays one tick of the scene, and forgets the presses that it has seen. */
    public void playTick() {
        int wait = ++ticksSinceAim - TICKS_BEFORE_REPEAT;
        if (wait >= 0 && wait % TICKS_BETWEEN_REPEATS == 0) {
            held.forEach(this::aim);
        }
        scene.update(this);
        pressed.clear();
        pointer.endTick();
    }

    /** Whether the key is held. A tap between two ticks counts as held for one tick, so that none is lost. */
    public boolean isDown(String code) {
        return held.contains(code) || pressed.contains(code);
    }

    /** Whether the key went down since the last tick. */
    public boolean wasPressed(String code) {
        return pressed.contains(code);
    }

    /** -1 for left, 1 for right or else 0, by the arrows or WASD. */
    public int steeringX() {
        return either("ArrowRight", "KeyD") - either("ArrowLeft", "KeyA");
    }

    /** -1 for up, 1 for down or else 0. */
    public int steeringY() {
        return either("ArrowDown", "KeyS") - either("ArrowUp", "KeyW");
    }

    /** The pointer, which IJKL move too, and Enter presses. */
    public Pointer pointer() {
        return pointer;
    }

    /** The value of the scene's slider. */
    public int slider() {
        return slider;
    }

    /** Moves the slider. */
    public void setSlider(int value) {
        slider = value;
    }

    /** Presses or releases a key. Pressing a key that is held, as auto-repeat does, changes nothing. */
    public void setKey(String code, boolean down) {
        boolean changed = down ? held.add(code) : held.remove(code);
        if (changed && code.endsWith("Enter")) {
            pointer.setDown(down);
        }
        if (changed && down) {
            pressed.add(code);
            if (aim(code)) {
                ticksSinceAim = 0;
            }
        }
    }

    /** Lets go of every key and the pointer, for when their release would go unseen. */
    public void releaseAll() {
        held.clear();
        pointer.setDown(false);
    }

    private int either(String arrow, String letter) {
        return isDown(arrow) || isDown(letter) ? 1 : 0;
    }

    /** Moves the pointer by a step, if the key is one that does. */
    private boolean aim(String code) {
        int dx = aims(code, "KeyL", "ArrowRight") - aims(code, "KeyJ", "ArrowLeft");
        int dy = aims(code, "KeyK", "ArrowDown") - aims(code, "KeyI", "ArrowUp");
        if (dx == 0 && dy == 0) {
            return false;
        }
        pointer.moveTo(pointer.x() + dx * scene.pointerStep(), pointer.y() + dy * scene.pointerStep());
        return true;
    }

    private int aims(String code, String letter, String arrow) {
        return code.equals(letter) || (code.equals(arrow) && !scene.hasHero()) ? 1 : 0;
    }
}
