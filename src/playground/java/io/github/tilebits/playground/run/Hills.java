package io.github.tilebits.playground.run;

import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;

/** The level: tiles laid along a skyline and stitched into one mask, and a second mask of one-way ledges. */
final class Hills {
    static final int TILE = 32;
    static final int ROWS = 17;

    /**
     * A character for each column: _ is flat, U and D are steep slopes up and down, and the pairs ab and cd are gentle
     * ones. The digits start a flat stretch that many tiles high, with a cliff before it.
     */
    private static final String SKYLINE = "3______abab__DD_______UU____2______9_____cdcdDD__cdcd____ababab__UU___"
            + "1_______________7____DDD___abab__cdcdcd____5__7__9___DDDDDD____UUcdcd__UUUcdcdcd___"
            + "1_______9______cdcdcdcd__DD____UU__1____________5___ababab_"
            + "__DDDD___UUDD__UUUDDD___ababab___2_______9____cdcdcdcdcdcd____________";

    /** The column, height and length of each ledge, in tiles. */
    private static final int[][] LEDGES = {
        {15, 6, 3},
        {18, 8, 3},
        {22, 10, 3},
        {29, 5, 2},
        {30, 8, 2},
        {50, 7, 3},
        {54, 9, 3},
        {70, 3, 2},
        {70, 5, 2},
        {84, 3, 2},
        {84, 5, 2},
        {100, 8, 3},
        {104, 9, 3},
        {129, 5, 3},
        {133, 7, 3},
        {155, 4, 2},
        {156, 7, 2},
        {178, 6, 3},
        {182, 8, 3},
        {188, 3, 2},
        {191, 5, 3},
        {196, 5, 2},
        {199, 3, 2},
        {218, 7, 3},
        {223, 9, 3},
        {247, 5, 2},
        {248, 8, 2},
        {272, 5, 3}
    };

    private static final String TILE_NAMES = "_UDabcd";

    /** For each name in turn, how many half tiles high the tile's left and right edges are. */
    private static final int[][] EDGES = {{2, 2}, {0, 2}, {2, 0}, {0, 1}, {1, 2}, {2, 1}, {1, 0}};

    static final int WIDTH = SKYLINE.length() * TILE;
    static final int HEIGHT = ROWS * TILE;

    private Hills() {}

    static BitmapMask ground() {
        BitmapMask[] shapes = new BitmapMask[EDGES.length + 1];
        for (int i = 0; i < EDGES.length; i++) {
            shapes[i + 1] = new BitmapMask(TILE, TILE);
            int leftY = TILE - EDGES[i][0] * TILE / 2;
            int rightY = TILE - EDGES[i][1] * TILE / 2;
            MaskDrawing.fillPolygon(shapes[i + 1], 0, leftY, TILE, rightY, TILE, TILE, 0, TILE);
        }
        return BitmapMask.stitch(tiles(), id -> shapes[id]);
    }

    static BitmapMask ledges() {
        BitmapMask ledges = new BitmapMask(WIDTH, HEIGHT);
        for (int[] ledge : LEDGES) {
            ledges.fillRect(ledge[0] * TILE, yAt(ledge[1]), ledge[2] * TILE, 8);
        }
        return ledges;
    }

    /** Vines hang from the highest ledges to the ground. */
    static TileGrid vines() {
        TileGrid ground = tiles();
        TileGrid vines = new TileGrid(ground.width(), ROWS, TILE);
        for (int[] ledge : LEDGES) {
            int column = ledge[0] + 1;
            for (int row = ROWS - ledge[1]; ledge[1] >= 9 && !ground.isSolid(column, row - 1); row++) {
                vines.set(column, row, 1);
            }
        }
        return vines;
    }

    /** The x and y of the middle of a high ledge about half a screen from x. */
    static int[] perchNear(double x) {
        int[] best = {Hills.TILE, yAt(3)};
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int[] ledge : LEDGES) {
            int middle = ledge[0] * TILE + ledge[2] * TILE / 2;
            double score = 2 * ledge[1] * TILE - Math.abs(Math.abs(middle - x) - 400);
            if (score > bestScore) {
                bestScore = score;
                best = new int[] {middle, yAt(ledge[1])};
            }
        }
        return best;
    }

    /** The y of ground that is a number of tiles high. */
    static int yAt(int heightTiles) {
        return HEIGHT - heightTiles * TILE;
    }

    private static TileGrid tiles() {
        TileGrid tiles = new TileGrid(SKYLINE.length(), ROWS, TILE);
        int halfTiles = 0;
        for (int x = 0; x < tiles.width(); x++) {
            char name = SKYLINE.charAt(x);
            if (Character.isDigit(name)) {
                halfTiles = 2 * (name - '0');
                name = '_';
            }
            int kind = TILE_NAMES.indexOf(name);
            int blocksBelow = (halfTiles - EDGES[kind][0]) / 2;
            tiles.fillRect(x, ROWS - blocksBelow, 1, blocksBelow, 1);
            tiles.set(x, ROWS - blocksBelow - 1, kind + 1);
            halfTiles += EDGES[kind][1] - EDGES[kind][0];
        }
        return tiles;
    }
}
