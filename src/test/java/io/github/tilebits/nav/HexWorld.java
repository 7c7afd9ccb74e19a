package io.github.tilebits.nav;

import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A random level of hexagons, and its cheapest ways by brute force. */
final class HexWorld {
    static final double NO_WAY = Double.POSITIVE_INFINITY;

    private static final int WALL = 0;

    record Hex(int x, int y) {}

    record Step(Hex from, Hex to, int cost) {}

    final Random random;
    final GridLayout layout;
    final TileGrid grid;
    final List<Hex> tiles = new ArrayList<>();
    final List<Step> links = new ArrayList<>();
    final StepRules rules;

    private final int maxCost;

    HexWorld(int seed, int maxSide) {
        random = new Random(seed * 7919L);
        StaggerAxis axis = StaggerAxis.values()[seed & 1];
        int width = 8 + random.nextInt(40);
        int height = 8 + random.nextInt(40);
        int side = 2 + random.nextInt((axis == StaggerAxis.X ? width : height) - 3);
        GridLayout yDown = GridLayout.hexagonal(width, height, side, axis, StaggerIndex.values()[seed >> 1 & 1]);
        layout = random.nextBoolean() ? yDown : yDown.yUp(500);
        grid = new TileGrid(
                        random.nextInt(41) - 30,
                        random.nextInt(41) - 30,
                        1 + random.nextInt(maxSide),
                        1 + random.nextInt(maxSide),
                        5,
                        5)
                .solidWhere(id -> id == WALL);
        maxCost = new int[] {1, 1, 4, 255}[random.nextInt(4)];
        double walls = random.nextInt(4) * random.nextDouble() / 6;
        for (int i = 0; i < grid.width() * grid.height(); i++) {
            Hex tile = new Hex(grid.minX() + i % grid.width(), grid.minY() + i / grid.width());
            tiles.add(tile);
            grid.set(tile.x, tile.y, random.nextDouble() < walls ? WALL : 1 + random.nextInt(maxCost));
        }
        StepRules made = maxCost == 1
                ? StepRules.sixWay(layout)
                : StepRules.sixWay(layout).costs(id -> id);
        for (int i = random.nextInt(8) - 4; i > 0; i--) {
            Step link = new Step(anyTile(), anyTile(), 1 + random.nextInt(9));
            links.add(link);
            made = made.link(link.from.x, link.from.y, link.to.x, link.to.y, link.cost);
        }
        rules = made;
    }

    Hex anyTile() {
        return tiles.get(random.nextInt(tiles.size()));
    }

    void edit() {
        Hex tile = anyTile();
        grid.set(tile.x, tile.y, isOpen(tile) && random.nextBoolean() ? WALL : 1 + random.nextInt(maxCost));
    }

    boolean isOpen(Hex tile) {
        return grid.get(tile.x, tile.y) != WALL;
    }

    double x(Hex tile) {
        return layout.centerX(tile.x, tile.y);
    }

    double y(Hex tile) {
        return layout.centerY(tile.x, tile.y);
    }

    Hex at(double x, double y) {
        return new Hex(layout.tileXAt(x, y), layout.tileYAt(x, y));
    }

    /** Often near a corner. */
    double[] pointIn(Hex tile) {
        int corner = random.nextInt(6);
        double share = 0.999 * Math.sqrt(random.nextDouble());
        return new double[] {
            x(tile) + share * (layout.cornerX(tile.x, tile.y, corner) - x(tile)),
            y(tile) + share * (layout.cornerY(tile.x, tile.y, corner) - y(tile))
        };
    }

    List<Hex> openAround(Hex tile) {
        List<Hex> around = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            around.add(new Hex(layout.neighbourX(tile.x, tile.y, i), layout.neighbourY(tile.x, tile.y, i)));
        }
        return around.stream().filter(this::isOpen).toList();
    }

    List<Step> stepsFrom(Hex from) {
        List<Step> steps = new ArrayList<>(links);
        openAround(from).forEach(to -> steps.add(new Step(from, to, grid.get(to.x, to.y))));
        steps.removeIf(step -> !step.from.equals(from) || !isOpen(from) || !isOpen(step.to));
        return steps;
    }

    double stepCost(Hex from, Hex to) {
        return stepsFrom(from).stream()
                .filter(step -> step.to.equals(to))
                .mapToDouble(Step::cost)
                .min()
                .orElse(NO_WAY);
    }

    /** Bellman and Ford's way, from some tiles that have a cost already or, backwards, to them. */
    Map<Hex, Double> spread(Map<Hex, Double> given, boolean backwards) {
        List<Step> steps =
                tiles.stream().flatMap(tile -> stepsFrom(tile).stream()).toList();
        Map<Hex, Double> least = new HashMap<>(given);
        for (boolean fell = true; fell; ) {
            fell = false;
            for (int i = 1 - steps.size(); i < steps.size(); i++) {
                Step step = steps.get(Math.abs(i));
                Hex far = backwards ? step.from : step.to;
                double sum = least.getOrDefault(backwards ? step.to : step.from, NO_WAY) + step.cost;
                if (sum < least.getOrDefault(far, NO_WAY)) {
                    least.put(far, sum);
                    fell = true;
                }
            }
        }
        return least;
    }

    /** Of some tiles, all whose centres are nearest to a point. */
    List<Hex> nearest(List<Hex> among, double x, double y) {
        double least =
                among.stream().mapToDouble(tile -> squared(tile, x, y)).min().orElse(0);
        return among.stream().filter(tile -> squared(tile, x, y) == least).toList();
    }

    List<Hex> openTiles() {
        return tiles.stream().filter(this::isOpen).toList();
    }

    /** Where the ways to a tile end, if they can. */
    List<Hex> endsFor(Hex goal) {
        List<Hex> ends = isOpen(goal) ? List.of(goal) : tiles.contains(goal) ? openAround(goal) : List.of();
        return ends.isEmpty() ? nearest(openTiles(), x(goal), y(goal)) : ends;
    }

    double squared(Hex tile, double x, double y) {
        return (x(tile) - x) * (x(tile) - x) + (y(tile) - y) * (y(tile) - y);
    }
}
