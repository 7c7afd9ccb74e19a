package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Segments;

/**
 * Where a route may end: all within a radius of a box, the core. That describes a disc, and also the places at which a
 * point, a box or a circle touches a rectangle. Coordinates are in {@link Fixed8} units.
 *
 * <p>A shortest route meets the outline either head on, at an {@linkplain #findEntry entry}, or at one of its
 * {@link #exits}, since any other end could slide along the outline to a nearer one.
 */
strictfp class GoalArea implements MeshPoint.RectFilter {
    /** More than rounding moves a point. */
    static final double ROUNDING = 1.5;

    /** In pixels. The outline of a larger area is sampled once a cell, and not once a pixel. */
    private static final int MAX_FINELY_SAMPLED = 512;

    /** Enough to find any whole unit of an edge. */
    private static final int HALVINGS = 32;

    /**
     * The fields of an exit: a point of the mesh, its rect, and where the route ends. That is the same point, unless it
     * is the anchor of a place in the {@link MeshMargin}.
     */
    static final int X = 0;

    static final int Y = 1;
    static final int RECT = 2;
    static final int END_X = 3;
    static final int END_Y = 4;

    /** The points at which the outline meets a wall, rounded along the wall into the area, or crosses the margin. */
    final IntTable exits = new IntTable(5);

    /** The x and y of each point of the last {@link #sampleOutline}. */
    final IntTable samples = new IntTable(2);

    /** The result of {@link #findEntry}. */
    int entryX;

    int entryY;

    final NavMesh mesh;
    double radius;

    private final MeshPoint probe = new MeshPoint();
    private final IntMap visited = new IntMap();
    private double left;
    private double top;
    private double right;
    private double bottom;

    /** How far outside the radius a point still counts as inside. */
    private double tolerance;

    /** The least distance from the core of any edge that was visited. */
    private double leastDistance;

    /** The current edge: its rect, and whether it is a top or bottom or else a side, and which. */
    private int rect;

    private boolean isLevel;
    private int edge;

    GoalArea(NavMesh mesh) {
        this.mesh = mesh;
    }

    /** Takes pixels. */
    void setDisc(double x, double y, double range) {
        left = x * Fixed8.PER_PIXEL;
        top = y * Fixed8.PER_PIXEL;
        right = left;
        bottom = top;
        radius = range * Fixed8.PER_PIXEL;
        tolerance = 0;
    }

    /** Becomes the places where the body is against or in a rectangle, in pixels, which is rounded outwards. */
    final void setTouching(double x, double y, double width, double height) {
        BodyShape body = mesh.body;
        int rounding = body.round ? body.halfWidth : 0;
        left = Math.floor(x * Fixed8.PER_PIXEL) - body.halfWidth + rounding;
        top = Math.floor(y * Fixed8.PER_PIXEL) - body.halfHeight + rounding;
        right = Math.ceil((x + width) * Fixed8.PER_PIXEL) + body.halfWidth - rounding;
        bottom = Math.ceil((y + height) * Fixed8.PER_PIXEL) + body.halfHeight - rounding;
        radius = rounding;
        // Hardly any whole point is exactly a radius from the corner of a solid rectangle, and none can be nearer.
        tolerance = body.round ? 1 : 0;
    }

    final double centerX() {
        return (left + right) / 2;
    }

    final double centerY() {
        return (top + bottom) / 2;
    }

    boolean contains(double x, double y) {
        return isInRange(x, y);
    }

    /** How far a point is beyond the radius, or 0. No way into the area is shorter. */
    final double gap(double x, double y) {
        return Math.max(0, distanceToCore(x, y) - radius);
    }

    /** Finds the nearest point where a straight walk meets the outline head on. It may leave out any beyond a limit. */
    boolean findEntry(int fromX, int fromY, double limit) {
        double coreX = clamp(fromX, left, right);
        double coreY = clamp(fromY, top, bottom);
        double length = Scalars.length(fromX - coreX, fromY - coreY);
        for (double inset = 0; inset <= ROUNDING && length > radius; inset += ROUNDING) {
            double reach = Math.max(0, radius - inset);
            entryX = (int) Doubles.round(coreX + (fromX - coreX) * reach / length);
            entryY = (int) Doubles.round(coreY + (fromY - coreY) * reach / length);
            if (isInRange(entryX, entryY)) {
                return mesh.canWalk(fromX, fromY, entryX, entryY)
                        && mesh.canStand(entryX, entryY)
                        && contains(entryX, entryY);
            }
        }
        return false;
    }

    /** Fills {@link #exits} for one component. */
    final void findExits(int component, MeshMargin margin) {
        findWallPoints(component);
        if (margin.isWide) {
            sampleOutline();
            addExitsInMargin(component, margin);
        }
    }

    private void addExitsInMargin(int component, MeshMargin margin) {
        // Samples alternate between opposite sides of the outline, and most lie in the same rect as the last but one.
        int lastButOne = RectMesh.NONE;
        int last = RectMesh.NONE;
        for (int sample = 0; sample < samples.size(); sample++) {
            int x = samples.get(sample, X);
            int y = samples.get(sample, Y);
            int found = lastButOne;
            if (!isStrictlyIn(found, x, y) && mesh.open.isOpen(mesh.open.rowAt(y), x, x)) {
                found = mesh.rectAt(x, y);
                if ((found == RectMesh.NONE || (mesh.componentOf(found) != component && margin.isSliver(found)))
                        && margin.shapeCast.fits(x, y)
                        && contains(x, y)
                        && margin.findAnchor(x, y, probe)
                        && mesh.componentOf(probe.rect) == component
                        && !contains(probe.x, probe.y)) {
                    addExit(probe.x, probe.y, probe.rect, x, y);
                }
            }
            lastButOne = last;
            last = found != RectMesh.NONE && mesh.componentOf(found) == component ? found : RectMesh.NONE;
        }
    }

    private boolean isStrictlyIn(int someRect, int x, int y) {
        return someRect != RectMesh.NONE
                && y > mesh.top(someRect)
                && y < mesh.bottom(someRect)
                && mesh.holds(someRect, x, y);
    }

    void findWallPoints(int component) {
        visitEdges(component, radius);
    }

    /** How far the core is from the component of a point, which is outside the area. */
    final double distanceToComponentOf(MeshPoint point) {
        leastDistance = distanceToCore(point.x, point.y);
        visitEdges(mesh.componentOf(point.rect), leastDistance);
        return leastDistance;
    }

    /**
     * Finds where the outline crosses the lines along which the body touches the edges of pixels. One of those runs
     * down each corridor that the body fits, however tightly. Not all of the points need be in the area.
     */
    void sampleOutline() {
        samples.clear();
        double reach = radius + tolerance;
        for (int axis = 0; axis < 2; axis++) {
            double first = axis == 0 ? left : top;
            double last = axis == 0 ? right : bottom;
            int step = sampleStep(axis);
            for (double line = firstLine(axis, first - reach); line <= lastLine(axis, last + reach); line += step) {
                double beyond = Math.abs(line - clamp(line, first, last));
                double across = Math.sqrt((reach - beyond) * (reach + beyond));
                addSample(axis, line, Math.ceil((axis == 0 ? top : left) - across));
                addSample(axis, line, Math.floor((axis == 0 ? bottom : right) + across));
            }
        }
    }

    /** Axis 0 has the lines of one x, and axis 1 those of one y. */
    final int sampleStep(int axis) {
        double size = Math.max(right - left, bottom - top) + 2 * radius;
        return size <= MAX_FINELY_SAMPLED * Fixed8.PER_PIXEL ? Fixed8.PER_PIXEL : mesh.open.cellSize(axis);
    }

    final double firstLine(int axis, double from) {
        double touching = (double) mesh.open.start(axis) + mesh.body.halfWidth;
        return touching + Math.max(0, Math.ceil((from - touching) / sampleStep(axis))) * sampleStep(axis);
    }

    final double lastLine(int axis, double to) {
        return Math.min(to, mesh.open.end(axis));
    }

    final void addSample(int axis, double line, double along) {
        if (along >= mesh.open.start(1 - axis) && along <= mesh.open.end(1 - axis)) {
            samples.add((int) (axis == 0 ? line : along), (int) (axis == 0 ? along : line));
        }
    }

    /** Whether a point of a rect's top or bottom is more than a margin from both ends of a portal that holds it. */
    final boolean isWithinPortal(int ofRect, int way, int x, int margin) {
        int portal = mesh.portalAt(ofRect, way, x);
        return portal != RectMesh.NONE
                && x > mesh.portalX(portal, LEFT) + margin
                && x < mesh.portalX(portal, RIGHT) - margin;
    }

    final void addExit(int x, int y, int inRect, int endX, int endY) {
        int exit = exits.add(x, y);
        exits.set(exit, RECT, inRect);
        exits.set(exit, END_X, endX);
        exits.set(exit, END_Y, endY);
    }

    private boolean isInRange(double x, double y) {
        return distanceToCore(x, y) <= radius + tolerance;
    }

    private double distanceToCore(double x, double y) {
        return Scalars.length(x - clamp(x, left, right), y - clamp(y, top, bottom));
    }

    private static double clamp(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }

    private void visitEdges(int component, double fromCore) {
        exits.clear();
        visited.clear();
        double reach = Scalars.length(right - left, bottom - top) / 2 + fromCore + 2 * ROUNDING;
        probe.search(mesh, (int) Doubles.round(centerX()), (int) Doubles.round(centerY()), component, reach, this);
    }

    @Override
    public final boolean accepts(int newRect, int x, int y) {
        if (visited.get(newRect, 0) != 0) {
            return false;
        }
        visited.put(newRect, 1);
        rect = newRect;
        isLevel = true;
        for (edge = UP; edge <= DOWN; edge++) {
            crossEdge(mesh.vertexX(rect, edge, LEFT), mesh.vertexX(rect, edge, RIGHT));
        }
        isLevel = false;
        for (edge = LEFT; edge <= RIGHT; edge++) {
            crossEdge(mesh.top(rect), mesh.bottom(rect));
        }
        return false;
    }

    /** A place on an edge is an x on a level one, and else a y. */
    private void crossEdge(int first, int last) {
        int nearest = (int) Doubles.round(Segments.along(first, last, nearestFraction(first, last)));
        if (!canEndAt(nearest)) {
            // It may be a pinch, at either end.
            nearest += nearest == first ? Integer.signum(last - first) : -1;
        }
        if (canEndAt(nearest)) {
            leastDistance = Math.min(leastDistance, distanceToCore(xAt(nearest), yAt(nearest)));
            if (isInRange(xAt(nearest), yAt(nearest))) {
                addCrossing(nearest, first);
                addCrossing(nearest, last);
            }
        }
    }

    /** How far from 0 to 1 along the edge it comes nearest to the core. */
    private double nearestFraction(int first, int last) {
        double x0 = xAt(first);
        double y0 = yAt(first);
        double dx = xAt(last) - x0;
        double dy = yAt(last) - y0;
        if (dx == 0 || dy == 0 || (left == right && top == bottom)) {
            return Segments.nearestFraction(dx, dy, centerX() - x0, centerY() - y0);
        }
        // The distance from a box is convex along a line, so its slope says which way the least lies.
        double along = 0.5;
        double step = 0.25;
        for (int i = 0; i < HALVINGS; i++) {
            double x = x0 + dx * along;
            double y = y0 + dy * along;
            along -= step * Math.signum((x - clamp(x, left, right)) * dx + (y - clamp(y, top, bottom)) * dy);
            step /= 2;
        }
        return along;
    }

    private void addCrossing(int from, int end) {
        if (isInside(end)) {
            return;
        }
        int inside = from;
        for (int outside = end; Math.abs(outside - inside) > 1; ) {
            int middle = inside + (outside - inside) / 2;
            if (isInside(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        if ((!isLevel || !isWithinPortal(rect, edge, inside, 0)) && contains(xAt(inside), yAt(inside))) {
            addExit(xAt(inside), yAt(inside), rect, xAt(inside), yAt(inside));
        }
    }

    private boolean isInside(int place) {
        return isInRange(xAt(place), yAt(place)) && canEndAt(place);
    }

    private boolean canEndAt(int place) {
        return mesh.holds(rect, xAt(place), yAt(place)) && !mesh.isPinch(rect, xAt(place), yAt(place));
    }

    private int xAt(int place) {
        return isLevel ? place : mesh.innerX(rect, edge, place);
    }

    private int yAt(int place) {
        return isLevel ? mesh.line(rect, edge) : place;
    }
}
