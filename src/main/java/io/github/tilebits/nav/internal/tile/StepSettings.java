package io.github.tilebits.nav.internal.tile;

import org.jspecify.annotations.Nullable;

/** What the public {@code StepRules} holds. It is immutable. */
public final class StepSettings {
    /** The game's cost of a tile id. */
    public interface Costs {
        int of(int id);
    }

    /** One link, and through it all that were added before it. */
    public static final class Link {
        final int fromX;
        final int fromY;
        final int toX;
        final int toY;
        final int cost;
        final @Nullable Link previous;

        public Link(int fromX, int fromY, int toX, int toY, int cost, @Nullable Link previous) {
            this.fromX = fromX;
            this.fromY = fromY;
            this.toX = toX;
            this.toY = toY;
            this.cost = cost;
            this.previous = previous;
        }
    }

    public final boolean diagonals;

    /** Null if every tile costs 1. */
    public final @Nullable Costs costs;

    public final int bodyTiles;
    public final @Nullable Link lastLink;

    public StepSettings(boolean diagonals, @Nullable Costs costs, int bodyTiles, @Nullable Link lastLink) {
        this.diagonals = diagonals;
        this.costs = costs;
        this.bodyTiles = bodyTiles;
        this.lastLink = lastLink;
    }
}
