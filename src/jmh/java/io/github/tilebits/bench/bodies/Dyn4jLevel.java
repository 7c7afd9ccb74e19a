package io.github.tilebits.bench.bodies;

import io.github.tilebits.bench.pixels.TileKind;
import io.github.tilebits.bench.pixels.TiledLevel;
import io.github.tilebits.terrain.TileGrid;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;

/** A {@link TiledLevel} as one static body of dyn4j, with its tiles merged into slabs. One unit is one tile. */
final class Dyn4jLevel {
    private static final double LEDGE_THICKNESS = 8.0 / TiledLevel.TILE_SIZE;

    private final Body body = new Body();
    private final TileGrid remaining;

    private Dyn4jLevel(TileGrid grid) {
        remaining = grid.copy();
    }

    static Body of(TileGrid grid) {
        Dyn4jLevel level = new Dyn4jLevel(grid);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (level.remaining.isSolid(x, y)) {
                    level.takePiece(x, y, TileKind.values()[grid.get(x, y) - 1]);
                }
            }
        }
        // The level has walls and a floor, but no roof.
        level.addRectangle(0, -1, grid.width(), 1);
        level.body.setMass(MassType.INFINITE);
        return level.body;
    }

    /** Takes the piece whose first tile this is, reading row by row. Two shallow tiles make one slope. */
    private void takePiece(int x, int y, TileKind kind) {
        switch (kind) {
            case BLOCK -> takeBlocks(x, y);
            case LEDGE -> takeLedge(x, y);
            case STEEP_UP -> takeSlope(x, y, 1, true);
            case STEEP_DOWN -> takeSlope(x, y, 1, false);
            case SHALLOW_UP_LOW -> takeSlope(x, y, 2, true);
            case SHALLOW_DOWN_HIGH -> takeSlope(x, y, 2, false);
            default -> throw new IllegalStateException("half a slope at tile " + x + ", " + y);
        }
    }

    /** Takes only whole runs of a row: a fast body would wedge into an upright seam, and sink through the floor. */
    private void takeBlocks(int x, int y) {
        int width = runLength(x, y, TileKind.BLOCK);
        int height = 1;
        while (runLength(x, y + height, TileKind.BLOCK) == width && runLength(x - 1, y + height, TileKind.BLOCK) == 0) {
            height++;
        }
        addRectangle(x, y, width, height);
        clear(x, y, width, height);
    }

    private void takeLedge(int x, int y) {
        int width = runLength(x, y, TileKind.LEDGE);
        addRectangle(x, y, width, LEDGE_THICKNESS);
        clear(x, y, width, 1);
    }

    private void takeSlope(int x, int y, int width, boolean rising) {
        Vector2 peak = new Vector2(rising ? x + width : x, y);
        add(Geometry.createTriangle(new Vector2(x + width, y + 1), new Vector2(x, y + 1), peak));
        clear(x, y, width, 1);
    }

    private int runLength(int x, int y, TileKind kind) {
        int length = 0;
        while (remaining.get(x + length, y) == kind.id()) {
            length++;
        }
        return length;
    }

    private void clear(int left, int top, int width, int height) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                remaining.set(x, y, 0);
            }
        }
    }

    private void addRectangle(double x, double y, double width, double height) {
        Convex rectangle = Geometry.createRectangle(width, height);
        rectangle.translate(x + width / 2, y + height / 2);
        add(rectangle);
    }

    private void add(Convex piece) {
        body.addFixture(piece).setFriction(0);
    }
}
