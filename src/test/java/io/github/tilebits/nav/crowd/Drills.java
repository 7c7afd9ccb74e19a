package io.github.tilebits.nav.crowd;

import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.nav.crowd.Drill.Unit;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes the scenes in which crowds jam, with random sizes, counts, speeds, widths and edits. */
final class Drills {
    enum Kind {
        PASSAGE,
        BENDS,
        DOOR,
        CORNER,
        RING,
        OWN_PLACES,
        CUP,
        IDLERS,
        CAVE,
        MAZE
    }

    private static final int TILE = 16;

    private final Random random;

    // What all the members of a scene are drawn from.
    private final boolean mixesSizes;
    private final boolean mixesSpeeds;
    private final boolean accelerates;
    private final double oneWidth;

    Drills(long seed) {
        random = new Random(new Random(seed).nextLong());
        mixesSizes = random.nextBoolean();
        mixesSpeeds = random.nextInt(3) == 0;
        accelerates = random.nextInt(4) == 0;
        oneWidth = random.nextInt(3) == 0 ? TILE : between(6, TILE);
    }

    Drill make(Kind kind) {
        return switch (kind) {
            case PASSAGE -> passage(0);
            case BENDS -> passage(between(1, 3));
            case DOOR -> door();
            case CORNER -> corner();
            case RING -> ring();
            case OWN_PLACES -> ownPlaces();
            case CUP -> cup();
            case IDLERS -> idlers();
            case CAVE -> separateGoals(caveOfPixels(), between(10, 60));
            case MAZE -> maze();
        };
    }

    /** Each member goes to a place of its own that it can get to. */
    Drill separateGoals(Terrain level, int count) {
        Drill drill = new Drill(level);
        double width = level.width() * level.cellWidth();
        double height = level.height() * level.cellHeight();
        for (Unit unit : group(drill, count, 0, 0, width, height)) {
            for (int tries = 0; tries < 100 && unit.expected == Status.IDLE; tries++) {
                double x = random.nextDouble(width);
                double y = random.nextDouble(height);
                if (drill.isOpen(x, y, unit.body.width())
                        && drill.units.stream().allMatch(other -> Math.hypot(other.endX - x, other.endY - y) > TILE)
                        && drill.rulerFor(unit.body.width()).canReach(unit.endX, unit.endY, x, y)) {
                    drill.send(unit, x, y);
                }
            }
        }
        return drill;
    }

    /** Two groups swap rooms through a passage one tile wide. */
    private Drill passage(int bends) {
        int length = bends == 0 ? between(1, 14) : 4 * bends + 3;
        TileGrid level = new TileGrid(28 + length, 16, TILE);
        level.fillRect(14, 0, length, 16, 1);
        for (int x = 0, y = between(1, 14); x < length; x++) {
            int nextY = bends > 0 && x % 4 == 3 && x < length - 1 ? between(1, 14) : y;
            level.fillRect(14 + x, Math.min(y, nextY), 1, Math.abs(y - nextY) + 1, 0);
            y = nextY;
        }
        Drill drill = new Drill(level);
        double right = (14 + length) * TILE;
        drill.send(group(drill, between(1, 60), 0, 0, 224, 256), right + 140, 128);
        drill.send(group(drill, between(1, 60), right, 0, 224, 256), 84, 128);
        return drill;
    }

    /** A group goes through a door, which shuts on it for a while. */
    private Drill door() {
        TileGrid level = new TileGrid(41, 20, TILE);
        int width = between(1, 3);
        int top = between(0, 20 - width);
        level.fillRect(20, 0, 1, 20, 1);
        level.fillRect(20, top, 1, width, 0);
        Drill drill = new Drill(level);
        drill.send(group(drill, between(2, 150), 0, 0, 320, 320), 500, 160);
        if (random.nextBoolean()) {
            int shuts = between(0, 300);
            drill.scriptEnd = shuts + between(1, 400);
            drill.script = step -> level.fillRect(20, top, 1, width, step >= shuts && step < drill.scriptEnd ? 1 : 0);
        }
        return drill;
    }

    /** A group turns round the end of a wall, to a goal that may be in a corner of the map. */
    private Drill corner() {
        TileGrid level = new TileGrid(40, 30, TILE);
        level.fillRect(20, 0, between(1, 3), between(10, 28), 1);
        Drill drill = new Drill(level);
        boolean inCorner = random.nextBoolean();
        drill.send(group(drill, between(2, 120), 40, 40, 270, 270), inCorner ? 632 : 488, inCorner ? 8 : 60);
        return drill;
    }

    /** Members on a circle each go to the opposite point. */
    private Drill ring() {
        int count = between(2, 80);
        double radius = Math.max(40, count * (TILE + random.nextDouble(8) + 0.5) / (2 * Math.PI));
        Drill drill = new Drill(new TileGrid(44, 44, TILE));
        for (int i = 0; i < count; i++) {
            double x = radius * StrictMath.cos(2 * Math.PI * i / count);
            double y = radius * StrictMath.sin(2 * Math.PI * i / count);
            drill.send(add(drill, 352 + x, 352 + y, width()), 352 - x, 352 - y);
        }
        return drill;
    }

