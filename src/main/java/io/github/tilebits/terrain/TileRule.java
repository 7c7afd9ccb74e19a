package io.github.tilebits.terrain;

/** Picks tiles by their id. */
public interface TileRule {
    /** Whether tiles with this id are picked. The answer must depend on the id alone. */
    boolean test(int id);
}
