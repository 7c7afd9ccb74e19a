package io.github.tilebits.playground.defend;

import io.github.tilebits.collide.Body;
import io.github.tilebits.terrain.TileGrid;

/** The level: a ridge with one gap, a camp on each side of it, and a road from the left edge to a castle. */
public final class Valley {
    static final int GRASS = 0;
    static final int ROCK = 1;
    static final int ROAD = 2;
    static final int SWAMP = 3;
    static final int CASTLE = 4;
    static final int TOWER = 5;

    final TileGrid level;

    /** The level without its towers. */
    final TileGrid ground;

    final int tile;
    final int roadRow;
    final int gapColumn;

    /** The left column of the castle, which is two tiles wide, and three high with the road in the middle. */
    final int castleColumn;

    private Valley(int tile, int roadRow, String... rows) {
        this.tile = tile;
        this.roadRow = roadRow;
        ground = TileGrid.parse(tile, rows);
        level = TileGrid.parse(tile, rows).solidWhere(id -> id == ROCK || id == CASTLE || id == TOWER);
        gapColumn = rows[roadRow - 1].indexOf('#');
        castleColumn = rows[roadRow].indexOf('0' + CASTLE);
    }

    /** One that fills the screen. */
    public static Valley wide() {
        return new Valley(
                30,
                9,
                "###....##....####.......###...##",
                "#.............###........#.....#",
                "...............##...............",
                "..........333..##...............",
                ".........33333.#..........##....",
                "..........333..#.........###....",
                "...............#................",
                "...............#................",
                "...............#..............44",
                "22222222222222222222222222222244",
                "...............#..............44",
                "...............#................",
                "...............#................",
                "..........##...##.......333.....",
                ".........###...##......33333....",
                "#..............###......3333...#",
                "##............####............##",
                "####...##....######...##....####");
    }

    /** One for a phone, with tiles large enough for a finger. It takes the left two thirds of the screen. */
    public static Valley small() {
        return new Valley(
                45,
                6,
                "##...###....##",
                "#.....##.....#",
                "...33.#.......",
                "...33.#.......",
                "......#.......",
                "......#.....44",
                "22222222222244",
                "......#.....44",
                "......#.......",
                "......#...33..",
                "#....##...33.#",
                "##...###....##");
    }

    /** How many times as long as grass a tile takes to cross. */
    static int cost(int id) {
        return id == SWAMP ? 3 : 1;
    }

    int width() {
        return level.width() * tile;
    }

    double roadY() {
        return level.centerY(roadRow);
    }

    boolean hasTower(int x, int y) {
        return level.get(x, y) == TOWER;
    }

    /** The tile where the raiders come in stays open. */
    boolean hasRoomForTower(int x, int y) {
        return x < level.width() && !level.isSolid(x, y) && !(x == 0 && y == roadRow);
    }

    /** A body of a unit's size. */
    Body bodyAt(double x, double y) {
        return Body.centeredAt(x, y, tile * 0.3, tile * 0.3);
    }

    /** How many pixels a unit walks in a frame, where it is. */
    double speedOf(Body body) {
        return tile / 18.0 / cost(level.get(level.tileXAt(body.centerX()), level.tileYAt(body.centerY())));
    }
}
