package io.github.tilebits.playground.defend;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.DistanceField;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Pointer;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.Strokes;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A tower defence without an end: a unit that is shot or gets in comes again from the left. */
public final class DefendScene implements Scene {
    static final int UNIT_SIZE = 5;

    private static final double ROAD_SPEED = 1.4; // pixels a frame
    private static final int REFUSAL_FRAMES = 150;
    private static final StepRules RULES = StepRules.eightWay().costs(Valley::cost);

    final TileGrid level = Valley.build();

    /** Tells who is cut off and who is nearest to getting in. The crowd finds its own ways. */
    final DistanceField field = new DistanceField(level, RULES);

    final Crowd crowd =
            new Crowd(PointProbeCollider.topDown(level).stayInBounds(true).build());
    final List<Tower> towers = new ArrayList<>();

    boolean showField;
    Pointer pointer = new Pointer();

    // The last tile that was refused a tower, and for how much longer the player is told why.
    int refusedX;
    int refusedY;
    int refusalLeft;

    int arrived;

    private final Goal castle;
    private final Strokes strokes = new Strokes(level);
    private final Random random = new Random(3);
    private String refusal = "";
    private boolean building;
    private int shot;

    /** Starts with three towers. */
    public DefendScene() {
        // A unit stops once it touches its goal, so the goal is set back far enough to take it inside.
        int x = Valley.CASTLE_X * Valley.TILE + UNIT_SIZE;
        int y = Valley.CASTLE_Y * Valley.TILE + UNIT_SIZE;
        int side = 2 * (Valley.TILE - UNIT_SIZE);
        CrowdNavigator navigator = new CrowdNavigator(crowd, RULES);
        castle = navigator.toRect(x, y, side, side);
        for (int i = 0; i < 4; i++) {
            field.addGoal(Valley.CASTLE_X + i % 2, Valley.CASTLE_Y + i / 2);
        }
        build(13, 4);
        build(14, 13);
        build(26, 5);
    }

    @Override
    public void update(Input input) {
        showField ^= input.wasPressed("KeyF");
        refusalLeft = Math.max(0, refusalLeft - 1);
        pointer = input.pointer();
        if (pointer.wasPressed()) {
            building = level.get(level.tileXAt(pointer.fromX()), level.tileYAt(pointer.fromY())) != Valley.TOWER;
        }
        strokes.forEachTile(pointer, building ? this::build : this::pullDown);
        muster(input.slider());
        for (int i = 0; i < crowd.size(); i++) {
            march(crowd.get(i));
        }
        crowd.step();
        towers.forEach(this::shoot);
    }

    /** New units start all over the valley, so that there is no wait for them. */
    private void muster(int count) {
        while (crowd.size() > count) {
            crowd.get(crowd.size() - 1).remove();
        }
        while (crowd.size() < count) {
            int x = random.nextInt(Valley.CASTLE_X - 2);
            int y = random.nextInt(level.height());
            if (!isCutOff(x, y) && (level.get(x, y) == Valley.ROAD || random.nextInt(4) == 0)) {
                Body body = new Body(0, 0, UNIT_SIZE, UNIT_SIZE);
                placeIn(body, x, y);
                crowd.add(body, ROAD_SPEED).setGoal(castle);
            }
        }
    }

    private void march(CrowdMember unit) {
        Body body = unit.body();
        if (Valley.isCastle(tileX(body), tileY(body))) {
            arrived++;
            sendAgain(body);
        } else if (isWalledIn(body)) {
            // It has stepped out of a new tower on the side that the tower closed off.
            sendAgain(body);
        }
        unit.setTopSpeed(ROAD_SPEED / Valley.cost(level.get(tileX(body), tileY(body))));
    }

    private void sendAgain(Body body) {
        placeIn(body, 0, Valley.GATES[random.nextInt(Valley.GATES.length)]);
    }

    private void placeIn(Body body, int tileX, int tileY) {
        int room = Valley.TILE - UNIT_SIZE;
        body.setPosition(
                tileX * Valley.TILE + room * random.nextDouble(), tileY * Valley.TILE + room * random.nextDouble());
    }

    /** At the unit in range that has the least way left to go. */
    private void shoot(Tower tower) {
        if (++tower.framesSinceShot % Tower.RELOAD_FRAMES != 0) {
            return;
        }
        Body target = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < crowd.size(); i++) {
            Body body = crowd.get(i).body();
            if (tower.reaches(body.centerX(), body.centerY()) && field.distanceAt(tileX(body), tileY(body)) < least) {
                least = field.distanceAt(tileX(body), tileY(body));
                target = body;
            }
        }
        if (target != null) {
            tower.shotX = target.centerX();
            tower.shotY = target.centerY();
            tower.framesSinceShot = 0;
            shot++;
            sendAgain(target);
        }
    }

    private void build(int x, int y) {
        int ground = level.get(x, y);
        if (ground == Valley.TOWER) {
            return;
        }
        if (ground == Valley.ROCK || Valley.isCastle(x, y)) {
            refuse(x, y, "That tile is taken. ");
            return;
        }
        level.set(x, y, Valley.TOWER);
        if (isAnyoneCutOff()) {
            level.set(x, y, ground);
            refuse(x, y, "A tower there would leave units no way. ");
        } else {
            towers.add(new Tower(x, y, ground));
        }
    }

    private void refuse(int x, int y, String reason) {
        refusedX = x;
        refusedY = y;
        refusal = reason;
        refusalLeft = REFUSAL_FRAMES;
    }

    private void pullDown(int x, int y) {
        for (int i = 0; i < towers.size(); i++) {
            if (towers.get(i).tileX == x && towers.get(i).tileY == y) {
                level.set(x, y, towers.remove(i).ground);
            }
        }
    }

    private boolean isAnyoneCutOff() {
        for (int row : Valley.GATES) {
            if (isCutOff(0, row)) {
                return true;
            }
        }
        for (int i = 0; i < crowd.size(); i++) {
            if (isWalledIn(crowd.get(i).body())) {
                return true;
            }
        }
        return false;
    }

    /** One under a new tower is not: it steps out. */
    private boolean isWalledIn(Body body) {
        return isCutOff(tileX(body), tileY(body)) && !level.isSolid(tileX(body), tileY(body));
    }

    private boolean isCutOff(int x, int y) {
        return Double.isInfinite(field.distanceAt(x, y));
    }

    private int tileX(Body body) {
        return level.tileXAt(body.centerX());
    }

    private int tileY(Body body) {
        return level.tileYAt(body.centerY());
    }

    @Override
    public String status() {
        return (refusalLeft > 0 ? refusal : "") + "Units: " + crowd.size() + ". Towers: " + towers.size() + ". Shot: "
                + shot + ". Got in: " + arrived + ".";
    }

    @Override
    public boolean isOn(String key) {
        return showField;
    }

    @Override
    public int pointerStep() {
        return Valley.TILE;
    }

    @Override
    public boolean hasHero() {
        return false;
    }
}
