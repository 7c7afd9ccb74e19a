package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.internal.ChangeTracker;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a box of one size and team can be: its configuration space, in {@link Sector}s. An edit only marks the sectors
 * around it as unread, and a sector's content depends on the present level alone.
 */
public final strictfp class FreeSpace {
    /** More than this, and a search starts from nothing, so that memory follows one search and not all of them. */
    private static final int MAX_KEPT_CELLS = 1 << 19;

    final Ground ground;
    final int team;

    // The box, in pixels.
    final int width;
    final int height;

    final int columns;
    final int rows;
    long lastUsed;

    // The places of the box's smallest corner within the terrain's bounds, ends included.
    private final int minX;
    private final int minY;
    private final int maxX;
    private final int maxY;

    private final Obstacles obstacles;
    private final SectorCutter cutter;
    private final @Nullable Sector[] sectors;
    private final ChangeTracker edits;
    private long costRevision;
    private int keptCells;

    FreeSpace(Ground ground, int width, int height, int team, Obstacles obstacles, SectorCutter cutter) {
        this.ground = ground;
        this.width = width;
        this.height = height;
        this.team = team;
        this.obstacles = obstacles;
        this.cutter = cutter;
        Terrain terrain = ground.terrain;
        minX = terrain.minX() * terrain.cellWidth();
        minY = terrain.minY() * terrain.cellHeight();
        maxX = minX + terrain.width() * terrain.cellWidth() - width;
        maxY = minY + terrain.height() * terrain.cellHeight() - height;
        boolean fits = maxX >= minX && maxY >= minY;
        columns = fits ? (maxX - minX) / ground.sectorWidth + 1 : 0;
        rows = fits ? (maxY - minY) / ground.sectorHeight + 1 : 0;
        sectors = new Sector[columns * rows];
        edits = new ChangeTracker(terrain);
        ChangeLog costEdits = ground.costEdits();
        costRevision = costEdits == null ? 0 : costEdits.revision();
    }

    /** Whether a traveller with its centre at a point is within the terrain's bounds. */
    public boolean holds(Traveller traveller, double x, double y) {
        return x - traveller.halfWidth() >= minX
                && y - traveller.halfHeight() >= minY
                && x + traveller.halfWidth() <= maxX + width
                && y + traveller.halfHeight() <= maxY + height;
    }

    /** The nearest column of sectors to a place of the box's smallest corner. */
    int columnAt(double x) {
        return Ints.clamp(Spans.cellAt(x - minX, ground.sectorWidth), 0, columns - 1);
    }

    int rowAt(double y) {
        return Ints.clamp(Spans.cellAt(y - minY, ground.sectorHeight), 0, rows - 1);
    }

    int leftOf(int column) {
        return minX + column * ground.sectorWidth;
    }

    int topOf(int row) {
        return minY + row * ground.sectorHeight;
    }

    /** A sector with its patches and obstacles. */
    Sector read(int column, int row) {
        int number = row * columns + column;
        Sector sector = sectors[number];
        if (sector == null) {
            int endX = Math.min(2 * leftOf(column + 1), 2 * maxX + 1);
            int endY = Math.min(2 * topOf(row + 1), 2 * maxY + 1);
            sector = new Sector(number, 2 * leftOf(column), 2 * topOf(row), endX, endY);
            sectors[number] = sector;
        }
        if (!sector.isRead) {
            sector.patches.clear();
            sector.read(ground.terrain, ground.hasCosts() ? ground : null, 0, 0, width, height);
            readObstacles(sector);
            sector.isRead = true;
        }
        return sector;
    }

    /** A sector with its cells. */
    Sector cut(int column, int row) {
        Sector sector = read(column, row);
        if (!sector.isCut) {
            keptCells -= sector.cells.size();
            cutter.cut(sector, width, height);
            keptCells += sector.cells.size();
            sector.isCut = true;
        }
        return sector;
    }

    Sector sectorOf(Cell cell) {
        return cut(cell.sector % columns, cell.sector / columns);
    }

    /** Makes sure that a cell knows its neighbours. */
    void link(Cell cell) {
        Sector sector = sectors[cell.sector];
        if (sector == null || sector.isLinked) {
            return;
        }
        for (int i = 0; i < sector.cellCount; i++) {
            sector.cells.get(i).neighbourCount = 0;
        }
        int column = cell.sector % columns;
        int row = cell.sector / columns;
        link(sector, column, row);
        link(sector, column - 1, row);
        link(sector, column + 1, row);
        link(sector, column, row - 1);
        link(sector, column, row + 1);
        sector.isLinked = true;
    }

    void trim() {
        if (keptCells > MAX_KEPT_CELLS) {
            Arrays.fill(sectors, null);
            keptCells = 0;
        }
    }

    void followEdits() {
        IntTable areas = edits.takeChanges();
        for (int i = 0; i < areas.size(); i++) {
            forgetCells(
                    areas.get(i, ChangeTracker.LEFT),
                    areas.get(i, ChangeTracker.TOP),
                    areas.get(i, ChangeTracker.RIGHT),
                    areas.get(i, ChangeTracker.BOTTOM));
        }
        ChangeLog log = ground.costEdits();
        if (log == null) {
            return;
        }
        if (!log.reachesBackTo(costRevision)) {
            forget(minX, minY, maxX, maxY);
            costRevision = log.revision();
        }
        for (; costRevision < log.revision(); costRevision++) {
            int left = ground.terrain.minX() + log.left(costRevision);
            int top = ground.terrain.minY() + log.top(costRevision);
            forgetCells(left, top, left + log.width(costRevision), top + log.height(costRevision));
        }
    }

    /** Marks as unread the sectors from which the box can meet a rectangle of pixels. */
    void forget(int left, int top, int right, int bottom) {
        if (sectors.length == 0) {
            return;
        }
        int firstColumn = columnAt(left - width - 1.0);
        int lastColumn = columnAt(right + 1.0);
        int firstRow = rowAt(top - height - 1.0);
        int lastRow = rowAt(bottom + 1.0);
        for (int row = Math.max(0, firstRow - 1); row <= Math.min(rows - 1, lastRow + 1); row++) {
            for (int column = Math.max(0, firstColumn - 1); column <= Math.min(columns - 1, lastColumn + 1); column++) {
                Sector sector = sectors[row * columns + column];
                if (sector != null) {
                    boolean isBeside = row < firstRow || row > lastRow || column < firstColumn || column > lastColumn;
                    sector.isRead &= isBeside;
                    sector.isCut &= isBeside;
                    sector.isLinked = false;
                }
            }
        }
    }

    private void forgetCells(int left, int top, int right, int bottom) {
        int cellWidth = ground.terrain.cellWidth();
        int cellHeight = ground.terrain.cellHeight();
        forget(left * cellWidth, top * cellHeight, right * cellWidth, bottom * cellHeight);
    }

    private void readObstacles(Sector sector) {
        List<Obstacle> near = sector.obstacles;
        obstacles.hash.collect(
                (sector.startX >> 1) - 1,
                (sector.startY >> 1) - 1,
                (sector.endX >> 1) + width,
                (sector.endY >> 1) + height,
                near);
        for (int i = near.size() - 1; i >= 0; i--) {
            Obstacle obstacle = near.get(i);
            if (obstacle.shape != null) {
                sector.read(obstacle.shape, null, (int) obstacle.x, (int) obstacle.y, width, height);
            }
            if (obstacle.shape != null || (obstacle.kind == Obstacle.Kind.STANDING && obstacle.team == team)) {
                near.set(i, near.get(near.size() - 1));
                near.remove(near.size() - 1);
            }
        }
    }

    private void link(Sector sector, int column, int row) {
        if (column < 0 || column >= columns || row < 0 || row >= rows) {
            return;
        }
        Sector beside = cut(column, row);
        for (int i = 0; i < sector.cellCount; i++) {
            Cell cell = sector.cells.get(i);
            boolean canBorder = cell.startX <= beside.endX
                    && cell.endX >= beside.startX
                    && cell.startY <= beside.endY
                    && cell.endY >= beside.startY;
            for (int k = 0; canBorder && k < beside.cellCount; k++) {
                if (cell.borders(beside.cells.get(k))) {
                    if (cell.neighbourCount == cell.neighbours.length) {
                        cell.neighbours = Arrays.copyOf(cell.neighbours, 2 * cell.neighbourCount);
                    }
                    cell.neighbours[cell.neighbourCount++] = beside.cells.get(k);
                }
            }
        }
    }
}
