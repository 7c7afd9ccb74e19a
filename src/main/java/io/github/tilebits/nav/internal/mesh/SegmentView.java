package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.nav.internal.Segments;
import java.util.Arrays;

/**
 * Numbered line segments in {@link Fixed8} units, and the parts of them that can be walked to straight from a point,
 * the eye. They are clipped to its {@link PortalBeams} in floating point (Liang and Barsky, 1984). That only proposes
 * points, which {@link #findPoint} checks in integers. A place on a segment is a fraction of the way along it.
 */
public final strictfp class SegmentView {
    /** What the segments are looked for by. */
    public interface Viewer {
        /** Receives a part that is in sight. A segment may have several. */
        void see(int segment, double first, double last);

        /** Whether a point beside a segment will do for {@link #findPoint}. */
        boolean accepts(int x, int y);
    }

    /**
     * In units. It keeps a segment that runs along a wall, or a point on a beam's edge, from being lost to rounding.
     */
    private static final double HAIR = 1.0 / 64;

    private static final int MAX_CROSSINGS = 1 << 20;

    /** The result of {@link #findPoint}. */
    public int x;

    public int y;

    private final NavMesh mesh;
    private final Viewer viewer;
    private final PortalBeams beams;
    private final BoxTree boxes = new BoxTree();

    /** Per segment, the x and y of its start, and how far it is to its end each way. */
    private double[] lines = new double[64];

    private int size;

    /**
     * A cache of the segments that cross a rect, each list ended by {@code NONE}, and by rect where its list starts.
     */
    private final IntTable crossings = new IntTable(1);

    private final IntMap starts = new IntMap();
    private final IntTable nearby = new IntTable(1);
    private long edition;

    /** The segment that was last nearest, which mostly leaves few others to try. */
    private int nearest;

    private int eyeRect;
    private int eyeX;
    private int eyeY;

    /** The part of a segment that is left by the clipping so far. */
    private double first;

    private double last;

    public SegmentView(NavMesh mesh, Viewer viewer) {
        this.mesh = mesh;
        this.viewer = viewer;
        beams = new PortalBeams(mesh);
    }

    public void clear() {
        size = 0;
        nearest = 0;
        boxes.clear();

        edition = NONE;
    }

    int size() {
        return size;
    }

    public void add(double x0, double y0, double x1, double y1) {
        if (4 * size == lines.length) {
            lines = Arrays.copyOf(lines, 8 * size);
        }
        lines[4 * size] = x0;
        lines[4 * size + 1] = y0;
        lines[4 * size + 2] = x1 - x0;
        lines[4 * size + 3] = y1 - y0;
        size++;
        boxes.add(round(Math.min(x0, x1)), round(Math.min(y0, y1)), round(Math.max(x0, x1)), round(Math.max(y0, y1)));
    }

    /** The x of a place for axis 0, and its y for axis 1. */
    public double at(int segment, int axis, double place) {
        return lines[4 * segment + axis] + span(segment, axis) * place;
    }

    double span(int segment, int axis) {
        return lines[4 * segment + 2 + axis];
    }

    /** The place that is nearest to a point. */
    double footOf(int segment, int fromX, int fromY) {
        return Segments.nearestFraction(
                span(segment, 0), span(segment, 1), fromX - at(segment, 0, 0), fromY - at(segment, 1, 0));
    }

    double distance(int segment, double place, int fromX, int fromY) {
        return Scalars.length(at(segment, 0, place) - fromX, at(segment, 1, place) - fromY);
    }

    /** From a point to the nearest segment, through any walls. Infinite if there is none. */
    double distanceToNearest(int fromX, int fromY) {
        double least =
                size == 0 ? Double.POSITIVE_INFINITY : distance(nearest, footOf(nearest, fromX, fromY), fromX, fromY);
        nearby.clear();
        boxes.collect(fromX, fromY, fromX, fromY, least + 1, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            double distance = distance(nearby.get(i), footOf(nearby.get(i), fromX, fromY), fromX, fromY);
            nearest = distance < least ? nearby.get(i) : nearest;
            least = Math.min(least, distance);
        }
        return least;
    }

    boolean isAnyIn(int rect) {
        return crossings.get(listOf(rect)) != NONE;
    }

    /** Shows the viewer all that is in sight, but for what lies level with the eye beyond a corner. */
    public void lookFrom(int rect, int newEyeX, int newEyeY) {
        eyeRect = rect;
        eyeX = newEyeX;
        eyeY = newEyeY;
        for (int way = UP; way <= DOWN; way++) {
            beams.start(eyeRect, eyeX, eyeY, way);
            while (beams.next()) {
                if (beams.mayTouch(boxes.bounds)) {
                    showBeam(way == UP ? -1 : 1);
                    beams.crossPortals(null);
                }
            }
        }
    }

    /**
     * Finds a whole point that the eye can walk to and the viewer accepts, beside one place or on the way to another.
     * Where two lines meet at a sharp angle, the first whole point between them is some way along.
     */
    public boolean findPoint(int segment, double from, double to) {
        double unit = 1 / Math.max(1, Scalars.length(span(segment, 0), span(segment, 1)));
        for (double step = 0; step <= Math.abs(to - from); step = 2 * step + unit) {
            double place = from + Math.signum(to - from) * step;
            for (int around = 0; around < 9; around++) {
                // Each way, the order is 0, 1, -1.
                x = round(at(segment, 0, place)) + (around + 1) % 3 - 1;
                y = round(at(segment, 1, place)) + (around / 3 + 1) % 3 - 1;
                if (mesh.canStand(x, y) && mesh.canWalk(eyeRect, eyeX, eyeY, x, y) && viewer.accepts(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void showBeam(int down) {
        for (int i = listOf(beams.rect); crossings.get(i) != NONE; i++) {
            int segment = crossings.get(i);
            first = 0;
            last = 1;
            if (!beams.isUnbounded()) {
                clip(segment, eyeX, eyeY, 1, -down * (double) beams.leftX / beams.leftDepth);
                clip(segment, eyeX, eyeY, -1, down * (double) beams.rightX / beams.rightDepth);
            }
            if (first <= last && clipToRect(segment, beams.rect)) {
                viewer.see(segment, first, last);
            }
        }
    }

    private int listOf(int rect) {
        if (edition != mesh.edition() || crossings.size() > MAX_CROSSINGS) {
            edition = mesh.edition();
            crossings.clear();
            starts.clear();
        }
        int start = starts.get(rect, crossings.size());
        if (start == crossings.size()) {
            starts.put(rect, start);
            nearby.clear();
            boxes.collect(mesh.left(rect), mesh.top(rect), mesh.right(rect), mesh.bottom(rect), 0, nearby);
            for (int i = 0; i < nearby.size(); i++) {
                first = 0;
                last = 1;
                if (clipToRect(nearby.get(i), rect)) {
                    crossings.add(nearby.get(i));
                }
            }
            crossings.add(NONE);
        }
        return start;
    }

    private boolean clipToRect(int segment, int rect) {
        int top = mesh.top(rect);
        clip(segment, 0, top, 0, 1);
        clip(segment, 0, mesh.bottom(rect), 0, -1);
        for (int side = LEFT; side <= RIGHT; side++) {
            int inwards = side == LEFT ? 1 : -1;
            int topX = mesh.vertexX(rect, UP, side);
            double slope = ((double) mesh.vertexX(rect, DOWN, side) - topX) / Math.max(1, mesh.bottom(rect) - top);
            clip(segment, topX, top, inwards, -inwards * slope);
        }
        return first <= last;
    }

    /** Keeps the part of a segment that is on one side of a line, which is given by a point and a normal. */
    private void clip(int segment, int pointX, int pointY, double normalX, double normalY) {
        double inside = (lines[4 * segment] - pointX) * normalX + (lines[4 * segment + 1] - pointY) * normalY + HAIR;
        double change = span(segment, 0) * normalX + span(segment, 1) * normalY;
        if (inside < 0) {
            first = Math.max(first, change > 0 ? -inside / change : 2);
        } else if (inside + change < 0) {
            last = Math.min(last, -inside / change);
        }
    }

    /** A segment can reach far beyond the world. */
    private static int round(double units) {
        double limit = (World.LIMIT + 1.0) * Fixed8.PER_PIXEL;
        return (int) Doubles.round(Scalars.clamp(units, -limit, limit));
    }
}
