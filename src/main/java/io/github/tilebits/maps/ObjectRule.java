package io.github.tilebits.maps;

/** Picks objects. */
public interface ObjectRule {
    /** Whether an object is picked. */
    boolean test(MapObject object);
}
