package io.github.tilebits.playground.sight;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.playground.HasSlider;
import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.sight.FieldOfView;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;

/** A dungeon with fog of war, in which enemies vanish behind walls that the player can edit. */
public final class SightScene implements Scene, HasSlider {
    private static final double SPEED = 2.4; // pixels a frame
    private static final int RADIUS_TILES = 56; // from one corner of the dungeon to the other

    final TileGrid level = Dungeon.build();
    final Crowd enemies = new Crowd(level);
    final Body player = new Body(464, 264, 12, 12);
    final FieldOfView view = new FieldOfView(level);

    // Sets of tiles, with one pixel for each tile.
    final BitmapMask explored = new BitmapMask(level.width(), level.height());
    final BitmapMask misjudged = new BitmapMask(level.width(), level.height());

    boolean classic;
    boolean showHidden;
    int cursorX;
    int cursorY;

    private final FixedPointLos exactSight = new FixedPointLos(level);
    private final FixedPointLos classicSight = FixedPointLos.classic(level);
    private final PointProbeCollider collider =
            PointProbeCollider.topDown(level).cornerNudge(7).build();
    private int brush = Dungeon.WALL;
    private int visibleEnemies;
    private int edits;

    @Override
    public void update(Input input) {
        classic ^= input.wasPressed("KeyC");
        showHidden ^= input.wasPressed("KeyH");
        walk(input);
        editWalls(input);
        enemies.size = Math.max(0, Math.min(input.slider(), Crowd.CAPACITY));
        enemies.wander();

        // The edits above need no refresh: every query sees the level as it is now.
        visibleEnemies = sight().findVisible(
                        player.centerX(), player.centerY(), enemies.xs, enemies.ys, enemies.size, enemies.visible);
        view.compute(playerTileX(), playerTileY(), RADIUS_TILES);
        view.forEachVisible((x, y) -> explored.set(x, y, true));
        if (classic) {
            findMisjudgedTiles();
        }
    }

    FixedPointLos sight() {
        return classic ? classicSight : exactSight;
    }

    int playerTileX() {
        return level.tileXAt(player.centerX());
    }

    int playerTileY() {
        return level.tileYAt(player.centerY());
    }

    private void walk(Input input) {
        int dx = held(input, "ArrowRight", "KeyD") - held(input, "ArrowLeft", "KeyA");
        int dy = held(input, "ArrowDown", "KeyS") - held(input, "ArrowUp", "KeyW");
        double speed = dx != 0 && dy != 0 ? SPEED / Math.sqrt(2) : SPEED;
        collider.move(player, dx * speed, dy * speed);
    }

    private static int held(Input input, String arrow, String letter) {
        return input.isDown(arrow) || input.isDown(letter) ? 1 : 0;
    }

    /** A stroke builds if it starts on the floor, and digs if it starts on a wall. The outer wall stays. */
    private void editWalls(Input input) {
        int lastX = cursorX;
        int lastY = cursorY;
        cursorX = Math.max(1, Math.min(level.tileXAt(input.mouseX()), level.width() - 2));
        cursorY = Math.max(1, Math.min(level.tileYAt(input.mouseY()), level.height() - 2));
        if (input.wasClicked()) {
            brush = level.isSolid(cursorX, cursorY) ? Dungeon.FLOOR : Dungeon.WALL;
            paint(cursorX, cursorY);
        } else if (input.isMouseDown()) {
            // A quick drag skips tiles between two frames.
            exactSight.forEachTileOnLine(lastX, lastY, cursorX, cursorY, (x, y) -> {
                paint(x, y);
                return true;
            });
        }
    }

    private void paint(int x, int y) {
        boolean onPlayer = x == playerTileX() && y == playerTileY();
        if (!onPlayer && level.get(x, y) != brush) {
            level.set(x, y, brush);
            explored.set(x, y, true);
            edits++;
        }
    }

    /** Marks the floor tiles on which the classic line disagrees with the exact field of view. */
    private void findMisjudgedTiles() {
        int fromX = playerTileX();
        int fromY = playerTileY();
        for (int y = 0; y < level.height(); y++) {
            for (int x = 0; x < level.width(); x++) {
                boolean floor = !level.isSolid(x, y);
                misjudged.set(x, y, floor && classicSight.canSeeTile(fromX, fromY, x, y) != view.isVisible(x, y));
            }
        }
    }

    @Override
    public String title() {
        return "Sight";
    }

    @Override
    public String hint() {
        return "Arrows or WASD walk. Click or drag to build and dig walls. "
                + "C switches to the classic line. H shows hidden enemies.";
    }

    @Override
    public String status() {
        return "visible " + visibleEnemies + " of " + enemies.size + ", tile " + playerTileX() + " " + playerTileY()
                + ", explored " + explored.count() + ", edits " + edits
                + (classic ? ", classic line wrong on " + misjudged.count() + " tiles" : ", exact line");
    }

    @Override
    public String sliderLabel() {
        return "Enemies";
    }

    @Override
    public int sliderMin() {
        return 75;
    }

    @Override
    public int sliderMax() {
        return Crowd.CAPACITY;
    }

    @Override
    public int sliderStart() {
        return 75;
    }
}
