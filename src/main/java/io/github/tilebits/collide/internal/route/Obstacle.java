package io.github.tilebits.collide.internal.route;

import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** Something beside the terrain that routes go round, as it was last seen. */
final strictfp class Obstacle extends Proxy<Obstacle> {
    enum Kind {
        /** A disc in the way of all. */
        PINNED,

        /** A disc in the way of other teams. */
        STANDING,

        /** A box, about which each traveller is asked. */
        BODY,

        /** A mask. */
        PLATFORM
    }

    Object source = this;
    Kind kind = Kind.BODY;
    int team;

    // The centre, or for a platform the place of its shape's origin.
    double x;
    double y;

    double halfWidth;
    double halfHeight;

    @Nullable
    Terrain shape;

    long shapeRevision;

    /** The last census that found it. */
    long census;

    // What the traveller of a search has said about it.
    long askedInSearch;
    boolean blocks;

    @Override
    protected Obstacle value() {
        return this;
    }

    void fitBounds() {
        double centerX = shape == null ? x : x + shape.minX() + halfWidth;
        double centerY = shape == null ? y : y + shape.minY() + halfHeight;
        minX = Spans.cellAt(centerX - halfWidth, 1);
        minY = Spans.cellAt(centerY - halfHeight, 1);
        maxX = Spans.lastCell(centerX - halfWidth, 2 * halfWidth, 1);
        maxY = Spans.lastCell(centerY - halfHeight, 2 * halfHeight, 1);
    }

    // The whole pixels that it covers. Right and bottom are just past them.

    int left() {
        return minX;
    }

    int top() {
        return minY;
    }

    int right() {
        return maxX + 1;
    }

    int bottom() {
        return maxY + 1;
    }
}
