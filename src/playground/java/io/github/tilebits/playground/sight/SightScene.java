package io.github.tilebits.playground.sight;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Pointer;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.Strokes;
import io.github.tilebits.sight.FieldOfView;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.sight.VisibilityPolygon;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;

/** A dungeon in which walls that the player can edit stop light, guards' eyes and the player's own. */
public final class SightScene implements Scene {
    /** From one corner of the dungeon to the other. */
    static final int TORCH_RANGE = 1120;

    private static final double SPEED = 2.4; // pixels a frame
    private static final int RADIUS_TILES = TORCH_RANGE / Dungeon.TILE;
    private static final int MAX_LAMPS = 12;
    private static final int[] LAMP_COLOURS = {0xC03FA9FF, 0xC0FF7A3C, 0xC0B468FF, 0xB03FE0A8};

    final TileGrid level = Dungeon.build();
    final Enemies enemies = new Enemies(level);
    final Body player = new Body(464, 264, 12, 12);
    final VisibilityPolygon torch = new VisibilityPolygon(level);
    final FieldOfView view = new FieldOfView(level);
    final FixedPointLos classicSight = FixedPointLos.classic(level);
    final List<Lamp> lamps = new ArrayList<>();
    final List<Guard> guards = new ArrayList<>();

    // Sets of tiles, with one pixel for each tile.
    final BitmapMask explored = new BitmapMask(level.width(), level.height());
    final BitmapMask seenByClassic = new BitmapMask(level.width(), level.height());

    boolean classic;
    boolean showHidden;
    boolean aiming;
    int cursorX;
    int cursorY;

    private final PointProbeCollider collider =
            PointProbeCollider.topDown(level).cornerNudge(7).build();
    private final Strokes strokes = new Strokes(level);
    private int brush = Dungeon.WALL;
    private int lampsLit;
    private int visibleEnemies;
    private int built;
    private int dug;
    private int seenThroughWalls;
    private int missed;

    /** Starts in the great hall. */
    public SightScene() {
        lightLamp(130, 130);
        lightLamp(150, 370);
        lightLamp(770, 90);
        lightLamp(820, 410);
        ShortestPathNavigator navigator = ShortestPathNavigator.forBox(level, Guard.SIZE, Guard.SIZE);
        guards.add(new Guard(level, navigator, 640, 385, 320, 385));
        guards.add(new Guard(level, navigator, 360, 50, 720, 70));
        guards.add(new Guard(level, navigator, 340, 490, 740, 480));
        guards.add(new Guard(level, navigator, 890, 200, 750, 200));
    }

    @Override
    public void update(Input input) {
        classic ^= input.wasPressed("KeyC");
        showHidden ^= input.wasPressed("KeyH");
        if (input.wasPressed("KeyF")) {
            lightLamp(player.centerX(), player.centerY());
        }
        walk(input.steeringX(), input.steeringY());
        editWalls(input.pointer());
        enemies.size = Math.max(0, Math.min(input.slider(), Enemies.CAPACITY));
        enemies.wander();

        // The edits above need no refresh: every query sees the level as it is now.
        double x = player.centerX();
        double y = player.centerY();
        torch.compute(x, y, TORCH_RANGE);
        lamps.forEach(Lamp::update);
        guards.forEach(guard -> guard.update(player));
        view.compute(playerTileX(), playerTileY(), RADIUS_TILES);
        view.forEachVisible((tileX, tileY) -> explored.set(tileX, tileY, true));
        if (classic) {
            visibleEnemies = classicSight.findVisible(x, y, enemies.xs, enemies.ys, enemies.size, enemies.visible);
            judgeClassicLine();
        } else {
            findEnemiesInTorchlight();
        }
    }

