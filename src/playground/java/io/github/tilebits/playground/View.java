package io.github.tilebits.playground;

/** The drawing of one {@link Scene}. */
public interface View {
    /** Draws the whole screen, and changes nothing in the scene. */
    void draw(Painter painter);
}
