package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Angles;

/**
 * An immutable 2D affine transform, as a 2x3 matrix. Each method that returns a transform appends a step, which is
 * applied after this one.
 */
final strictfp class AffineTransform {
    static final AffineTransform IDENTITY = new AffineTransform(1, 0, 0, 0, 1, 0);

    private final double xx;
    private final double xy;
    private final double x0;
    private final double yx;
    private final double yy;
    private final double y0;

    private AffineTransform(double xx, double xy, double x0, double yx, double yy, double y0) {
        this.xx = xx;
        this.xy = xy;
        this.x0 = x0;
        this.yx = yx;
        this.yy = yy;
        this.y0 = y0;
    }

    /** From Tiled's isometric units, in which a tile's height measures both of its sides, to pixels. */
    static AffineTransform isometric(double tileWidth, double tileHeight) {
        double across = tileWidth / (2 * tileHeight);
        return new AffineTransform(across, -across, 0, 0.5, 0.5, 0);
    }

    static AffineTransform shear(double xPerY, double yPerX) {
        return new AffineTransform(1, xPerY, 0, yPerX, 1, 0);
    }

    /** The same without its move, so that (0, 0) stays in place. */
    AffineTransform linearPart() {
        return new AffineTransform(xx, xy, 0, yx, yy, 0);
    }

    AffineTransform translate(double dx, double dy) {
        return new AffineTransform(xx, xy, x0 + dx, yx, yy, y0 + dy);
    }

    AffineTransform scale(double byX, double byY) {
        return new AffineTransform(xx * byX, xy * byX, x0 * byX, yx * byY, yy * byY, y0 * byY);
    }

    AffineTransform swapAxes() {
        return new AffineTransform(yx, yy, y0, xx, xy, x0);
    }

    /** Clockwise, with y down. */
    AffineTransform rotate(double degrees) {
        return rotate(Angles.cos(degrees), Angles.sin(degrees));
    }

    AffineTransform rotate(double cos, double sin) {
        return then(new AffineTransform(cos, -sin, 0, sin, cos, 0));
    }

    AffineTransform then(AffineTransform next) {
        return new AffineTransform(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.x(x0, y0),
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                next.y(x0, y0));
    }

    /** All NaN or infinite if this transform is singular. */
    AffineTransform inverse() {
        double determinant = xx * yy - xy * yx;
        return new AffineTransform(
                yy / determinant,
                -xy / determinant,
                (xy * y0 - yy * x0) / determinant,
                -yx / determinant,
                xx / determinant,
                (yx * x0 - xx * y0) / determinant);
    }

    double x(double x, double y) {
        return xx * x + xy * y + x0;
    }

    double y(double x, double y) {
        return yx * x + yy * y + y0;
    }

    /** Transforms points given as x, y pairs, into a new array. */
    double[] apply(double[] points) {
        double[] moved = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            moved[i] = x(points[i], points[i + 1]);
            moved[i + 1] = y(points[i], points[i + 1]);
        }
        return moved;
    }
}
