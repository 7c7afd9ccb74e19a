package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.ChangeTracker;

/**
 * Moves the members that cruise through open space, from their rows of the table alone. One look at the terrain serves
 * until a member next thinks. The result is just what the collider's would be.
 */
final strictfp class Glider {
    /** With more edits than this in a step, it is quicker to look at the terrain again for all. */
    private static final int MAX_EDITS = 8;

    private final AgentTable table;
    private final Neighbourhood near;
    private final Terrain terrain;
    private final ChangeTracker edits;

    /** Whether there is nothing to meet but a terrain that reports its edits. */
    private final boolean isPlain;

    Glider(PointProbeCollider collider, AgentTable table, Neighbourhood near) {
        this.table = table;
        this.near = near;
        terrain = collider.terrain();
        edits = new ChangeTracker(terrain);
        isPlain = (terrain instanceof TileGrid || terrain instanceof BitmapMask)
                && collider.bodies == null
                && collider.platforms == null
                && collider.oneWay() == null;
    }

    /** Stops those that an edit may be in the way of. Only square bodies glide, so a radius is half of each side. */
    void followEdits() {
        if (!isPlain) {
            return;
        }
        IntTable areas = edits.takeChanges();
        for (int i = 0; i < Math.min(areas.size(), MAX_EDITS + 1); i++) {
            double left = areas.get(i, ChangeTracker.LEFT) * (double) terrain.cellWidth();
            double top = areas.get(i, ChangeTracker.TOP) * (double) terrain.cellHeight();
            double right = areas.get(i, ChangeTracker.RIGHT) * (double) terrain.cellWidth();
            double bottom = areas.get(i, ChangeTracker.BOTTOM) * (double) terrain.cellHeight();
            for (int row = 0; row < table.count; row++) {
                double reach = table.radius[row] + Agent.CALM_INTERVAL * table.speedLimit[row];
                boolean isNear = Math.abs(2 * table.x[row] - left - right) < right - left + 2 * reach
                        && Math.abs(2 * table.y[row] - top - bottom) < bottom - top + 2 * reach;
                if (isNear || i == MAX_EDITS) {
                    table.isGliding[row] = false;
                }
            }
        }
    }

    /** Lets a member that has just had its turn glide from the next step on, if it can. */
    void launch(Agent agent) {
        Journey journey = agent.journey;
        // One that set out during this step has the row of one that stands.
        boolean isSteady = journey.isCruising
                && !table.isStanding[agent.row]
                && journey.need == Journey.Need.NOTHING
                && journey.shortfall == 0
                && agent.velocityX == agent.chosenX
                && agent.velocityY == agent.chosenY;
        if (isPlain && isSteady && agent.halfWidth == agent.halfHeight && isOpenAhead(agent)) {
            table.isGliding[agent.row] = true;
        }
    }

    /** Whether a gliding member's body is still as the crowd left it. */
    boolean isUndisturbed(int row) {
        Body body = table.bodies[row];
        return body.centerX() == table.x[row]
                && body.centerY() == table.y[row]
                && body.width() == 2 * table.radius[row]
                && body.width == body.height;
    }

    /** Repeats a member's last move, unless that brings it too near another. */
    boolean tryGlide(int row) {
        double dx = table.velocityX[row];
        double dy = table.velocityY[row];
        if (!near.allows(row, dx, dy)) {
            return false;
        }
        Body body = table.bodies[row];
        body.moveTo(body.x + Fixed16.of(dx), body.y + Fixed16.of(dy));
        table.x[row] += dx;
        table.y[row] += dy;
        table.agents[row].x = table.x[row];
        table.agents[row].y = table.y[row];
        return true;
    }

    private boolean isOpenAhead(Agent agent) {
        int steps = (agent.isCalm ? Agent.CALM_INTERVAL : Agent.THINK_INTERVAL) - 1;
        double dx = steps * agent.velocityX;
        double dy = steps * agent.velocityY;
        // A pixel to spare, since a move that ends flush against a wall is not one through open space to the collider.
        double left = agent.x - agent.radius + Math.min(dx, 0) - 1;
        double top = agent.y - agent.radius + Math.min(dy, 0) - 1;
        double width = 2 * agent.radius + Math.abs(dx) + 2;
        double height = 2 * agent.radius + Math.abs(dy) + 2;
        return left >= terrain.minX() * terrain.cellWidth()
                && top >= terrain.minY() * terrain.cellHeight()
                && left + width <= (terrain.minX() + terrain.width()) * terrain.cellWidth()
                && top + height <= (terrain.minY() + terrain.height()) * terrain.cellHeight()
                && !terrain.anySolidIn(left, top, width, height);
    }
}