    /** Each tile of a dead end is the place of one member, in no order. */
    private Drill ownPlaces() {
        int length = between(3, 14);
        int width = between(1, 3);
        TileGrid level = new TileGrid(14 + length, 14, TILE);
        level.fillRect(14, 0, length, 14, 1);
        level.fillRect(14, 5, length, width, 0);
        Drill drill = new Drill(level);
        List<Unit> units = group(drill, length * width, 0, 0, 224, 224);
        for (int i = 0; i < units.size(); i++) {
            drill.send(units.get(i), level.centerX(14 + i % length), level.centerY(5 + i / length));
        }
        return drill;
    }

    /** A group starts in a cup of members that are pinned or of another team, and its goal is behind the cup. */
    private Drill cup() {
        Drill drill = new Drill(new TileGrid(44, 32, TILE));
        double width = between(8, 28);
        double radius = between(70, 130);
        boolean pinned = random.nextBoolean();
        double turn = 2 * StrictMath.asin((width + random.nextDouble(3) + 0.01) / (2 * radius));
        for (double angle = -2; angle <= 2; angle += turn) {
            Unit wall = drill.add(300 + radius * StrictMath.cos(angle), 256 + radius * StrictMath.sin(angle), width);
            wall.member.setPinned(pinned);
            wall.member.setTeam(pinned ? 0 : 1);
        }
        drill.send(group(drill, between(1, 40), 200, 206, 140, 100), 580, 256);
        return drill;
    }

    /** A group goes down a corridor in which others of its team stand about. */
    private Drill idlers() {
        int width = between(1, 4);
        TileGrid level = new TileGrid(44, 12, TILE);
        level.fillRect(12, 0, 16, 12, 1);
        level.fillRect(12, 4, 16, width, 0);
        Drill drill = new Drill(level);
        group(drill, between(1, 12 * width), 192, 64, 256, width * TILE);
        drill.send(group(drill, between(1, 20), 0, 0, 180, 192), 620, 96);
        return drill;
    }

    /** Groups cross among scattered walls, while more are built and removed. */
    private Drill maze() {
        TileGrid level = new TileGrid(41, 31, TILE);
        for (int y = 2; y < 30; y += 2) {
            for (int x = 10; x < 32; x += 2) {
                // A wall that leaves each post in one of two directions never closes a ring.
                boolean across = random.nextBoolean();
                level.fillRect(x, y, across ? 2 : 1, across ? 1 : 2, random.nextInt(4) == 0 ? 0 : 1);
            }
        }
        Drill drill = new Drill(level);
        drill.send(group(drill, between(1, 50), 0, 0, 150, 496), 590, between(100, 400));
        drill.send(group(drill, between(1, 50), 520, 0, 136, 496), 70, between(100, 400));
        TileGrid before = level.copy();
        drill.scriptEnd = between(0, 400);
        drill.script = step -> {
            if (step == drill.scriptEnd || (step < drill.scriptEnd && step % 40 == 0)) {
                level.copyFrom(before);
            }
            int x = between(10, 31);
            int y = between(0, 30);
            if (step < drill.scriptEnd
                    && drill.units.stream()
                            .allMatch(u -> u.distanceTo(level.centerX(x), level.centerY(y)) > 2 * TILE)) {
                level.set(x, y, 1);
            }
        };
        return drill;
    }

    private Terrain caveOfPixels() {
        BitmapMask cave = new BitmapMask(500, 400);
        for (int i = between(10, 40); i > 0; i--) {
            cave.fillCircle(between(0, 500), between(0, 400), between(2, 45));
        }
        return cave;
    }

    /** Up to so many new members, wherever there is room in a rectangle. */
    private List<Unit> group(Drill drill, int count, double left, double top, double width, double height) {
        List<Unit> group = new ArrayList<>();
        for (int tries = 0; group.size() < count && tries < 50 * count; tries++) {
            double side = width();
            double x = left + side / 2 + random.nextDouble() * (width - side);
            double y = top + side / 2 + random.nextDouble() * (height - side);
            if (drill.hasRoom(x, y, side)) {
                group.add(add(drill, x, y, side));
            }
        }
        return group;
    }

    private Unit add(Drill drill, double x, double y, double width) {
        Unit unit = drill.add(x, y, width);
        if (mixesSpeeds) {
            unit.member.setTopSpeed(random.nextDouble(0.7, 4));
        }
        if (accelerates) {
            unit.member.setAcceleration(random.nextDouble(0.08, 0.5));
        }
        return unit;
    }

    private double width() {
        return mixesSizes ? between(12, 2 * TILE) / 2.0 : oneWidth;
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }
}
