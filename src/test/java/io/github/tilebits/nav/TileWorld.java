package io.github.tilebits.nav;

import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** A random grid with costs and links, and its steps worked out the slow way, in 1/70 of a cost. */
final class TileWorld {
    static final long NO_WAY = Long.MAX_VALUE;

    record Tile(int x, int y) {}

    record Step(Tile from, Tile to, long units) {}

    final TileGrid grid;
    final int side;
    final boolean diagonals;
    final List<Step> links = new ArrayList<>();
    final StepRules rules;

    /** Id 1 is a wall, and each other id costs what this has for it. */
    private final int[] costs = {1, 0, 1, 1, 1};

    private final double wallShare;
    private final Random random;

    TileWorld(Random random, int largestSide, boolean mayHaveLinks) {
        this(random, largestSide, mayHaveLinks, true);
    }

    private TileWorld(Random random, int largestSide, boolean mayHaveLinks, boolean mayHaveCosts) {
        this.random = random;
        int tileSize = 8 << random.nextInt(2);
        grid = new TileGrid(
                        random.nextInt(-9, 9),
                        random.nextInt(-9, 9),
                        random.nextInt(1, largestSide),
                        random.nextInt(1, largestSide),
                        tileSize,
                        tileSize)
                .solidWhere(id -> id == 1);
        side = random.nextInt(4) == 0 ? random.nextInt(2, 4) : 1;
        diagonals = random.nextInt(4) > 0;
        wallShare = random.nextDouble(0.35) / (side * side);
        StepRules made = (diagonals ? StepRules.eightWay() : StepRules.fourWay()).bodyTiles(side);
        if (mayHaveCosts && random.nextInt(3) > 0) {
            int highest = random.nextBoolean() ? 5 : 256;
            Arrays.setAll(costs, id -> id == 1 ? 0 : random.nextInt(1, highest));
            made = made.costs(id -> costs[id]);
        }
        for (int count = mayHaveLinks && random.nextBoolean() ? random.nextInt(8) : 0; count > 0; count--) {
            int cost = random.nextInt(1, random.nextBoolean() ? 4 : 3000);
            Step link = new Step(randomTile(), randomTile(), 70L * cost);
            links.add(link);
            made = made.link(link.from.x, link.from.y, link.to.x, link.to.y, cost);
        }
        rules = made;
        tiles().forEach(tile -> grid.set(tile.x, tile.y, randomId()));
    }

    static TileWorld withoutCosts(Random random, int largestSide) {
        return new TileWorld(random, largestSide, true, false);
    }

    Tile randomTile() {
        return new Tile(grid.minX() + random.nextInt(grid.width()), grid.minY() + random.nextInt(grid.height()));
    }

    void edit() {
        Tile tile = randomTile();
        int largest = random.nextInt(10) == 0 ? 6 : 1;
        int width = Math.min(1 + random.nextInt(largest), grid.minX() + grid.width() - tile.x);
        int height = Math.min(1 + random.nextInt(largest), grid.minY() + grid.height() - tile.y);
        grid.fillRect(tile.x, tile.y, width, height, randomId());
    }

