package io.github.tilebits.collide.internal.route;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds cells for a search, makes each ready for it, and closes those under a body that blocks its leader. */
final strictfp class CellFinder {
    /** Since {@link #begin}; see {@link CellSearch#work}. */
    int work;

    private final NearestCells nearest = new NearestCells(false);
    private final Place[] point = {new Place(0, 0)};

    /** The bodies that the leader has been asked about. */
    private final List<Obstacle> asked = new ArrayList<>();

    private FreeSpace space;
    private Traveller leader;
    private long search;

    @SuppressWarnings("NullAway.Init") // by begin
    CellFinder() {}

    void begin(FreeSpace newSpace, Traveller newLeader) {
        space = newSpace;
        leader = newLeader;
        asked.clear();
        search++;
        work = 0;
    }

    Traveller leader() {
        return leader;
    }

    Cell enter(Cell cell) {
        if (cell.search != search) {
            cell.search = search;
            cell.firstStart = -1;
            cell.firstLink = -1;
            cell.bestKey = Double.POSITIVE_INFINITY;
            cell.isBlocked = cell.isUnderBody && isBlocked(cell);
            cell.isClosed = cell.isBlocked;
        }
        return cell;
    }

    /** The cheapest open cell that holds a place of the box's smallest corner. */
    @Nullable
    Cell at(double x, double y) {
        if (space.rows == 0) {
            return null;
        }
        Sector sector = space.cut(space.columnAt(x), space.rowAt(y));
        Cell cheapest = null;
        for (int i = 0; i < sector.cellCount; i++) {
            Cell cell = sector.cells.get(i);
            boolean holds = cell.clampX(x) == x && cell.clampY(y) == y;
            if (holds && !enter(cell).isBlocked && (cheapest == null || cell.cost < cheapest.cost)) {
                cheapest = cell;
            }
        }
        return cheapest;
    }

    /** Null only if the box fits nowhere. */
    @Nullable
    Cell nearest(double x, double y) {
        Cell found = at(x, y);
        if (found == null) {
            point[0].moveTo(x + 0.5 * space.width, y + 0.5 * space.height);
            nearest.begin(space, leader, point);
            while (found == null && nearest.nextGap() < Double.POSITIVE_INFINITY) {
                Cell cell = enter(nearest.next());
                found = cell.isBlocked ? null : cell;
            }
            work += nearest.work / 4;
        }
        return found;
    }

    /** The cell in which the box covers the middle of one of a link's tiles, if there is one. */
    @Nullable
    Cell ofLink(int link, int end) {
        double x = space.ground.linkX(link, end) - 0.5 * space.width;
        double y = space.ground.linkY(link, end) - 0.5 * space.height;
        Cell cell = nearest(x, y);
        work++;
        boolean covers = cell != null
                && Math.abs(cell.clampX(x) - x) < 0.5 * space.width
                && Math.abs(cell.clampY(y) - y) < 0.5 * space.height;
        return covers ? cell : null;
    }

    boolean holdsFor(Traveller other) {
        work += asked.size() / 8;
        for (int i = 0; i < asked.size(); i++) {
            if (other.isBlockedBy(asked.get(i).source) != asked.get(i).blocks) {
                return false;
            }
        }
        return true;
    }

    /** All the bodies on the cell are asked about, since their order depends on the past. */
    private boolean isBlocked(Cell cell) {
        List<Obstacle> obstacles = space.sectorOf(cell).obstacles;
        boolean isBlocked = false;
        for (int i = 0; i < obstacles.size(); i++) {
            Obstacle body = obstacles.get(i);
            boolean spansX = cell.endX > 2 * (body.left() - space.width) + 1 && cell.startX < 2 * body.right();
            boolean spansY = cell.endY > 2 * (body.top() - space.height) + 1 && cell.startY < 2 * body.bottom();
            if (body.kind == Obstacle.Kind.BODY && spansX && spansY) {
                if (body.askedInSearch != search) {
                    body.blocks = leader.isBlockedBy(body.source);
                    body.askedInSearch = search;
                    asked.add(body);
                }
                isBlocked |= body.blocks;
            }
        }
        return isBlocked;
    }
}
