package io.github.tilebits.bench.crowds;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;

/**
 * The discs as frictionless circles of dyn4j that head straight for their goals, as it finds no ways. One unit is one
 * tile. Its continuous detection is off, which makes it faster, and is safe at this speed.
 */
final class Dyn4jPlaza extends Plaza {
    private final World<Body> world = new World<>();
    private final List<Body> discs = new ArrayList<>();
    private final double[] goalsX = new double[count];
    private final double[] goalsY = new double[count];

    Dyn4jPlaza(int count) {
        super(count);
        world.setGravity(0, 0);
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        world.getSettings().setAtRestDetectionEnabled(false);
        int side = grid.width();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                if (grid.isSolid(x, y)) {
                    addWall(x, y, 1, 1);
                }
            }
        }
        addWall(0, -1, side, 1);
        addWall(0, side, side, 1);
        addWall(-1, 0, 1, side);
        addWall(side, 0, 1, side);
    }

    @Override
    void add(double x, double y) {
        Body disc = new Body();
        disc.addFixture(Geometry.createCircle(WIDTH / 2 / TILE)).setFriction(0);
        disc.setMass(MassType.FIXED_ANGULAR_VELOCITY);
        disc.translate(x / TILE, y / TILE);
        world.addBody(disc);
        discs.add(disc);
    }

    @Override
    double x(int disc) {
        return discs.get(disc).getTransform().getTranslationX() * TILE;
    }

    @Override
    double y(int disc) {
        return discs.get(disc).getTransform().getTranslationY() * TILE;
    }

    @Override
    void send(int disc, double goalX, double goalY) {
        goalsX[disc] = goalX;
        goalsY[disc] = goalY;
    }

    @Override
    void moveAll() {
        double scale = 1 / (TILE * world.getSettings().getStepFrequency());
        for (int disc = 0; disc < count; disc++) {
            double dx = goalsX[disc] - x(disc);
            double dy = goalsY[disc] - y(disc);
            double share = SPEED / Math.max(SPEED, Math.sqrt(dx * dx + dy * dy));
            discs.get(disc).setLinearVelocity(dx * share * scale, dy * share * scale);
        }
        world.step(1);
    }

    private void addWall(double x, double y, double width, double height) {
        Body wall = new Body();
        wall.addFixture(Geometry.createRectangle(width, height)).setFriction(0);
        wall.setMass(MassType.INFINITE);
        wall.translate(x + width / 2, y + height / 2);
        world.addBody(wall);
    }
}
