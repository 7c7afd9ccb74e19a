package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One square of a {@link FreeSpace}. It is read, cut into cells and linked, each when that is first needed. */
final class Sector {
    /** The fields of a patch: a rectangle of pixels that is solid or dear. Right and bottom are just past it. */
    static final int LEFT = 0;

    static final int TOP = 1;
    static final int RIGHT = 2;
    static final int BOTTOM = 3;
    static final int COST = 4;
    static final int FIELDS = 5;

    /** The cost of a wall. */
    static final int SOLID = 256;

    final int number;

    // The places of the box's smallest corner that it has, in doubled pixels.
    final int startX;
    final int startY;
    final int endX;
    final int endY;

    /** All the terrain and platforms that the box can meet from there. */
    final IntTable patches = new IntTable(FIELDS);

    /** The members and bodies that it can meet. */
    final List<Obstacle> obstacles = new ArrayList<>();

    /** The first {@link #cellCount} are in use. */
    final List<Cell> cells = new ArrayList<>();

    int cellCount;
    boolean isRead;
    boolean isCut;
    boolean isLinked;

    Sector(int number, int startX, int startY, int endX, int endY) {
        this.number = number;
        this.startX = startX;
        this.startY = startY;
        this.endX = endX;
        this.endY = endY;
    }

    Cell addCell() {
        if (cellCount == cells.size()) {
            cells.add(new Cell(number));
        }
        return cells.get(cellCount++);
    }

    /**
     * Adds the patches of a terrain that lies at an offset, as far as a box of a size can meet them.
     *
     * @param costs null if its open cells all cost 1
     */
    void read(Terrain terrain, @Nullable Ground costs, int offsetX, int offsetY, int boxWidth, int boxHeight) {
        int cellWidth = terrain.cellWidth();
        int cellHeight = terrain.cellHeight();
        int firstX = Math.max(terrain.minX(), Ints.floorDiv((startX >> 1) - offsetX - 1, cellWidth));
        int firstY = Math.max(terrain.minY(), Ints.floorDiv((startY >> 1) - offsetY - 1, cellHeight));
        int lastX = Ints.floorDiv((endX >> 1) + boxWidth - offsetX, cellWidth);
        int lastY = Ints.floorDiv((endY >> 1) + boxHeight - offsetY, cellHeight);
        lastX = Math.min(lastX, terrain.minX() + terrain.width() - 1);
        lastY = Math.min(lastY, terrain.minY() + terrain.height() - 1);
        int firstOpen = patches.size();
        for (int y = firstY; y <= lastY; y++) {
            int top = offsetY + y * cellHeight;
            while (firstOpen < patches.size() && patches.get(firstOpen, BOTTOM) < top) {
                firstOpen++;
            }
            for (int x = firstX, end; x <= lastX; x = end) {
                long bits = terrain.rowBits(x, y);
                boolean isSolid = (bits & 1) != 0;
                int runEnd = Math.min(lastX + 1, x + Long.numberOfTrailingZeros(isSolid ? ~bits : bits));
                int cost = isSolid ? SOLID : 1;
                end = runEnd;
                if (costs != null && !isSolid) {
                    cost = costs.costAt(x, y);
                    end = x + 1;
                    while (end < runEnd && costs.costAt(end, y) == cost) {
                        end++;
                    }
                }
                if (cost > 1) {
                    addRun(firstOpen, offsetX + x * cellWidth, offsetX + end * cellWidth, top, top + cellHeight, cost);
                }
            }
        }
    }

    /** Lengthens the patch above if that is just as wide. */
    private void addRun(int firstOpen, int left, int right, int top, int bottom, int cost) {
        for (int patch = patches.size() - 1; patch >= firstOpen; patch--) {
            if (patches.get(patch, LEFT) == left
                    && patches.get(patch, BOTTOM) == top
                    && patches.get(patch, RIGHT) == right
                    && patches.get(patch, COST) == cost) {
                patches.set(patch, BOTTOM, bottom);
                return;
            }
        }
        int patch = patches.add(left, top);
        patches.set(patch, RIGHT, right);
        patches.set(patch, BOTTOM, bottom);
        patches.set(patch, COST, cost);
    }
}
