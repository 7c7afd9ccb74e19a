package io.github.tilebits.sight.internal;

/** The fields behind a {@code RayHit}, which documents them. Only {@link Ray} writes them. */
public final strictfp class HitRecord {
    public double x;
    public double y;
    public double distance;
    public int cellX;
    public int cellY;
    public double normalX;
    public double normalY;
    public boolean startedInside;

    void setPoint(double x, double y, double distance) {
        this.x = x;
        this.y = y;
        this.distance = distance;
    }

    void setCell(int cellX, int cellY) {
        this.cellX = cellX;
        this.cellY = cellY;
    }

    void setSurface(double normalX, double normalY, boolean startedInside) {
        this.normalX = normalX;
        this.normalY = normalY;
        this.startedInside = startedInside;
    }
}