    /** Sight by tiles is quicker, but answers for the centres of tiles, and so would not match the light to a pixel. */
    private void findEnemiesInTorchlight() {
        visibleEnemies = 0;
        for (int i = 0; i < enemies.size; i++) {
            enemies.visible[i] = torch.contains(enemies.xs[i], enemies.ys[i]);
            visibleEnemies += enemies.visible[i] ? 1 : 0;
        }
    }

    int playerTileX() {
        return level.tileXAt(player.centerX());
    }

    int playerTileY() {
        return level.tileYAt(player.centerY());
    }

    private void lightLamp(double x, double y) {
        if (lamps.size() == MAX_LAMPS) {
            lamps.remove(0);
        }
        lamps.add(new Lamp(level, x, y, LAMP_COLOURS[lampsLit++ % LAMP_COLOURS.length]));
    }

    private void walk(int dx, int dy) {
        double speed = dx != 0 && dy != 0 ? SPEED / Math.sqrt(2) : SPEED;
        collider.move(player, dx * speed, dy * speed);
    }

    /** A drag builds if it starts on the floor, and digs if it starts on a wall. The outer wall stays. */
    private void editWalls(Pointer pointer) {
        aiming = pointer.isShown();
        cursorX = level.tileXAt(pointer.x());
        cursorY = level.tileYAt(pointer.y());
        if (pointer.wasPressed()) {
            brush = level.isSolidAt(pointer.fromX(), pointer.fromY()) ? Dungeon.FLOOR : Dungeon.WALL;
        }
        strokes.forEachTile(pointer, this::paint);
    }

    private void paint(int x, int y) {
        if (Dungeon.isInsideOuterWall(level, x, y) && level.get(x, y) != brush && !isOccupied(x, y)) {
            level.set(x, y, brush);
            explored.set(x, y, true);
            lamps.removeIf(lamp -> level.isSolidAt(lamp.x, lamp.y));
            built += brush == Dungeon.WALL ? 1 : 0;
            dug += brush == Dungeon.FLOOR ? 1 : 0;
        }
    }

    private boolean isOccupied(int x, int y) {
        boolean occupied = covers(x, y, player.centerX(), player.centerY(), player.width());
        for (Guard guard : guards) {
            occupied |= covers(x, y, guard.walker.x(), guard.walker.y(), Guard.SIZE);
        }
        return occupied;
    }

    private boolean covers(int tileX, int tileY, double x, double y, double size) {
        double apart = (Dungeon.TILE + size) / 2;
        return Math.abs(level.centerX(tileX) - x) < apart && Math.abs(level.centerY(tileY) - y) < apart;
    }

    /** Finds the floor tiles that the classic line sees, and counts where the exact field of view disagrees. */
    private void judgeClassicLine() {
        seenThroughWalls = 0;
        missed = 0;
        for (int y = 0; y < level.height(); y++) {
            for (int x = 0; x < level.width(); x++) {
                boolean floor = !level.isSolid(x, y);
                boolean seen = floor && classicSight.canSeeTile(playerTileX(), playerTileY(), x, y);
                seenByClassic.set(x, y, seen);
                seenThroughWalls += seen && !view.isVisible(x, y) ? 1 : 0;
                missed += floor && !seen && view.isVisible(x, y) ? 1 : 0;
            }
        }
    }

    @Override
    public String hint() {
        return guards.stream().anyMatch(guard -> guard.seesPlayer) ? "A guard sees you!" : "";
    }

    @Override
    public int count(String name) {
        return name.equals("missed") ? missed : seenThroughWalls;
    }

    @Override
    public String status() {
        return "From tile " + playerTileX() + ", " + playerTileY() + " you see " + visibleEnemies + " of "
                + enemies.size + " enemies. Lamps: " + lamps.size() + ". Walls built: " + built + ", dug: " + dug + ".";
    }

    @Override
    public boolean isOn(String key) {
        return key.equals("KeyC") ? classic : showHidden;
    }

    @Override
    public int pointerStep() {
        return Dungeon.TILE;
    }

    @Override
    public boolean hasHero() {
        return true;
    }
}
