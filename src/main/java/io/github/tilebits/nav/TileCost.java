package io.github.tilebits.nav;

/** Says how dear the tiles with each id are to walk on. */
public interface TileCost {
    /**
     * From 1 to 255. It must depend on the id alone, and is asked only about tiles that are not solid. A query from
     * here to the field or navigator that is asking throws {@link IllegalStateException}.
     */
    int costOf(int id);
}
