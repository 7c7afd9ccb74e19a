package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.Segments;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.PortalBeams;
import io.github.tilebits.nav.internal.mesh.RectMesh;
import java.util.Arrays;

/**
 * What one point, the eye, sees of a {@link SpineGraph}: for each link, how far from either end it first comes into
 * sight. Links are clipped to the eye's {@link PortalBeams} in floating point (Liang and Barsky, 1984). That only
 * proposes points, which {@link #snap} checks in integers.
 */
final strictfp class LinkVisibility {
    private static final double UNSEEN = 2;

    /** In units. Widens a beam by more than the error of its arithmetic, so that it loses no point on its edge. */
    private static final double SLACK = 1e-4;

    /** How many units further along a link {@link #snap} tries, where a beam's edge holds no whole point. */
    private static final int[] RETRIES = {0, 2, 16, 128};

    /** The link ends that lead into sight. */
    final IntTable ends = new IntTable(1);

    /** Per such end, the fraction of the way to the other end at which the link comes into sight. */
    final double[] fractions;

    /** The point that {@link #snap} found. */
    int x;

    int y;

    private final NavMesh mesh;
    private final SpineGraph graph;
    private final PortalBeams beams;
    private final RectCrossings crossings;
    private int eyeX;
    private int eyeY;
    private int eyeRect;

    /** The part of a link, in fractions, that is left by the clipping so far. */
    private double enter;

    private double leave;

    LinkVisibility(NavMesh mesh, SpineGraph graph) {
        this.mesh = mesh;
        this.graph = graph;
        beams = new PortalBeams(mesh);
        crossings = new RectCrossings(mesh, graph);
        fractions = new double[2 * graph.links.strandCount()];
        Arrays.fill(fractions, UNSEEN);
    }

    /** The eye must be open. */
    void lookFrom(int newEyeX, int newEyeY) {
        for (int i = 0; i < ends.size(); i++) {
            fractions[ends.get(i)] = UNSEEN;
        }
        ends.clear();
        eyeX = newEyeX;
        eyeY = newEyeY;
        eyeRect = mesh.rectAt(eyeX, eyeY);
        clipLinks(eyeRect, 1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        followBeams(RectMesh.UP);
        followBeams(RectMesh.DOWN);
        if (eyeY == mesh.top(eyeRect) || eyeY == mesh.bottom(eyeRect)) {
            lookLevel();
        }
    }

    /** Finds a whole point about where an end's link comes into sight, which both that end and the eye can walk to. */
    boolean snap(int end) {
        int node = graph.links.nodeAt(end);
        int other = graph.links.nodeAt(end ^ 1);
        double fraction = fractions[end];
        if (fraction == 0) {
            x = graph.xs[node];
            y = graph.ys[node];
            return mesh.canWalk(eyeRect, eyeX, eyeY, x, y);
        }
        double length = graph.distance(node, graph.xs[other], graph.ys[other]);
        for (int further : RETRIES) {
            double tried = Math.min(1, fraction + further / Math.max(1, length));
            double nearX = Segments.along(graph.xs[node], graph.xs[other], tried);
            double nearY = Segments.along(graph.ys[node], graph.ys[other], tried);
            for (int corner = 0; corner < 4; corner++) {
                x = roundEitherWay(nearX, (corner & 1) != 0);
                y = roundEitherWay(nearY, (corner & 2) != 0);
                if (mesh.canWalk(eyeRect, eyeX, eyeY, x, y)
                        && mesh.canStand(x, y)
                        && mesh.canWalk(x, y, graph.xs[node], graph.ys[node])) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int roundEitherWay(double value, boolean theFarWay) {
        int nearest = (int) Doubles.round(value);
        return theFarWay ? nearest + (int) Math.signum(value - nearest) : nearest;
    }

    private void followBeams(int way) {
        beams.start(eyeRect, eyeX, eyeY, way);
        while (beams.next()) {
            if (beams.rect() != eyeRect) {
                boolean unbounded = beams.isUnbounded();
                clipLinks(
                        beams.rect(),
                        way == RectMesh.DOWN ? 1 : -1,
                        unbounded ? Double.NEGATIVE_INFINITY : (double) beams.leftX() / beams.leftDepth(),
                        unbounded ? Double.POSITIVE_INFINITY : (double) beams.rightX() / beams.rightDepth());
            }
            beams.crossPortals(null);
        }
    }

    /** No beam holds a level line of sight that runs along the edges of rects. */
    private void lookLevel() {
        for (int node = 0; node < graph.links.nodeCount; node++) {
            if (graph.ys[node] == eyeY && mesh.canWalk(eyeRect, eyeX, eyeY, graph.xs[node], eyeY)) {
                markSeen(graph.links.end(node, 0), 0);
            }
        }
    }

    /** The slopes are in x per unit of depth. {@code sign} is 1 for a downward beam and -1 for an upward one. */
    private void clipLinks(int rect, int sign, double min, double max) {
        crossings.find(rect);
        for (int at = crossings.end - 1; at >= crossings.first; at--) {
            int strand = crossings.strands[at];
            if (graph.isCut[strand]) {
                // Its two nodes are all that is left of it.
                clipLink(2 * strand, 2 * strand, rect, sign, min, max);
                clipLink(2 * strand + 1, 2 * strand + 1, rect, sign, min, max);
            } else {
                clipLink(2 * strand, 2 * strand + 1, rect, sign, min, max);
            }
        }
    }

    private void clipLink(int fromEnd, int toEnd, int rect, int sign, double min, double max) {
        int from = graph.links.nodeAt(fromEnd);
        int to = graph.links.nodeAt(toEnd);
        double x0 = (double) graph.xs[from] - eyeX;
        double x1 = (double) graph.xs[to] - eyeX;
        double depth0 = sign * ((double) graph.ys[from] - eyeY);
        double depth1 = sign * ((double) graph.ys[to] - eyeY);
        enter = 0;
        leave = 1;
        boolean inBeam = min == Double.NEGATIVE_INFINITY
                || (clip(x0 - min * depth0 + SLACK, x1 - min * depth1 + SLACK)
                        && clip(max * depth0 - x0 + SLACK, max * depth1 - x1 + SLACK));
        if (inBeam
                && clipBetween(graph.ys[from], graph.ys[to], mesh.top(rect), mesh.bottom(rect))
                && clipBetween(graph.xs[from], graph.xs[to], mesh.left(rect), mesh.right(rect))) {
            markSeen(fromEnd, enter);
            markSeen(toEnd, 1 - leave);
        }
    }

    private boolean clipBetween(double first, double second, double min, double max) {
        return clip(first - min, second - min) && clip(max - first, max - second);
    }

    /**
     * Keeps the part of the link where a linear measure, given at both ends, is not negative. False if none is left.
     */
    private boolean clip(double first, double second) {
        if (first < 0) {
            if (second < 0) {
                return false;
            }
            enter = Math.max(enter, first / (first - second));
        } else if (second < 0) {
            leave = Math.min(leave, first / (first - second));
        }
        return enter <= leave;
    }

    private void markSeen(int end, double fraction) {
        if (fractions[end] == UNSEEN) {
            ends.add(end);
        }
        fractions[end] = Math.min(fractions[end], fraction);
    }
}
