package io.github.tilebits.playground.replay;

import io.github.tilebits.sight.FieldOfView;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.sight.HexSight;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.sight.Rope;
import io.github.tilebits.sight.SampledRayLos;
import io.github.tilebits.sight.VisibilityPolygon;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;

/** Tile sight, rays, lights and ropes. */
final strictfp class SightQuestions extends Questions {
    SightQuestions(long seed) {
        super(seed);
    }

    String sight() {
        TileGrid dungeon = dungeon();
        FixedPointLos sight = new FixedPointLos(dungeon);
        FixedPointLos classic = FixedPointLos.classic(dungeon);
        FieldOfView view = new FieldOfView(dungeon);
        double[] xs = new double[300];
        double[] ys = new double[xs.length];
        boolean[] visible = new boolean[xs.length];
        for (int frame = 0; frame < 200; frame++) {
            int tileX = dice.below(dungeon.width());
            int tileY = dice.below(dungeon.height());
            double x = dungeon.centerX(tileX);
            double y = dungeon.centerY(tileY);
            for (int i = 0; i < xs.length; i++) {
                xs[i] = anyX();
                ys[i] = anyY();
                digest.add(sight.canSee(x, y, xs[i], ys[i]));
                digest.add(classic.canSee(x, y, xs[i], ys[i]));
            }
            digest.add(sight.findVisible(x, y, xs, ys, xs.length, visible));
            view.compute(tileX, tileY, 20);
            view.forEachVisible(digest::add);
            view.computeCone(tileX, tileY, 30, dice.between(-1, 1), dice.between(-1, 1), dice.between(10, 300));
            view.forEachVisible(digest::add);
            dungeon.set(tileX, tileY, frame % 2);
        }
        askOnHexagons(dungeon, GridLayout.hexagonal(28, 32, 16, StaggerAxis.Y, StaggerIndex.ODD));
        askOnHexagons(dungeon, GridLayout.hexagonal(32, 28, 16, StaggerAxis.X, StaggerIndex.EVEN));
        return digest.toHex();
    }

    private void askOnHexagons(TileGrid level, GridLayout layout) {
        HexSight sight = new HexSight(level, layout);
        FieldOfView view = new FieldOfView(level, layout);
        for (int i = 0; i < 40; i++) {
            int tileX = dice.below(level.width());
            int tileY = dice.below(level.height());
            int targetX = tileX + dice.below(17) - 8;
            int targetY = tileY + dice.below(17) - 8;
            digest.add(sight.canSeeTile(tileX, tileY, targetX, targetY));
            sight.forEachTileOnLine(tileX, tileY, targetX, targetY, (x, y) -> {
                digest.add(x, y);
                return true;
            });
            view.computeCone(tileX, tileY, 20, dice.between(-1, 1), dice.between(-1, 1), dice.between(10, 360));
            view.forEachVisible(digest::add);
        }
    }

    String rays() {
        RayHit hit = new RayHit();
        for (Terrain level : new Terrain[] {dungeon(), cave()}) {
            RayCaster caster = new RayCaster(level);
            SampledRayLos sampled = new SampledRayLos(level, 6);
            for (int i = 0; i < 5000; i++) {
                digest.add(sampled.canSee(anyX(), anyY(), anyX(), anyY()));
                boolean blocked = i % 2 == 0
                        ? caster.cast(anyX(), anyY(), anyX(), anyY(), hit)
                        : caster.castAlong(anyX(), anyY(), dice.between(-1, 1), dice.between(-1, 1), 300, hit);
                digest.add(blocked);
                if (blocked) {
                    digest.add(hit.x(), hit.y(), hit.distance(), hit.cellX(), hit.cellY());
                    digest.add(hit.normalX(), hit.normalY());
                }
            }
        }
        return digest.toHex();
    }

    String lightsAndRopes() {
        for (Terrain level : new Terrain[] {dungeon(), cave()}) {
            VisibilityPolygon light = new VisibilityPolygon(level);
            for (int i = 0; i < 60; i++) {
                if (i % 2 == 0) {
                    light.compute(anyX(), anyY(), 150);
                } else {
                    light.computeCone(
                            anyX(), anyY(), 200, dice.between(-1, 1), dice.between(-1, 1), dice.between(10, 300));
                }
                for (int vertex = 0; vertex < light.size(); vertex++) {
                    digest.add(light.x(vertex), light.y(vertex));
                }
                digest.add(light.contains(anyX(), anyY()));
            }
            dragRope(level);
        }
        return digest.toHex();
    }

    private void dragRope(Terrain level) {
        RayCaster caster = new RayCaster(level);
        RayHit hit = new RayHit();
        Rope rope = new Rope(level);
        double x;
        double y;
        do {
            x = anyX();
            y = anyY();
        } while (caster.cast(x, y, x + 1, y, hit));
        rope.attach(x, y, x, y);
        for (int i = 0; i < 200; i++) {
            double toX = anyX();
            double toY = anyY();
            if (!caster.cast(x, y, toX, toY, hit)) {
                x = toX;
                y = toY;
                rope.moveEnd(x, y);
                digest.add(rope.size(), rope.length(), rope.x(rope.size() / 2), rope.y(rope.size() / 2));
            }
        }
    }
}
