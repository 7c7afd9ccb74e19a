package io.github.tilebits;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.nav.TileNavigator;
import io.github.tilebits.nav.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Top-down bodies that walk the routes of several kinds of navigator. No navigator is ever saved. */
final class GameWalkers implements GamePart {
    private final PointProbeCollider collider;
    private final List<Navigator> navigators;
    private final Route route = new Route();
    private final List<Body> bodies = new ArrayList<>();
    private final List<Walker> walkers = new ArrayList<>();

    GameWalkers(GameLevel level, Random random) {
        collider = level.topDown();
        navigators = List.of(
                new ShortestPathNavigator(level.solid),
                ShortestPathNavigator.forBox(level.solid, 8, 8),
                ShortestPathNavigator.forCircle(level.solid, 6),
                new TileNavigator(level.tiles, StepRules.eightWay()));
        for (int i = 0; i < navigators.size(); i++) {
            bodies.add(Body.centeredAt(GameLevel.anyX(random), GameLevel.anyY(random), 8, 8));
            walkers.add(new Walker());
            walkers.get(i).follow(standingAt(bodies.get(i)));
        }
    }

    @Override
    public void play(Random input) {
        for (int i = 0; i < walkers.size(); i++) {
            Body body = bodies.get(i);
            Walker walker = walkers.get(i);
            if (walker.hasArrived() || input.nextInt(30) == 0) {
                Route.Outcome outcome = navigators
                        .get(i)
                        .findRoute(body.centerX(), body.centerY(), GameLevel.anyX(input), GameLevel.anyY(input), route);
                walker.follow(outcome == Route.Outcome.NONE ? standingAt(body) : route);
            }
            walker.advanceFrom(body.centerX(), body.centerY(), input.nextDouble(1, 5));
            collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
        }
    }

    @Override
    public Runnable save() {
        List<Runnable> restorers = new ArrayList<>();
        for (int i = 0; i < walkers.size(); i++) {
            Body body = bodies.get(i);
            Body savedBody = body.copy();
            restorers.add(() -> body.copyFrom(savedBody));
            restorers.add(i % 2 == 0 ? saveForRollback(walkers.get(i)) : saveAsNumbers(walkers.get(i)));
        }
        return () -> restorers.forEach(Runnable::run);
    }

    @Override
    public List<Object> observe() {
        List<Object> seen = new ArrayList<>();
        bodies.forEach(body -> seen.add(GamePart.observe(body)));
        for (Walker walker : walkers) {
            seen.add(List.of(walker.x(), walker.y(), walker.headingX(), walker.headingY()));
            seen.add(List.of(walker.travelled(), walker.remaining(), walker.hasArrived()));
        }
        return seen;
    }

    private Route standingAt(Body body) {
        route.set(new double[] {body.centerX(), body.centerY()}, 1, Route.Outcome.REACHED, 0);
        return route;
    }

    private static Runnable saveForRollback(Walker walker) {
        Walker saved = new Walker();
        saved.copyFrom(walker);
        return () -> walker.copyFrom(saved);
    }

    private static Runnable saveAsNumbers(Walker walker) {
        double[] saved = walker.save();
        return () -> walker.restore(saved);
    }
}
