package io.github.tilebits.playground.defend;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.Pointer;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.Strokes;
import io.github.tilebits.terrain.TileGrid;

/** A small strategy game: box some units and send them, and build towers in their way. */
public final class DefendScene implements Scene {
    final Valley valley;
    final Crowd crowd;
    final Army army;
    final Raiders raiders;
    final Marquee marquee = new Marquee();

    boolean isBuilding;
    Pointer pointer = new Pointer();

    private final TileGrid level;
    private final Strokes strokes;
    private boolean isPullingDown;
    private int towers;

    // What the player has tried so far, for the hints.
    private boolean hasBegun;
    private boolean hasSelected;
    private boolean hasOrdered;
    private boolean hasBuilt;

    /** The first tick musters the units, and sends one camp through the gap and the other camp. */
    public DefendScene(Valley valley) {
        this.valley = valley;
        level = valley.level;
        strokes = new Strokes(level);
        crowd = new Crowd(PointProbeCollider.topDown(level).stayInBounds(true).build());
        CrowdNavigator navigator =
                new CrowdNavigator(crowd, StepRules.eightWay().costs(Valley::cost));
        army = new Army(valley, crowd, navigator);
        raiders = new Raiders(valley, crowd, navigator);
    }

    @Override
    public void update(Input input) {
        army.muster(input.slider());
        if (!hasBegun) {
            hasBegun = true;
            army.select(0, 0, valley.gapColumn * valley.tile, Painter.HEIGHT);
            army.sendTo(valley.width() * 0.8, valley.roadY());
        }
        pointer = input.pointer();
        useKeys(input);
        if (isBuilding) {
            build();
        } else {
            command();
        }
        raiders.update();

        // Costs only choose the way. Wading slowly is the game's own rule.
        for (int i = 0; i < crowd.size(); i++) {
            CrowdMember member = crowd.get(i);
            member.setTopSpeed(valley.speedOf(member.body()));
        }
        crowd.step();
        digOut();
    }

    /** The crowd looks 256 pixels for a way out of a wall. One under a larger town than that comes in by the road. */
    private void digOut() {
        for (int i = 0; i < crowd.size(); i++) {
            Body body = crowd.get(i).body();
            if (body.isCrushed()) {
                body.setCenter(valley.tile / 2.0, valley.roadY());
            }
        }
    }

    private void useKeys(Input input) {
        if (input.wasPressed("KeyO") || input.wasPressed("KeyB") || input.wasPressed("KeyA")) {
            isBuilding = input.wasPressed("KeyB");
            marquee.cancel();
        }
        if (input.wasPressed("KeyA")) {
            army.selected.addAll(army.units);
            hasSelected = true;
        }
        if (input.wasPressed("KeyG")) {
            setTower(valley.gapColumn, valley.roadRow, !isGapShut());
        }
        if (input.wasPressed("RightClick")) {
            order();
        }
    }

    /** A drag selects, and a click sends. */
    private void command() {
        marquee.follow(pointer);
        if (marquee.isBox()) {
            army.select(marquee.x(), marquee.y(), marquee.width(), marquee.height());
            hasSelected = true;
        } else if (marquee.wasClicked()) {
            order();
        }
    }

    private void order() {
        army.sendTo(pointer.x(), pointer.y());
        hasOrdered |= hasSelected && !army.selected.isEmpty();
    }

    /** A drag pulls towers down if it starts on one, and otherwise builds. */
    private void build() {
        if (pointer.wasPressed()) {
            isPullingDown = valley.hasTower(level.tileXAt(pointer.fromX()), level.tileYAt(pointer.fromY()));
        }
        strokes.forEachTile(pointer, (x, y) -> setTower(x, y, !isPullingDown));
    }

    /** Nothing needs telling: in its next step the crowd mends its routes, and moves out those under the tower. */
    private void setTower(int x, int y, boolean stands) {
        if (stands && valley.hasRoomForTower(x, y)) {
            level.set(x, y, Valley.TOWER);
            towers++;
            hasBuilt = true;
        } else if (!stands && valley.hasTower(x, y)) {
            level.set(x, y, valley.ground.get(x, y));
            towers--;
        }
    }

    private boolean isGapShut() {
        return valley.hasTower(valley.gapColumn, valley.roadRow);
    }

    @Override
    public String hint() {
        if (isBuilding) {
            return "Drag to build towers. Start on one to remove.";
        }
        if (!hasSelected || army.selected.isEmpty() || marquee.isBox()) {
            return "Drag a box round some units";
        }
        if (!hasOrdered) {
            return "Now click or tap where they should go";
        }
        if (army.count(Status.NO_WAY) > 0) {
            return "No way! They go on as soon as one opens.";
        }
        return hasBuilt ? "" : "Shut the gap, and send them across the ridge";
    }

    @Override
    public int count(String name) {
        return army.count(Status.valueOf(name));
    }

    @Override
    public String status() {
        return "Selected: " + army.selected.size() + ". Towers: " + towers + ". Shot: " + raiders.killed + ". Got in: "
                + raiders.gotIn + ".";
    }

    @Override
    public boolean isOn(String key) {
        return key.equals("KeyG") ? isGapShut() : key.equals("KeyB") == isBuilding;
    }

    @Override
    public boolean dragsBox() {
        return !isBuilding;
    }

    @Override
    public int pointerStep() {
        return valley.tile;
    }

    @Override
    public boolean hasHero() {
        return false;
    }
}
