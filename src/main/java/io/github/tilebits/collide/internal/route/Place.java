package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Scalars;
import org.jspecify.annotations.Nullable;

/** A point that a traveller's centre is to stand on, or a box that its body is to come within a range of. */
public strictfp class Place {
    /** Routes keep to whole pixels round bodies, so they may end this much short of one that they do lead to. */
    public static final double ROUNDING = 1.5;

    public final boolean isPoint;
    public final double range;

    /** The body that a subclass takes the box from, or null if the place stays where it is. */
    public final @Nullable Object followed;

    /** The point in the middle of a box that stays where it is; otherwise null. */
    public final @Nullable Place middle;

    private final double x;
    private final double y;
    private final double halfWidth;
    private final double halfHeight;

    /** A box by its centre if it has a middle or follows a body, and otherwise a point. */
    public Place(
            double x,
            double y,
            double halfWidth,
            double halfHeight,
            double range,
            @Nullable Object followed,
            @Nullable Place middle) {
        this.x = x;
        this.y = y;
        this.halfWidth = halfWidth;
        this.halfHeight = halfHeight;
        this.range = range;
        this.followed = followed;
        this.middle = middle;
        isPoint = followed == null && middle == null;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    protected double halfWidth() {
        return halfWidth;
    }

    protected double halfHeight() {
        return halfHeight;
    }

    /** Half the width of the box in which the centre of a traveller that touches the place lies. */
    public final double touchX(Traveller traveller) {
        return isPoint ? 0 : halfWidth() + traveller.halfWidth;
    }

    public final double touchY(Traveller traveller) {
        return isPoint ? 0 : halfHeight() + traveller.halfHeight;
    }

    /** The nearest coordinate within that box. */
    public final double touchingX(Traveller traveller, double centerX) {
        return Scalars.clamp(centerX, x() - touchX(traveller), x() + touchX(traveller));
    }

    public final double touchingY(Traveller traveller, double centerY) {
        return Scalars.clamp(centerY, y() - touchY(traveller), y() + touchY(traveller));
    }

    /** How much further a traveller with its centre at a point has to go in a straight line; 0 if it is there. */
    public final double gap(Traveller traveller, double centerX, double centerY) {
        return Math.max(0, distance(traveller, centerX, centerY) - range);
    }

    /** The same, were there no range. */
    public final double distance(Traveller traveller, double centerX, double centerY) {
        double dx = Math.max(0, Math.abs(centerX - x()) - touchX(traveller));
        double dy = Math.max(0, Math.abs(centerY - y()) - touchY(traveller));
        return Scalars.length(dx, dy);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof Place)) {
            return false;
        }
        Place place = (Place) other;
        boolean sameBox =
                x == place.x && y == place.y && halfWidth == place.halfWidth && halfHeight == place.halfHeight;
        return sameBox && isPoint == place.isPoint && range == place.range && followed == place.followed;
    }

    @Override
    public final int hashCode() {
        return (int) (x + 31 * y);
    }

    /** A hash of where it is now, which unlike one of {@link #followed} is the same in every run. */
    public final int hashOfPosition() {
        return (int) (Doubles.round(x()) * 92_821 + Doubles.round(y())) & Integer.MAX_VALUE;
    }
}
