package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.jump.Braking;
import io.github.tilebits.nav.internal.jump.Buttons;
import java.util.List;

/**
 * A* over a {@link JumpGraph}. A query's start and goal, and the entries of links, are no places of the graph. Each is
 * joined to it by short walks, which are played anew in every query.
 */
final strictfp class JumpSearch {
    /** The most places that one query may come to. Each is about a body's width of floor. */
    static final int MAX_PLACES = 1 << 15;

    /** The longest route: over two hours at 60 frames a second, in 10 MB. */
    private static final int MAX_ROUTE_FRAMES = 500_000;

    /**
     * Momentum and air jumps multiply the moves, so there the estimate is weighted (Pohl, 1970) and counts height too.
     * That saves over a third of the time, for routes some 4% longer.
     */
    private static final double GREED = 1.75;

    private static final double HEIGHT_WEIGHT = 0.6;

    /** Nodes are these two, and then the places. */
    static final int START = 0;

    static final int GOAL = 1;
    private static final int FIRST_PLACE = 2;

    /** How near a walk must get to a goal or a link, in pixels. */
    private static final int NEAR_ENOUGH = 2;

    /**
     * The fan of the move that leads to a node. For a walk of this query, it is its link or none, negated and less 2.
     */
    private static final int FAN = 0;

    private static final int MOVE = 1;

    /** The nodes at rest that the last search has expanded, the quickest to get to first if it had no goal. */
    final IntTable expanded = new IntTable(1);

    /** How fast the body moves along x at the start of the next search, in {@link Fixed16} units. */
    int startSpeed;

    private final JumpRunner runner;
    private final JumpWalks walks;
    private final JumpGraph graph;
    private final List<JumpLink> links;
    private final NodePool nodes = new NodePool();
    private final IntTable arrivals = new IntTable(2);

    /** The frames of all the walks of this query, one after another, and each one's first and end frame. */
    private final JumpRoute ownFrames = new JumpRoute();

    private final IntTable ownWalks = new IntTable(2);
    private final IntTable path = new IntTable(1);
    private final JumpMoveFinder fromStart;
    private int expandedCount;

    /** It is {@link Buttons#HANGING} if the start turns out to be on a ladder. */
    private int speedAtStart;

    private long startX;
    private long startY;
    private boolean hasGoal;
    private long goalX;
    private long goalY;

    /** No estimate is above this, which is what is left at least after taking a link. */
    private double estimateCap;

    JumpSearch(JumpRunner runner, JumpWalks walks, JumpGraph graph, List<JumpLink> links) {
        this.runner = runner;
        this.walks = walks;
        this.graph = graph;
        this.links = links;
        fromStart = new JumpMoveFinder(runner, walks, this::addStartMove);
    }

    long x(int node) {
        return node == START ? startX : graph.places.x(node - FIRST_PLACE);
    }

    long y(int node) {
        return node == START ? startY : graph.places.y(node - FIRST_PLACE);
    }

    int cost(int node) {
        return (int) nodes.cost(node);
    }

    private int speed(int node) {
        return node == START ? speedAtStart : graph.places.speed(node - FIRST_PLACE);
    }

    private boolean isRunning(int node) {
        return speed(node) != 0 && speed(node) != Buttons.HANGING;
    }

    private void startAt(int node) {
        runner.startAt(x(node), y(node), speed(node));
    }

    /** Expands all that can be reached from a place to stand. */
    void explore(long x, long y) {
        hasGoal = false;
        estimateCap = 0;
        search(x, y);
    }

    /** Whether there is a way between two places to stand. If not, it has expanded all that can be reached. */
    boolean findWay(long x, long y, long toX, long toY) {
        hasGoal = true;
        goalX = toX;
        goalY = toY;
        estimateCap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).isUsable()) {
                estimateCap = Math.min(
                        estimateCap,
                        (double) links.get(i).frames * JumpMoveList.FRAME_COST + runCost(links.get(i).exitX));
            }
        }
        return search(x, y);
    }

    /** Picks the way to a node for {@link #write}, or refuses one that is too long to hold. */
    void traceTo(int end) {
        path.clear();
        long frames = 0;
        for (int node = end; node != START; node = nodes.parent(node)) {
            path.add(node);
            // A walk of this query is a few pixels, too little to count.
            frames +=
                    arrivals.get(node, FAN) < 0 ? 0 : graph.framesOf(arrivals.get(node, FAN), arrivals.get(node, MOVE));
        }
        if (frames > MAX_ROUTE_FRAMES) {
            throw Require.failure("a route", "at most " + MAX_ROUTE_FRAMES + " frames long", frames);
        }
    }

    /** Adds the frames of the way that was traced. */
    void write(JumpRoute out) {
        out.startSpeed = speedAtStart;
        for (int i = path.size() - 1; i >= 0; i--) {
            int node = path.get(i);
            int fan = arrivals.get(node, FAN);
            int move = arrivals.get(node, MOVE);
            if (fan >= 0) {
                graph.write(fan, move, out);
                continue;
            }
            for (int frame = ownWalks.get(move, 0); frame < ownWalks.get(move, 1); frame++) {
                out.add(ownFrames.buttons(frame), ownFrames.cornerX(frame + 1), ownFrames.cornerY(frame + 1));
            }
            if (-2 - fan != JumpRoute.NO_LINK) {
                out.addLink(-2 - fan, x(node), y(node));
            }
        }
    }

    private boolean search(long x, long y) {
        startX = x;
        startY = y;
        runner.startAt(x, y, startSpeed);
        speedAtStart = runner.speed();
        nodes.restart(FIRST_PLACE);
        expanded.clear();
        expandedCount = 0;
        ownWalks.clear();
        ownFrames.start(runner.gait, runner.width, runner.height, x, y);
        reach(START, START, 0, 0, 0);
        for (int node = nodes.next(Double.MAX_VALUE); node != NodePool.NONE; node = nodes.next(Double.MAX_VALUE)) {
            if (node == GOAL) {
                return true;
            }
            expand(node);
        }
        if (expanded.size() == 0) {
            // It is too fast to keep out of a pit.
            expanded.add(START);
        }
        return false;
    }

    private void expand(int node) {
        if (!isRunning(node)) {
            expanded.add(node);
        }
        if (expandedCount++ > MAX_PLACES) {
            throw Require.failure(
                    "the floor that a body can get to", "at most " + MAX_PLACES + " places to stand", "more");
        }
        // Playing a walk costs as much as expanding dozens of nodes, and a second could save only a few frames.
        if (hasGoal && !nodes.isReached(GOAL) && walkNear(node, goalX, goalY)) {
            addOwnWalk(node, GOAL, JumpRoute.NO_LINK);
        }
        for (int i = 0; i < links.size(); i++) {
            JumpLink link = links.get(i);
            if (link.isUsable() && walkNear(node, link.entryX, link.entryY)) {
                addOwnWalk(node, FIRST_PLACE + graph.placeAt(link.exitX, link.exitY, 0), i);
            }
        }
        if (node == START) {
            leaveStart();
            return;
        }
        long cost = cost(node);
        // One that runs has only the fan ahead of it.
        int way = isRunning(node) ? Integer.signum(speed(node)) : 0;
        int middle = (node - FIRST_PLACE) * JumpGraph.FANS + 1;
        for (int fan = middle + (way > 0 ? 1 : -1), last = middle + (way < 0 ? -1 : 1); fan <= last; fan++) {
            graph.find(fan);
            int[] moves = graph.moves.values();
            int first = graph.moves.start(fan);
            for (int move = 0, end = graph.moves.size(fan); move < end; move += JumpMoveList.MOVE_FIELDS) {
                reach(
                        FIRST_PLACE + moves[first + move + JumpMoveList.TARGET],
                        node,
                        fan,
                        move,
                        cost + moves[first + move + JumpMoveList.COST]);
            }
        }
    }

    /** Goes to the places on either side, and to any between them, or a body on its way to one would pass it. */
    private void leaveStart() {
        startAt(START);
        if (runner.isHanging()) {
            fromStart.findClimbs();
            if (ownWalks.size() == 0) {
                addStartMove();
            }
            return;
        }
        if (startSpeed == 0 && walks.isMark(startX)) {
            addStartMove();
            return;
        }
        for (int direction = -1; direction <= 1; direction += 2) {
            startAt(START);
            boolean stops = walks.toNextMark(direction) != JumpWalks.End.NOWHERE;
            if (!stops) {
                runner.rewind(0);
            }
            if (stops || startSpeed == 0) {
                int place = addStartMove();
                for (int fan = place * JumpGraph.FANS; fan < (place + 1) * JumpGraph.FANS; fan++) {
                    walkToPlacesBetweenMarks(fan);
                }
            }
            if (runner.hasMomentum && direction * startSpeed >= 0) {
                runFromStart(direction);
            }
        }
    }

    private void runFromStart(int direction) {
        startAt(START);
        JumpWalks.End end = walks.run(direction);
        if (walks.isInStride(direction)) {
            addStartMove();
        } else if (end == JumpWalks.End.EDGE && startSpeed != 0) {
            // No place of the graph has this speed so near the edge, and it may be too late to stop.
            runner.rewind(0);
            fromStart.findFan(direction);
        }
    }

    /** Returns the place that the runner's move has led to. */
    private int addStartMove() {
        int place = graph.placeAt(runner.x(), runner.y(), runner.speed());
        addOwnWalk(START, FIRST_PLACE + place, JumpRoute.NO_LINK);
        return place;
    }

    private void walkToPlacesBetweenMarks(int fan) {
        graph.find(fan);
        for (int move = 0; move < graph.moves.size(fan); move += JumpMoveList.MOVE_FIELDS) {
            int node = FIRST_PLACE + graph.moves.get(fan, move + JumpMoveList.TARGET);
            if (Math.abs(x(node) - startX) < walks.spacing
                    && speed(node) == 0
                    && !walks.isMark(x(node))
                    && graph.isOnFoot(fan, move)) {
                startAt(START);
                if (walks.to(x(node)) && runner.y() == y(node)) {
                    addOwnWalk(START, node, JumpRoute.NO_LINK);
                }
            }
        }
    }

    /** Whether the runner could come to rest near enough to a place by a short way from a node. It is then there. */
    private boolean walkNear(int node, long x, long y) {
        long braking = isRunning(node) ? Braking.distance(speed(node), runner.groundBraking) : 0;
        long gap = x - x(node) - braking;
        long reach = runner.gait.ladders == null ? walks.spacing : Math.max(walks.spacing, walks.climbs.columnWidth);
        // No slope that can be walked is steeper than 6 in 1.
        if (Math.abs(gap) > reach
                || Math.abs(y(node) - y) > 6 * Math.abs(x(node) - x) + Math.max(runner.height, walks.climbs.rungSpacing)
                || (node != START && Long.signum(gap) * braking < 0)) {
            return false;
        }
        startAt(node);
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

    static boolean isNearEnough(long gapX, long gapY) {
        return Scalars.length((double) gapX, (double) gapY) <= NEAR_ENOUGH * Fixed16.ONE;
    }

    private void addOwnWalk(int from, int to, int link) {
        int walk = ownWalks.add(ownFrames.frames(), ownFrames.frames() + runner.frames());
        ownFrames.addAll(runner);
        long linkCost = link == JumpRoute.NO_LINK ? 0 : links.get(link).frames * JumpMoveList.FRAME_COST;
        reach(to, from, -2 - link, walk, linkCost + cost(from) + JumpMoveList.costOf(runner));
    }

    private void reach(int node, int parent, int fan, int move, long fullCost) {
        int cost = (int) Math.min(fullCost, Integer.MAX_VALUE);
        while (arrivals.size() <= node) {
            nodes.reserve(arrivals.add(0) + 1);
        }
        if (nodes.isReached(node) && (cost >= nodes.cost(node) || !nodes.isOpen(node))) {
            return;
        }
        nodes.open(node, parent, cost);
        arrivals.set(node, FAN, fan);
        arrivals.set(node, MOVE, move);
        nodes.enqueue(node, cost + (node == GOAL || !hasGoal ? 0 : estimate(node)));
    }

    private double estimate(int node) {
        if (!runner.hasMomentum && runner.gait.airJumps == 0) {
            return Math.min(estimateCap, runCost(x(node)));
        }
        double upOrDown = HEIGHT_WEIGHT * runCost(goalX + Math.abs(y(node) - goalY));
        return GREED * Math.min(estimateCap, Math.max(runCost(x(node)), upOrDown));
    }

    private double runCost(long fromX) {
        return (double) Math.abs(fromX - goalX) * JumpMoveList.FRAME_COST / runner.gait.stride;
    }
}
