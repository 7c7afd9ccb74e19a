package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.terrain.CellVisitor;

/**
 * Routes and ranges for one unit. It keeps the last of each apart from its scratch, so a query that throws spoils
 * neither.
 */
public final strictfp class TilePlanner {
    public final TileFrame frame;

    /** The tiles of the last route. */
    public final TilePath path = new TilePath();

    private final TileGraph graph;
    private final TileAStar search;
    private final TileSearch finder;
    private final RouteWriter writer;
    private final RectArea rect;
    private final TilesInSight sight;
    private final IntMap linkEnds = new IntMap();
    private final IntMap range = new IntMap();
    private double cost = Double.POSITIVE_INFINITY;
    private int pointCount;
    private boolean isVisiting;

    public TilePlanner(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
        search = new TileAStar(graph);
        finder = new TileSearch(graph, search);
        writer = new RouteWriter(graph);
        rect = new RectArea(graph);
        sight = new TilesInSight(graph);
    }

    public void plan(double fromX, double fromY, double toX, double toY, boolean straighten, Polyline out) {
        begin(fromX, fromY);
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        int toTileX = Spans.cellAt(toX, frame.tileWidth);
        int toTileY = Spans.cellAt(toY, frame.tileHeight);
        finder.findToPoint(fromX, fromY, toX, toY, toTileX, toTileY, writer.path);
        writer.write(fromX, fromY, toX, toY, straighten);
        publish(out);
    }

    /** The tile that names a large body's place is not the one at its centre, so this is more than {@link #plan}. */
    public void planToTile(double fromX, double fromY, int toTileX, int toTileY, Polyline out) {
        begin(fromX, fromY);
        double toX = frame.centerX(toTileX);
        double toY = frame.centerY(toTileY);
        finder.findToPoint(fromX, fromY, toX, toY, toTileX, toTileY, writer.path);
        writer.write(fromX, fromY, toX, toY, false);
        publish(out);
    }

    public void planToRect(double fromX, double fromY, double x, double y, double width, double height, Polyline out) {
        begin(fromX, fromY);
        Require.inWorld("x", x);
        Require.inWorld("y", y);
        Require.notNegative("width", width);
        Require.notNegative("height", height);
        Require.inWorld("x + width", x + width);
        Require.inWorld("y + height", y + height);
        rect.set(x, y, width, height);
        // A centre is as far from the grown rectangle as the body is from the real one.
        double bodyWidth = (double) frame.bodyTiles * frame.tileWidth;
        double bodyHeight = (double) frame.bodyTiles * frame.tileHeight;
        finder.goals.aimAt(x - bodyWidth / 2, y - bodyHeight / 2, width + bodyWidth, height + bodyHeight);
        planToArea(fromX, fromY, rect, out);
    }

    public void planIntoSight(double fromX, double fromY, double targetX, double targetY, double range, Polyline out) {
        begin(fromX, fromY);
        Require.inWorld("targetX", targetX);
        Require.inWorld("targetY", targetY);
        Require.notNegative("range", range);
        sight.set(targetX, targetY, range);
        finder.goals.aimAt(targetX, targetY, 0, 0);
        planToArea(fromX, fromY, sight, out);
    }

    private void begin(double fromX, double fromY) {
        Require.inWorld("fromX", fromX);
        Require.inWorld("fromY", fromY);
        graph.refresh();
    }

    private void planToArea(double fromX, double fromY, GoalTiles area, Polyline out) {
        finder.findToArea(fromX, fromY, area, writer.path);
        if (writer.path.size() == 0) {
            writer.clear();
        } else {
            int end = writer.path.tile(writer.path.size() - 1);
            writer.write(fromX, fromY, frame.centerXOf(end), frame.centerYOf(end), false);
            if (!area.contains(frame.tileX(end), frame.tileY(end))) {
                writer.line.markPartial(Math.sqrt(finder.goals.distanceSquared(end)));
            }
        }
        publish(out);
    }

    private void publish(Polyline out) {
        out.copyFrom(writer.line);
        path.copyFrom(writer.path);
        pointCount = out.size();
        cost = pointCount == 0 ? Double.POSITIVE_INFINITY : writer.units / StepUnits.STRAIGHT;
        linkEnds.clear();
        for (int i = 0; i < writer.linkEnds.size(); i++) {
            linkEnds.put(writer.linkEnds.get(i), 1);
        }
    }

    public double cost() {
        return cost;
    }

    public boolean isLinkTo(int point) {
        Require.between("point", point, 0, pointCount - 1L);
        return linkEnds.get(point, 0) != 0;
    }

    public void forEachInRange(int tileX, int tileY, double budget, CellVisitor visitor) {
        Require.notNegative("budget", budget);
        if (isVisiting) {
            throw new IllegalStateException("forEachInRange was called by its own visitor; use a second TileNavigator");
        }
        findRange(frame.tile(tileX, tileY), StepUnits.of(Math.min(budget, StepUnits.MAX_COST + 1)));
        isVisiting = true;
        try {
            for (int i = 0; i < range.size(); i++) {
                visitor.visit(frame.tileX(range.key(i)), frame.tileY(range.key(i)));
            }
        } finally {
            isVisiting = false;
        }
    }

    public double costInRange(int tileX, int tileY) {
        int tile = frame.tile(tileX, tileY);
        return StepUnits.toCost(tile == TileFrame.NONE ? StepUnits.UNREACHED : range.get(tile, StepUnits.UNREACHED));
    }

    private void findRange(int start, int budget) {
        graph.refresh();
        search.reset();
        search.estimate.aimAt(0, 0, frame.width - 1, frame.height - 1);
        if (graph.isOpen(start)) {
            search.offer(start, 0);
        }
        int count = 0;
        for (int tile = search.settleNext();
                tile != TileFrame.NONE && search.distances[tile] <= budget;
                tile = search.settleNext()) {
            search.requireHeld(tile);
            search.expand(tile);
            count++;
        }
        range.clear();
        IntTable settled = search.settled;
        for (int i = 0; i < count; i++) {
            range.put(settled.get(i), search.distances[settled.get(i)]);
        }
    }
}
