package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import org.jspecify.annotations.Nullable;

/** Where a sweep stopped, in pixels of the world. */
public final strictfp class Impact {
    public double x;
    public double y;
    public double normalX;
    public double normalY;
    public double fraction;

    @Nullable
    public PlatformState platform;

    public @Nullable BodyState body;

    public boolean startedInside;

    public void copyFrom(Impact saved) {
        x = saved.x;
        y = saved.y;
        normalX = saved.normalX;
        normalY = saved.normalY;
        fraction = saved.fraction;
        platform = saved.platform;
        body = saved.body;
        startedInside = saved.startedInside;
    }

    void setStartedInside(BodyState buried, double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        x = Fixed16.toPixels(2 * buried.x + buried.width) / 2;
        y = Fixed16.toPixels(2 * buried.y + buried.height) / 2;
        normalX = length == 0 ? 0 : -dx / length;
        normalY = length == 0 ? 0 : -dy / length;
        fraction = 0;
        platform = null;
        body = null;
        startedInside = true;
    }
}
