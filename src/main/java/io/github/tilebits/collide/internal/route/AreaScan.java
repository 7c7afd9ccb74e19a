package io.github.tilebits.collide.internal.route;

import io.github.tilebits.collide.internal.route.Obstacles.Obstacle;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Tells a subclass of all the walls, dear ground and obstacles in an area, as boxes and discs, in no fixed order. */
abstract strictfp class AreaScan {
    /** The cost of a wall. It is more than that of any ground. */
    public static final int BLOCKED = 256;

    private final Obstacles obstacles;
    private final List<Obstacle> near = new ArrayList<>();

    // The area, in pixels, corners included.
    private int minX;
    private int minY;
    private int maxX;
    private int maxY;

    AreaScan(Obstacles obstacles) {
        this.obstacles = obstacles;
    }

    abstract void meetBox(double left, double top, double right, double bottom, int cost);

    abstract void meetDisc(double x, double y, double radius);

    /** For a disc or a box. */
    abstract boolean isBlockedBy(Object source);

    /** Takes in the pixels just beside the rectangle too. */
    final void scan(Ground ground, double left, double top, double right, double bottom) {
        minX = (int) left - 1;
        minY = (int) top - 1;
        maxX = (int) right + 1;
        maxY = (int) bottom + 1;
        scanWalls(ground.terrain, 0, 0);
        if (ground.hasCosts()) {
            scanCosts(ground);
        }
        obstacles.hash.collect(minX, minY, maxX, maxY, near);
        for (int i = 0; i < near.size(); i++) {
            meet(near.get(i));
        }
    }

    private void meet(Obstacle it) {
        if (it.source instanceof Terrain) {
            Terrain shape = (Terrain) it.source;
            scanWalls(shape, (int) it.left - shape.minX(), (int) it.top - shape.minY());
        } else if (isBlockedBy(Objects.requireNonNull(it.source))) {
            if (it.source instanceof Traveller) {
                meetDisc(it.left + it.width / 2, it.top + it.width / 2, it.width / 2);
            } else {
                meetBox(it.left, it.top, it.left + it.width, it.top + it.height, BLOCKED);
            }
        }
    }

    /** In strips of 64 cells. Rows that are alike there make one box of each run. */
    private void scanWalls(Terrain terrain, int offsetX, int offsetY) {
        if (!terrain.anySolidIn(minX - offsetX, minY - offsetY, maxX - minX + 1, maxY - minY + 1)) {
            return;
        }
        int width = terrain.cellWidth();
        int height = terrain.cellHeight();
        int lastX = Ints.floorDiv(maxX - offsetX, width);
        int lastY = Ints.floorDiv(maxY - offsetY, height);
        for (int x = Ints.floorDiv(minX - offsetX, width); x <= lastX; x += Long.SIZE) {
            long wanted = Bits.span(0, lastX - x);
            long above = 0;
            for (int y = Ints.floorDiv(minY - offsetY, height), top = 0; y <= lastY + 1; y++) {
                long row = y > lastY ? 0 : terrain.rowBits(x, y) & wanted;
                for (long runs = row == above ? 0 : above; runs != 0; runs &= Bits.carried(runs)) {
                    int left = (x + Long.numberOfTrailingZeros(runs)) * width;
                    int right = (x + Long.numberOfTrailingZeros(Bits.carried(runs))) * width;
                    meetBox(left + offsetX, top * height + offsetY, right + offsetX, y * height + offsetY, BLOCKED);
                }
                top = row == above ? top : y;
                above = row;
            }
        }
    }

    private void scanCosts(Ground ground) {
        int width = ground.terrain.cellWidth();
        int height = ground.terrain.cellHeight();
        int lastX = Ints.floorDiv(maxX, width);
        for (int y = Ints.floorDiv(minY, height); y * height <= maxY; y++) {
            for (int x = Ints.floorDiv(minX, width); x <= lastX; x++) {
                int cost = ground.costAt(x, y);
                if (cost > 1) {
                    meetBox(x * width, y * height, (x + 1) * width, (y + 1) * height, cost);
                }
            }
        }
    }
}
