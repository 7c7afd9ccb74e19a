package io.github.tilebits.nav;

import static io.github.tilebits.nav.JumpGraph.FANS;
import static io.github.tilebits.nav.JumpGraph.GOAL;
import static io.github.tilebits.nav.JumpGraph.START;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.jump.Braking;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.nav.internal.jump.Track;
import java.util.List;

/**
 * A* over a {@link JumpGraph}. No move of the graph leads from a query's start, or to its goal or a link. Each is
 * joined to it by short walks, which are played anew in every query.
 */
final strictfp class JumpSearch {
    /** The most places that one query may come to. Each is about a body's width of floor. */
    static final int MAX_PLACES = 1 << 15;

    /** The longest route: over two hours at 60 frames a second, in 16 MB. */
    private static final int MAX_ROUTE_FRAMES = 500_000;

    /**
     * Momentum and air jumps multiply the moves, so there the estimate is weighted (Pohl, 1970) and counts height too.
     * That saves over a third of the time, for routes some 4% longer.
     */
    private static final double GREED = 1.75;

    private static final double HEIGHT_WEIGHT = 0.6;

    /** How near a walk must get to a goal or a link, in pixels. */
    private static final int NEAR_ENOUGH = 2;

    /** The places at rest that the last search has expanded, the quickest to get to first if it had no goal. */
    final IntTable expanded = new IntTable(1);

    /** What {@link #findWay} has found: its frames, its cost, and how many pixels from the goal it ends. */
    final Track way = new Track();

    double cost;
    double shortfall;

    private final JumpRunner runner;
    private final JumpWalks walks;
    private final JumpGraph graph;
    private final Track places;
    private final List<JumpLink> links;
    private final NodePool nodes = new NodePool();

    /** The frames of all the walks of this query, one after another. */
    private final Track walked = new Track();

    /** The fan and move that lead to each place; or, for a walk, the complement of its first frame and its end. */
    private final IntTable arrivals = new IntTable(2);

    private final IntTable path = new IntTable(1);
    private final JumpMoveFinder fromStart;
    private boolean hasGoal;

    /** No estimate is above this, which is what is left at least after taking a link. */
    private double estimateCap;

    JumpSearch(JumpRunner runner, JumpWalks walks, JumpGraph graph, List<JumpLink> links) {
        this.runner = runner;
        this.walks = walks;
        this.graph = graph;
        places = graph.places;
        this.links = links;
        fromStart = new JumpMoveFinder(runner, walks, this::addStartMove);
    }

    /** Starts where the runner has come to stand, at a speed along x. */
    void setStart(int speed) {
        runner.startAt(runner.x(), runner.y(), speed);
        places.setPlace(START, runner.x(), runner.y(), runner.speed());
    }

    /** Expands all that can be reached from the start. */
    void explore() {
        hasGoal = false;
        search();
    }

    /** Whether the way gets to where a body lands from a centre. If not, it ends as near as it can. */
    boolean findWay(double toX, double toY) {
        hasGoal = runner.fallFromCenter(toX, toY);
        places.setPlace(GOAL, runner.x(), runner.y(), 0);
        estimateCap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < links.size(); i++) {
            JumpLink link = links.get(i);
            if (link.isUsable()) {
                double left = runCost(link.exit.x - places.x(GOAL));
                estimateCap = Math.min(estimateCap, link.frames * JumpRunner.FRAME_COST + left);
            }
        }
        boolean isReached = search();
        int end = isReached ? GOAL : nearest();
        trace(end);
        cost = nodes.cost(end);
        shortfall = isReached ? 0 : goNearer(end);
        return isReached;
    }

    static boolean isNearEnough(long gapX, long gapY) {
        return Scalars.length((double) gapX, (double) gapY) <= NEAR_ENOUGH * Fixed16.ONE;
    }

    private boolean search() {
        nodes.restart(GOAL + 1);
        expanded.clear();
        walked.truncate(0);
        reach(START, START, 0, 0, 0);
        for (int count = 0; count <= MAX_PLACES + 1; count++) {
            int place = nodes.next(Double.MAX_VALUE);
            if (place == GOAL || place == NodePool.NONE) {
                return place == GOAL;
            }
            expand(place);
        }
        throw Require.failure("the floor that a body can get to", "at most " + MAX_PLACES + " places to stand", "more");
    }

    private void expand(int place) {
        int heading = Integer.signum(runSpeed(place));
        if (heading == 0) {
            expanded.add(place);
        }
        // Playing a walk costs as much as expanding dozens of places, and a second could save only a few frames.
        if (hasGoal && !nodes.isReached(GOAL) && walkNear(place, places.x(GOAL), places.y(GOAL))) {
            addWalk(place, GOAL, runner.cost());
        }
        for (int i = 0; i < links.size(); i++) {
            JumpLink link = links.get(i);
            if (link.isUsable() && walkNear(place, link.entry.x, link.entry.y)) {
                int linkCost = runner.cost() + link.frames * JumpRunner.FRAME_COST;
                runner.add(Buttons.of(i, Buttons.LINK), link.exit.x, link.exit.y, 0);
                addWalk(place, graph.placeAt(link.exit.x, link.exit.y, 0), linkCost);
            }
        }
        if (place == START) {
            leaveStart();
            return;
        }
        double soFar = nodes.cost(place);
        // One that runs has only the fan ahead of it.
        for (int fan = place * FANS + (heading > 0 ? 2 : 0); fan <= place * FANS + (heading < 0 ? 0 : 2); fan++) {
            graph.find(fan);
            int[] moves = graph.moves.values();
            int first = graph.moves.start(fan);
            for (int at = first, end = first + graph.moves.size(fan); at < end; at += JumpGraph.MOVE_FIELDS) {
                reach(moves[at + JumpGraph.TARGET], place, fan, at - first, soFar + moves[at + JumpGraph.COST]);
            }
        }
    }

    /** Goes to the places on either side, and to any between them, or a body on its way to one would pass it. */
    private void leaveStart() {
        int speed = places.speed(START);
        runner.startAt(places, START);
        if (runner.isHanging()) {
            fromStart.findClimbs();
            if (walked.frames() == 0) {
                addStartMove();
            }
            return;
        }
        if (speed == 0 && walks.isMark(runner.x())) {
            addStartMove();
            return;
        }
        for (int direction = -1; direction <= 1; direction += 2) {
            runner.startAt(places, START);
            boolean stops = walks.toNextMark(direction) != JumpWalks.End.NOWHERE;
            if (!stops) {
                runner.rewind(0);
            }
            if (stops || speed == 0) {
                walkToPlacesBetweenMarks(addStartMove());
            }
            if (runner.hasMomentum && direction * speed >= 0) {
                runFromStart(direction);
            }
        }
    }

    private void runFromStart(int direction) {
        runner.startAt(places, START);
        JumpWalks.End end = walks.run(direction);
        if (walks.isInStride(direction)) {
            addStartMove();
        } else if (end == JumpWalks.End.EDGE && places.speed(START) != 0) {
            // No place of the graph has this speed so near the edge, and it may be too late to stop.
            runner.rewind(0);
            fromStart.findFan(direction);
        }
    }

    /** Returns the place that the runner's move has led to. */
    private int addStartMove() {
        int place = graph.placeAt(runner.x(), runner.y(), runner.speed());
        addWalk(START, place, runner.cost());
        return place;
    }

    private void walkToPlacesBetweenMarks(int beside) {
        for (int fan = beside * FANS; fan < (beside + 1) * FANS; fan++) {
            graph.find(fan);
            for (int move = 0; move < graph.moves.size(fan); move += JumpGraph.MOVE_FIELDS) {
                int place = graph.moves.get(fan, move + JumpGraph.TARGET);
                long x = places.x(place);
                long y = places.y(place);
                if (places.speed(place) == 0
                        && !walks.isMark(x)
                        && walkNear(START, x, y)
                        && places.isAt(place, runner.x(), runner.y(), runner.speed())) {
                    addWalk(START, place, runner.cost());
                }
            }
        }
    }

    /** Whether the runner could come to rest near enough to a point by a short way from a place. It is then there. */
    private boolean walkNear(int place, long x, long y) {
        long braking = Braking.distance(runSpeed(place), runner.groundBraking);
        long gap = x - places.x(place) - braking;
        long reach = runner.gait.ladders == null ? walks.spacing : Math.max(walks.spacing, walks.climbs.columnWidth);
        // No slope that can be walked is steeper than 6 in 1.
        long rise = 6 * Math.abs(places.x(place) - x) + Math.max(runner.height, walks.climbs.rungSpacing);
        boolean isNear = Math.abs(gap) <= reach || (place == START && Math.abs(x - places.x(place)) <= reach);
        if (!isNear || Math.abs(places.y(place) - y) > rise || (place != START && Long.signum(gap) * braking < 0)) {
            return false;
        }
        runner.startAt(places, place);
        if (!runner.isHanging()) {
            walks.to(x);
        }
        if (Math.abs(runner.y() - y) <= walks.climbs.rungSpacing
                && !isNearEnough(runner.x() - x, runner.y() - y)
                && runner.isAtLadder(x, y, 0)) {
            walks.climbs.to(x, y);
        }
        return (runner.speed() == 0 || runner.isHanging()) && isNearEnough(runner.x() - x, runner.y() - y);
    }

    private int runSpeed(int place) {
        return places.speed(place) == Track.HANGING ? 0 : places.speed(place);
    }

    private void addWalk(int from, int to, int walkCost) {
        int first = walked.frames();
        walked.addAll(runner, 0, runner.frames());
        reach(to, from, ~first, walked.frames(), nodes.cost(from) + walkCost);
    }

    private void reach(int place, int parent, int fan, int move, double soFar) {
        while (arrivals.size() <= place) {
            nodes.reserve(arrivals.add(0) + 1);
        }
        if (!nodes.isReached(place) || (soFar < nodes.cost(place) && nodes.isOpen(place))) {
            nodes.open(place, parent, soFar);
            arrivals.set(place, 0, fan);
            arrivals.set(place, 1, move);
            nodes.enqueue(place, soFar + (hasGoal ? estimate(place) : 0));
        }
    }

    private double estimate(int place) {
        double along = runCost(places.x(place) - places.x(GOAL));
        if (!runner.hasMomentum && runner.gait.airJumps == 0) {
            return Math.min(estimateCap, along);
        }
        double upOrDown = HEIGHT_WEIGHT * runCost(places.y(place) - places.y(GOAL));
        return GREED * Math.min(estimateCap, Math.max(along, upOrDown));
    }

    private double runCost(long gap) {
        return (double) Math.abs(gap) * JumpRunner.FRAME_COST / runner.gait.stride;
    }

    /** Of equally near places, the quickest to get to. It is the start if that is too fast to keep out of a pit. */
    private int nearest() {
        int best = START;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < expanded.size(); i++) {
            int place = expanded.get(i);
            double distance = distanceToGoal(places, place);
            boolean isNearer = distance < least || (distance == least && nodes.cost(place) < nodes.cost(best));
            if (isNearer && isSafeFromLifts(places.x(place), places.y(place))) {
                best = place;
                least = distance;
            }
        }
        return best;
    }

    /** A route that falls short must not leave the body to wait where it would be crushed. */
    private boolean isSafeFromLifts(long x, long y) {
        for (int i = 0; i < links.size(); i++) {
            JumpLift lift = links.get(i).lift;
            if (lift != null && !lift.platform.isRemoved() && lift.isInItsWay(x, y)) {
                return false;
            }
        }
        return true;
    }

    private void trace(int end) {
        path.clear();
        for (int place = end; place != START; place = nodes.parent(place)) {
            path.add(place);
        }
        way.startFrom(places, START);
        while (path.size() > 0) {
            int place = path.removeLast();
            int fan = arrivals.get(place, 0);
            if (fan >= 0) {
                graph.write(fan, arrivals.get(place, 1), way);
            } else {
                way.addAll(walked, ~fan, arrivals.get(place, 1));
            }
            if (way.frames() > MAX_ROUTE_FRAMES) {
                throw Require.failure("a route", "at most " + MAX_ROUTE_FRAMES + " frames long", "longer");
            }
        }
    }

    /** The nearest point may lie between two places, straight under or over the goal. Returns the distance left. */
    private double goNearer(int end) {
        runner.startAt(places, end);
        if (Math.abs(runner.x() - places.x(GOAL)) < walks.spacing
                && walks.to(places.x(GOAL))
                && isSafeFromLifts(runner.x(), runner.y())
                && distanceToGoal(runner, runner.frames()) < distanceToGoal(places, end)) {
            way.addAll(runner, 0, runner.frames());
        }
        return distanceToGoal(way, way.frames());
    }

    private double distanceToGoal(Track track, int place) {
        return Scalars.length(
                Fixed16.toPixels(track.x(place) - places.x(GOAL)), Fixed16.toPixels(track.y(place) - places.y(GOAL)));
    }
}
