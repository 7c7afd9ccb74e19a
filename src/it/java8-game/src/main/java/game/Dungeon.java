package game;

import io.github.tilebits.sight.FieldOfView;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.terrain.TileGrid;

/** Two rooms with a door between them, the player in the left one and an enemy in each. */
final class Dungeon {
    private static final int TILE_SIZE = 25;
    private static final int DOOR_X = 4;
    private static final int DOOR_Y = 2;
    private static final int PLAYER_X = 1;
    private static final int PLAYER_Y = 2;

    private final TileGrid grid =
            TileGrid.parse(TILE_SIZE, "#########", "#...#...#", "#...#...#", "#...#...#", "#########");
    private final FixedPointLos sight = new FixedPointLos(grid);
    private final FieldOfView view = new FieldOfView(grid);
    private final float[] enemyXs = {80, 190};
    private final float[] enemyYs = {30, 60};

    void openDoor() {
        grid.set(DOOR_X, DOOR_Y, 0);
    }

    boolean[] enemiesToDraw() {
        boolean[] visible = new boolean[enemyXs.length];
        sight.findVisible(PLAYER_X * TILE_SIZE, PLAYER_Y * TILE_SIZE, enemyXs, enemyYs, enemyXs.length, visible);
        return visible;
    }

    boolean isLit(int tileX, int tileY) {
        view.compute(PLAYER_X, PLAYER_Y, 10);
        return view.isVisible(tileX, tileY);
    }
}