    List<Tile> tiles() {
        List<Tile> all = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                all.add(new Tile(grid.minX() + x, grid.minY() + y));
            }
        }
        return all;
    }

    double centerX(Tile tile) {
        return (tile.x + side / 2.0) * grid.cellWidth();
    }

    double centerY(Tile tile) {
        return (tile.y + side / 2.0) * grid.cellHeight();
    }

    /** The highest cost under the body, or 0 if it does not fit. */
    int costAt(Tile tile) {
        int highest = 0;
        for (int x = tile.x; x < tile.x + side; x++) {
            for (int y = tile.y; y < tile.y + side; y++) {
                boolean inside = x >= grid.minX()
                        && y >= grid.minY()
                        && x < grid.minX() + grid.width()
                        && y < grid.minY() + grid.height();
                if (!inside || grid.get(x, y) == 1) {
                    return 0;
                }
                highest = Math.max(highest, costs[grid.get(x, y)]);
            }
        }
        return highest;
    }

    List<Step> stepsFrom(Tile from) {
        List<Step> steps = new ArrayList<>();
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                Tile to = new Tile(from.x + dx, from.y + dy);
                boolean diagonal = dx != 0 && dy != 0;
                boolean sidesOpen = costAt(new Tile(to.x, from.y)) > 0 && costAt(new Tile(from.x, to.y)) > 0;
                if (!to.equals(from) && sidesOpen && (diagonals || !diagonal)) {
                    steps.add(new Step(from, to, (diagonal ? 99L : 70L) * costAt(to)));
                }
            }
        }
        links.stream().filter(link -> link.from.equals(from)).forEach(steps::add);
        steps.removeIf(step -> costAt(step.from) == 0 || costAt(step.to) == 0);
        return steps;
    }

    List<Tile> places() {
        return tiles().stream().filter(tile -> costAt(tile) > 0).toList();
    }

    List<Tile> tilesUnder(Tile place) {
        List<Tile> under = new ArrayList<>();
        for (int i = 0; i < side * side; i++) {
            under.add(new Tile(place.x + i % side, place.y + i / side));
        }
        return under;
    }

    boolean isBeside(Tile place, Tile tile) {
        return tilesUnder(place).stream().anyMatch(under -> {
            int squared = (under.x - tile.x) * (under.x - tile.x) + (under.y - tile.y) * (under.y - tile.y);
            return squared <= 1
                    || (squared == 2 && diagonals && !(grid.isSolid(under.x, tile.y) && grid.isSolid(tile.x, under.y)));
        });
    }

    /** Where ways should end for a goal at a point and on a tile, if the body does not fit there. */
    List<Tile> standIns(Tile goal, double x, double y) {
        List<Tile> ends = grid.isSolid(goal.x, goal.y)
                ? places().stream().filter(place -> isBeside(place, goal)).toList()
                : nearest(
                        places().stream()
                                .filter(place -> tilesUnder(place).contains(goal))
                                .toList(),
                        x,
                        y);
        return ends.isEmpty() ? nearest(places(), x, y) : ends;
    }

    /** The distance that each place has without a step. */
    Map<Tile, Long> endsOf(Map<Tile, Long> goals) {
        Map<Tile, Long> ends = new HashMap<>();
        goals.forEach((goal, own) -> (costAt(goal) > 0 ? List.of(goal) : standIns(goal, centerX(goal), centerY(goal)))
                .forEach(end -> ends.merge(end, own, Math::min)));
        return ends;
    }

    List<Tile> nearest(Collection<Tile> places, double x, double y) {
        return least(places, place -> Math.pow(centerX(place) - x, 2) + Math.pow(centerY(place) - y, 2));
    }

    static List<Tile> least(Collection<Tile> places, ToDoubleFunction<Tile> measure) {
        double least = places.stream().mapToDouble(measure).min().orElse(0);
        return places.stream()
                .filter(place -> measure.applyAsDouble(place) == least)
                .toList();
    }

    /** Bellman and Ford's algorithm, from each goal's own distance. Tiles with no way are left out. */
    Map<Tile, Long> distancesTo(Map<Tile, Long> goals) {
        return relax(
                endsOf(goals),
                tiles().stream().flatMap(tile -> stepsFrom(tile).stream()).toList());
    }

    Map<Tile, Long> distancesFrom(List<Tile> starts) {
        Map<Tile, Long> zeros = new HashMap<>();
        starts.forEach(start -> zeros.put(start, 0L));
        return relax(
                zeros,
                tiles().stream()
                        .flatMap(tile -> stepsFrom(tile).stream())
                        .map(step -> new Step(step.to, step.from, step.units))
                        .toList());
    }

    private Map<Tile, Long> relax(Map<Tile, Long> goals, List<Step> allSteps) {
        Map<Tile, Long> distances = new HashMap<>(goals);
        distances.keySet().removeIf(goal -> costAt(goal) == 0);
        List<Step> steps = new ArrayList<>(allSteps);
        for (boolean improved = true; improved; Collections.reverse(steps)) {
            improved = false;
            for (Step step : steps) {
                Long onward = distances.get(step.to);
                if (onward != null && onward + step.units < distances.getOrDefault(step.from, NO_WAY)) {
                    distances.put(step.from, onward + step.units);
                    improved = true;
                }
            }
        }
        return distances;
    }

    private int randomId() {
        int floor = random.nextInt(3) > 0 ? 0 : random.nextInt(2, 5);
        return random.nextDouble() < wallShare ? 1 : floor;
    }
}
