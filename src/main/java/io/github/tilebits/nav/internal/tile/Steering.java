package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.Steps.UNREACHED;

import io.github.tilebits.internal.util.Require;

/**
 * Turns a field into a move from any pixel, as a flow field does (Emerson, 2013). Each of the four tiles around the
 * point aims at where it leads, and the move goes towards the bilinear blend of those aims. Blending places, and not
 * directions, draws a unit to the middle of a passage. On hexagons it heads for the next centre.
 *
 * <p>Inside, lengths are in tiles, and count from the centre of the unit's own tile.
 */
public final strictfp class Steering {
    /** The share of its speed with which a unit lines up with a gap: as much as keeps it at 45 degrees. */
    private static final double LINE_UP_SHARE = 0.7071067811865476;

    /** A body is placed only to 1/65536 pixel, and must still come to rest. */
    private static final double ARRIVED = 1.0 / 65536;

    /** The last move, in pixels. */
    public double moveX;

    public double moveY;

    private final Field field;
    private final TileGraph graph;
    private final TileFrame frame;

    /** The step that the unit's own tile takes. */
    private int ownStep;

    private double aimX;
    private double aimY;
    private double totalWeight;

    public Steering(Field field) {
        this.field = field;
        graph = field.graph;
        frame = graph.frame;
    }

    /** Returns whether there is anywhere to go. */
    public boolean steer(double x, double y, double speed) {
        Require.finite("speed", speed);
        Require.notNegative("speed", speed);
        int tile = field.startAt(x, y);
        int tileX = frame.tileXAt(x, y);
        int tileY = frame.tileYAt(x, y);
        boolean isInside = tile != frame.tile(tileX, tileY);
        if (tile == TileFrame.NONE || (!isInside && field.distance(tile) == UNREACHED)) {
            return moveTowards(0, 0, speed);
        }
        int steps = isInside || field.isEnd(tile) ? 0 : field.bestSteps(tile);
        if (steps == 0) {
            return moveTowards(frame.centerXOf(tile) - x, frame.centerYOf(tile) - y, speed);
        }
        ownStep = Integer.numberOfTrailingZeros(steps);
        if (frame.isHexagonal()) {
            crossEdge(tile, tile + graph.offset(ownStep), x, y, speed);
            return true;
        }
        double offsetX = x - frame.centerX(tileX, tileY);
        double offsetY = y - frame.centerY(tileX, tileY);
        blendAims(tile, steps, offsetX / frame.tileWidth, offsetY / frame.tileHeight);
        moveTowards(
                aimX / totalWeight * frame.tileWidth - offsetX, aimY / totalWeight * frame.tileHeight - offsetY, speed);
        if (ownStep < Steps.FIRST_DIAGONAL) {
            lineUp(tile, Steps.x(ownStep) == 0 ? offsetX : offsetY, speed);
        }
        return true;
    }

    /** From near a corner of a squashed hexagon, the line to the next centre can clip a third. */
    private void crossEdge(int tile, int next, double x, double y, double speed) {
        double nextX = frame.centerXOf(next);
        double nextY = frame.centerYOf(next);
        moveTowards(nextX - x, nextY - y, speed);
        int landing = frame.tileAt(x + moveX, y + moveY);
        if (landing != tile && landing != next) {
            moveTowards((frame.centerXOf(tile) + nextX) / 2 - x, (frame.centerYOf(tile) + nextY) / 2 - y, speed);
        }
    }

    private void blendAims(int tile, int bestSteps, double x, double y) {
        aimX = 0;
        aimY = 0;
        totalWeight = 0;
        double across = Math.abs(x);
        double down = Math.abs(y);
        addAim(bestSteps, 0, 0, (1 - across) * (1 - down));
        addNeighbour(tile, x < 0 ? 2 : 0, across * (1 - down));
        addNeighbour(tile, y < 0 ? 3 : 1, (1 - across) * down);
        addNeighbour(tile, y < 0 ? (x < 0 ? 6 : 7) : (x < 0 ? 5 : 4), across * down);
    }

    private void addNeighbour(int tile, int step, double weight) {
        int neighbour = tile + graph.offset(step);
        if (weight > 0
                && graph.hasStep(tile, step)
                && field.distance(neighbour) != UNREACHED
                && !field.isEnd(neighbour)) {
            addAim(field.bestSteps(neighbour), Steps.x(step), Steps.y(step), weight);
        }
    }

    /** Only steps within 45 degrees of the unit's own count, so that two ways round a wall do not cancel out. */
    private void addAim(int bestSteps, int x, int y, double weight) {
        int sumX = 0;
        int sumY = 0;
        int count = 0;
        for (int steps = bestSteps; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            if (Steps.x(step) * Steps.x(ownStep) + Steps.y(step) * Steps.y(ownStep) > 0) {
                sumX += Steps.x(step);
                sumY += Steps.y(step);
                count++;
            }
        }
        if (count > 0) {
            aimX += weight * (x + (double) sumX / count);
            aimY += weight * (y + (double) sumY / count);
            totalWeight += weight;
        }
    }

    /**
     * A body as large as its tiles passes a wall only if it is exactly in line. So with a wall ahead on the side to
     * which it is off, it moves onto the line, and lands on it exactly.
     */
    private void lineUp(int tile, double offset, double speed) {
        boolean isAlongX = Steps.y(ownStep) == 0;
        int aside = (isAlongX ? 1 : 0) + (offset < 0 ? 2 : 0);
        int ahead = tile + graph.offset(ownStep);
        if (offset == 0
                ? graph.hasStep(ahead, aside) && graph.hasStep(ahead, aside ^ 2)
                : graph.hasStep(ahead, aside)) {
            return;
        }
        double sideways = isAlongX ? moveY : moveX;
        if (offset == 0 && graph.hasStep(ahead, sideways < 0 ? aside ^ 2 : aside)) {
            return;
        }
        double most = Math.min(speed, Math.min(frame.tileWidth, frame.tileHeight));
        double back = -Math.signum(offset) * Math.min(Math.abs(offset), LINE_UP_SHARE * most);
        double forward = Math.sqrt(most * most - back * back);
        moveX = isAlongX ? Steps.x(ownStep) * forward : back;
        moveY = isAlongX ? back : Steps.y(ownStep) * forward;
    }

    private boolean moveTowards(double dx, double dy, double speed) {
        double length = Math.sqrt(dx * dx + dy * dy);
        double share = length < ARRIVED ? 0 : Math.min(1, speed / length);
        moveX = share == 0 ? 0 : dx * share;
        moveY = share == 0 ? 0 : dy * share;
        return length >= ARRIVED;
    }
}
