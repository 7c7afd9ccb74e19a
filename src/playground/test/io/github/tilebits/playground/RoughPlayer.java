package io.github.tilebits.playground;

import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Plays as an impatient person does. Keys are held, tapped and mashed, while the other hand clicks and drags, often too
 * quickly for a tick to see. Restarts come in the middle of it all.
 */
public final class RoughPlayer<S extends Scene> extends Player {
    private static final int TICKS_PER_RESTART = 2500;

    public final Random random;

    private final Supplier<S> newScene;
    private final String[] keys;
    private S scene;
    private int[] sliderValues;
    private Supplier<double[]> aim = this::anywhere;
    private int ticksPerPress = 25;
    private String mashed = "";
    private int mashesLeft;

    /** A key that is listed twice is used twice as often. */
    public RoughPlayer(Supplier<S> newScene, int seed, String keys) {
        this(newScene, newScene.get(), seed, keys);
    }

    private RoughPlayer(Supplier<S> newScene, S scene, int seed, String keys) {
        super(scene);
        this.newScene = newScene;
        this.scene = scene;
        this.keys = keys.split(" ");
        // The first numbers from neighbouring seeds are nearly the same.
        random = new Random(new Random(seed).nextLong());
        sliding(0);
    }

    /** The scene since the last restart. */
    public S scene() {
        return scene;
    }

    /** Starts the slider at the first value, and throws it to the others now and then. */
    public void sliding(int... values) {
        sliderValues = values;
        input.setSlider(values[0]);
    }

    /** Presses the pointer about once in so many ticks, at the x and y given. */
    public void aiming(int ticks, Supplier<double[]> places) {
        ticksPerPress = ticks;
        aim = places;
    }

    /** Plays, and checks the scene after each tick. Lets go of everything at the end. */
    public void play(int ticks, Consumer<S> check) {
        for (int tick = 0; tick < ticks; tick++) {
            useKeys();
            usePointer();
            if (oneIn(300)) {
                input.setSlider(sliderValues[random.nextInt(sliderValues.length)]);
            }
            if (oneIn(TICKS_PER_RESTART)) {
                scene = newScene.get();
                input.restartWith(scene);
            }
            pass(1);
            check.accept(scene);
        }
        input.releaseAll();
    }

    private void useKeys() {
        String key = keys[random.nextInt(keys.length)];
        if (oneIn(8)) {
            input.setKey(key, !input.isDown(key));
        } else if (oneIn(30)) {
            tap(key);
        } else if (oneIn(150)) {
            mashed = key;
            mashesLeft = 4 + random.nextInt(10);
        }
        if (mashesLeft > 0 && oneIn(4)) {
            mashesLeft--;
            tap(mashed);
        }
    }

    private void tap(String key) {
        input.setKey(key, false);
        input.setKey(key, true);
        input.setKey(key, false);
    }

    private void usePointer() {
        if (!pointer.isDown() && oneIn(ticksPerPress)) {
            double[] place = aim.get();
            pointer.moveTo(place[0], place[1]);
            pointer.setDown(true);
            pointer.setDown(!oneIn(3));
        }
        if (pointer.isDown()) {
            double sweep = oneIn(4) ? 150 : 12;
            pointer.moveTo(pointer.x() + sweep * random.nextGaussian(), pointer.y() + sweep * random.nextGaussian());
            if (oneIn(40)) {
                pointer.hide();
            }
            pointer.setDown(!oneIn(5));
        }
    }

    private double[] anywhere() {
        return new double[] {random.nextInt(Painter.WIDTH), random.nextInt(Painter.HEIGHT)};
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }
}
