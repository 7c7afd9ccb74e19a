package io.github.tilebits.bench.march;

import io.github.tilebits.maps.MovingAiMap;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A map with a camp for each group. Groups 0 and 1 are enemies, as are 2 and 3, and so on. */
public final class Battlefield {
    public static final String GENERATED = "generated";

    static final int GROUPS = 16;
    static final int TILE = 16;
    static final double BODY_WIDTH = 10;

    private static final int SIDE = 512;
    private static final int ROCKS = 600;
    private static final int LARGEST_ROCK = 14;

    // In tiles.
    private static final int WAY = 130;
    private static final int WAY_TOLERANCE = 10;
    private static final int CLEARING_RADIUS = 6;
    private static final int CAMP_SPACING = 45;

    private static final int TRIES = 1_000_000;

    /** The middle of a tile, in pixels. */
    record Spot(int tileX, int tileY) {
        double x() {
            return (tileX + 0.5) * TILE;
        }

        double y() {
            return (tileY + 0.5) * TILE;
        }
    }

    private final TileGrid grid;
    private final ShortestPathNavigator ruler;
    private final Route route = new Route();
    private final List<Spot> camps = new ArrayList<>();

    private Battlefield(TileGrid grid) {
        this.grid = grid;
        ruler = ShortestPathNavigator.forBox(grid, BODY_WIDTH, BODY_WIDTH);
    }

    /** On a Moving AI map, or among rocks if the name is {@link #GENERATED}. Empty unless it is 512×512 with room. */
    public static Optional<Battlefield> on(String map) throws IOException {
        TileGrid grid = map.equals(GENERATED) ? rocks() : retiled(MovingAiMap.read(Path.of(map)));
        if (grid.width() != SIDE || grid.height() != SIDE) {
            return Optional.empty();
        }
        return Optional.of(new Battlefield(grid)).filter(Battlefield::pitchCamps);
    }

    static int enemyOf(int group) {
        return group ^ 1;
    }

    /** A copy of the map, for one march to build on. */
    TileGrid newGrid() {
        return grid.copy();
    }

    /** Each group marches to its enemy's camp. */
    Spot goalOf(int group) {
        return camps.get(enemyOf(group));
    }

    /** Where the members of a group start: one to a tile, in rings around its camp. */
    List<Spot> startsOf(int group, int members) {
        Spot camp = camps.get(group);
        List<Spot> starts = new ArrayList<>();
        for (int ring = 0; ring < SIDE && starts.size() < members; ring++) {
            for (int dy = -ring; dy <= ring; dy++) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
                    Spot spot = new Spot(camp.tileX + dx, camp.tileY + dy);
                    if (isClear(spot, 0) && ruler.canReach(spot.x(), spot.y(), camp.x(), camp.y())) {
                        starts.add(spot);
                    }
                }
            }
        }
        if (starts.size() < members) {
            throw new IllegalStateException("the camp at " + camp + " has room for only " + starts.size());
        }
        return starts.subList(0, members);
    }

    /** The length of the shortest route from a point to a group's goal, on the map with nothing built. */
    double wayLeft(double x, double y, int group) {
        ruler.findRoute(x, y, goalOf(group).x(), goalOf(group).y(), route);
        return route.length();
    }

    private boolean pitchCamps() {
        Random random = new Random(1);
        for (int tries = 0; tries < TRIES && camps.size() < GROUPS; tries++) {
            Spot one = new Spot(random.nextInt(SIDE), random.nextInt(SIDE));
            Spot other = new Spot(one.tileX + random.nextInt(-WAY, WAY + 1), one.tileY + random.nextInt(-WAY, WAY + 1));
            if (hasRoomAt(one) && hasRoomAt(other) && areAMarchApart(one, other)) {
                camps.add(one);
                camps.add(other);
            }
        }
        return camps.size() == GROUPS;
    }

    private boolean hasRoomAt(Spot spot) {
        return isClear(spot, CLEARING_RADIUS)
                && camps.stream()
                        .allMatch(camp -> Math.abs(camp.tileX - spot.tileX) >= CAMP_SPACING
                                || Math.abs(camp.tileY - spot.tileY) >= CAMP_SPACING);
    }

    private boolean isClear(Spot spot, int radius) {
        int side = (2 * radius + 1) * TILE;
        return Math.min(spot.tileX, spot.tileY) >= radius
                && Math.max(spot.tileX, spot.tileY) < SIDE - radius
                && !grid.anySolidIn((spot.tileX - radius) * TILE, (spot.tileY - radius) * TILE, side, side);
    }

    private boolean areAMarchApart(Spot one, Spot other) {
        ruler.findRoute(one.x(), one.y(), other.x(), other.y(), route);
        return route.outcome() == Route.Outcome.REACHED && Math.abs(route.length() / TILE - WAY) <= WAY_TOLERANCE;
    }

    private static TileGrid retiled(TileGrid read) {
        TileGrid grid = new TileGrid(read.width(), read.height(), TILE);
        for (int y = 0; y < read.height(); y++) {
            for (int x = 0; x < read.width(); x++) {
                grid.set(x, y, read.isSolid(x, y) ? 1 : 0);
            }
        }
        return grid;
    }

    private static TileGrid rocks() {
        TileGrid grid = new TileGrid(SIDE, SIDE, TILE);
        Random random = new Random(1);
        for (int rock = 0; rock < ROCKS; rock++) {
            int width = random.nextInt(2, LARGEST_ROCK + 1);
            int height = random.nextInt(2, LARGEST_ROCK + 1);
            int left = random.nextInt(SIDE - width);
            int top = random.nextInt(SIDE - height);
            for (int tile = 0; tile < width * height; tile++) {
                grid.set(left + tile % width, top + tile / width, 1);
            }
        }
        return grid;
    }
}
