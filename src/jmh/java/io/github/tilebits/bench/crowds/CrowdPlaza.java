package io.github.tilebits.bench.crowds;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;

/** The discs as members of a {@link Crowd}, which finds their ways. */
final class CrowdPlaza extends Plaza {
    private final Crowd crowd =
            new Crowd(PointProbeCollider.topDown(grid).stayInBounds(true).build());
    private final CrowdNavigator navigator = new CrowdNavigator(crowd);

    CrowdPlaza(int count) {
        super(count);
    }

    @Override
    void add(double x, double y) {
        crowd.add(Body.centeredAt(x, y, WIDTH, WIDTH), SPEED);
    }

    @Override
    double x(int disc) {
        return crowd.get(disc).body().centerX();
    }

    @Override
    double y(int disc) {
        return crowd.get(disc).body().centerY();
    }

    @Override
    void send(int disc, double goalX, double goalY) {
        crowd.get(disc).setGoal(navigator.to(goalX, goalY));
    }

    @Override
    void moveAll() {
        crowd.step();
    }
}
