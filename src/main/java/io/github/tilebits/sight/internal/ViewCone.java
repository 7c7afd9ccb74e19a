package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;

/** The directions within an angle around a facing, edges included. */
public final strictfp class ViewCone {
    /** In radians. It keeps an offset that lies on the edge, such as (1, 1) at 45 degrees, from being rounded out. */
    private static final double EDGE_ALLOWANCE = 1e-12;

    /** The length of the vectors that stand for its edges. */
    private static final double EDGE_LENGTH = 1 << 30;

    private double forwardX;
    private double forwardY;
    private double sinOfHalf;
    private double cosOfHalf;

    public void set(double facingX, double facingY, double coneDegrees) {
        Require.direction("facingX", facingX, "facingY", facingY);
        Require.within("coneDegrees", coneDegrees, 0, 360);
        double longer = Math.max(Math.abs(facingX), Math.abs(facingY));
        forwardX = facingX / longer;
        forwardY = facingY / longer;
        sinOfHalf = Angles.sin(coneDegrees / 2);
        cosOfHalf = Angles.cos(coneDegrees / 2);
    }

    /** With {@link #edgeY}, a whole vector along the first edge for a side of -1, or the last for 1. */
    public long edgeX(int side) {
        return toEdgeLength((forwardX * cosOfHalf) - (side * forwardY * sinOfHalf));
    }

    public long edgeY(int side) {
        return toEdgeLength((forwardY * cosOfHalf) + (side * forwardX * sinOfHalf));
    }

    private long toEdgeLength(double part) {
        return Doubles.round(part * EDGE_LENGTH / Scalars.length(forwardX, forwardY));
    }

    public boolean contains(double offsetX, double offsetY) {
        double ahead = forwardX * offsetX + forwardY * offsetY;
        double aside = Math.abs(forwardX * offsetY - forwardY * offsetX);
        // The sine of the angle from the offset out to the edge. It is also 0 straight behind a cone of no width.
        double margin = sinOfHalf * ahead - cosOfHalf * aside;
        return margin >= -EDGE_ALLOWANCE * (Math.abs(ahead) + aside) && (ahead >= 0 || cosOfHalf < 0.5);
    }
}
