package io.github.tilebits.playground;

/** The logic of one small game. It draws nothing: that is the job of its {@link View}. */
public interface Scene {
    /** Does slow work ahead, while the page says that it is loading. The game is the same without, but may stutter. */
    default void prepare() {}

    /** Advances the game by one tick of 1/60 second. */
    void update(Input input);

    /** A short line for the player on the present state. */
    String status();

    /** A few words to show over the game, such as what to try next. Empty for none. */
    default String hint() {
        return "";
    }

    /** The number beside the entry of the legend that has this name. */
    default int count(String name) {
        return 0;
    }

    /** Whether the switch that this key flips is on. */
    boolean isOn(String key);

    /** How many pixels a tap of a key moves the pointer. */
    int pointerStep();

    /** Whether a drag now spans a box, and so goes on along the edge when the pointer leaves the screen. */
    default boolean dragsBox() {
        return false;
    }

    /** Whether the arrow keys steer a hero. If not, they move the pointer. */
    boolean hasHero();
}
