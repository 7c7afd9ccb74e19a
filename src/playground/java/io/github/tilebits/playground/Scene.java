package io.github.tilebits.playground;

/** The logic of one small game. It draws nothing: that is the job of its {@link View}. */
public interface Scene {
    /** The name on the scene's tab. */
    String title();

    /** A sentence or two on the controls. */
    String hint();

    /** Advances the game by one tick of 1/60 second. */
    void update(Input input);

    /** One short line of plain text on the present state, such as "visible 12 of 75". */
    String status();
}
