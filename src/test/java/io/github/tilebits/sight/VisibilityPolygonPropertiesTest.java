package io.github.tilebits.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.github.tilebits.support.Seeds;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The outline holds just the points that a {@link RayCaster} sees. */
class VisibilityPolygonPropertiesTest {
    private static final int SEEDS = Seeds.upTo(120);
    private static final double[] CONES = {360, 270, 180, 90, 1, 359};

    private VisibilityPolygon light;
    private RayCaster rays;
    private Path2D shape;
    private String where;
    private double eyeX;
    private double eyeY;
    private double range;
    private double heading;
    private double degrees;
    private int litPoints;

    @Test
    void agreesWithRaysFromAnywhere() {
        for (int seed = 0; seed < SEEDS; seed++) {
            SightScene scene = SightScene.of(seed);
            light = new VisibilityPolygon(scene.terrain());
            rays = new RayCaster(scene.terrain());
            for (int look = 0; look < 12; look++) {
                where = "seed " + seed + ", look " + look;
                look(scene, look % 2 == 0);
                checkVertices(look % 2 == 0);
                checkPoints(scene.random());
            }
        }
        assertThat(litPoints).isGreaterThan(200 * SEEDS);
    }

    private void look(SightScene scene, boolean isCone) {
        Random random = scene.random();
        eyeX = scene.x();
        eyeY = scene.y();
        range = random.nextBoolean() ? random.nextDouble(scene.span()) : 5 * random.nextInt(1, 20);
        degrees = Double.POSITIVE_INFINITY;
        if (isCone) {
            int directionX = random.nextInt(-2, 3);
            int directionY = directionX == 0 ? random.nextInt(2) * 2 - 1 : random.nextInt(-2, 3);
            heading = Math.atan2(directionY, directionX);
            degrees = random.nextBoolean() ? CONES[random.nextInt(CONES.length)] : random.nextDouble(360);
            light.computeCone(eyeX, eyeY, range, directionX, directionY, degrees);
        } else {
            light.compute(eyeX, eyeY, range);
        }
        shape = new Path2D.Double();
        shape.moveTo(eyeX, eyeY);
        for (int i = 0; i <= light.size() && light.size() > 0; i++) {
            shape.lineTo(light.x(i % light.size()), light.y(i % light.size()));
        }
    }

    private void checkVertices(boolean isCone) {
        int size = light.size();
        for (int i = 0; i < size; i++) {
            double x = light.x(i);
            double y = light.y(i);
            double nextX = light.x((i + 1) % size);
            double nextY = light.y((i + 1) % size);
            double beforeX = light.x((i + size - 1) % size);
            double beforeY = light.y((i + size - 1) % size);
            boolean isEye = isCone && i == 0;
            require(!isEye || (x == eyeX && y == eyeY), "the eye comes first");
            require(Math.hypot(x - eyeX, y - eyeY) <= range + 1e-6, "in range");
            require((x - eyeX) * (nextY - eyeY) - (y - eyeY) * (nextX - eyeX) >= -1e-6, "in order of angle");
            double turn = Math.atan2(nextY - y, nextX - x) - Math.atan2(y - beforeY, x - beforeX);
            require(
                    isEye || (Math.abs(Math.sin(turn / 2)) > 1e-8 && (x != nextX || y != nextY)),
                    "a true corner: " + i);
        }
    }

    private void checkPoints(Random random) {
        for (int i = 0; i < 60; i++) {
            checkPoint(eyeX + random.nextDouble(-1, 1) * range, eyeY + random.nextDouble(-1, 1) * range);
        }
        for (int i = 0; i < Math.min(light.size(), 60); i++) {
            int edge = random.nextInt(light.size());
            int next = (edge + 1) % light.size();
            double share = random.nextDouble();
            double x = light.x(edge) + share * (light.x(next) - light.x(edge));
            double y = light.y(edge) + share * (light.y(next) - light.y(edge));
            for (double spread : new double[] {0.02, 0.02, 1}) {
                checkPoint(x + random.nextDouble(-spread, spread), y + random.nextDouble(-spread, spread));
            }
        }
    }

    private void checkPoint(double nearX, double nearY) {
        double x = Math.rint(nearX * 256) / 256;
        double y = Math.rint(nearY * 256) / 256;
        double distance = Math.hypot(x - eyeX, y - eyeY);
        double aside = Math.abs(Math.IEEEremainder(Math.atan2(y - eyeY, x - eyeX) - heading, 2 * Math.PI));
        double pastEdge = Math.toDegrees(aside) - degrees / 2;
        if (Math.abs(pastEdge) < 1e-6 || distance == 0 || Math.abs(distance - range) < 1e-9) {
            return;
        }
        boolean isLit = distance < range && pastEdge < 0 && rays.canSee(eyeX, eyeY, x, y);
        litPoints += isLit ? 1 : 0;
        require(light.contains(x, y) == isLit, "contains agrees");
        boolean isExcused = isLit && (distance > range - 0.5 || isOnALoneRay(x, y));
        if (shape.contains(x, y) != isLit && !isExcused && !isOnOutline(x, y)) {
            fail("%s: (%s, %s) is %s", where, x, y, isLit ? "lit, but outside" : "dark, but inside");
        }
    }

    /** A ray that grazes walls on both sides lights no area. */
    private boolean isOnALoneRay(double x, double y) {
        double stepX = Math.signum(y - eyeY) / 256;
        double stepY = Math.signum(eyeX - x) / 256;
        return !rays.canSee(eyeX, eyeY, x + stepX, y + stepY) && !rays.canSee(eyeX, eyeY, x - stepX, y - stepY);
    }

    private boolean isOnOutline(double x, double y) {
        for (int i = 0; i < light.size(); i++) {
            int next = (i + 1) % light.size();
            if (Line2D.ptSegDist(light.x(i), light.y(i), light.x(next), light.y(next), x, y) < 1e-4) {
                return true;
            }
        }
        return false;
    }

    private void require(boolean holds, String what) {
        if (!holds) {
            fail("%s: not %s", where, what);
        }
    }
}
