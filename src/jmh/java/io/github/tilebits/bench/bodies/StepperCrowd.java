package io.github.tilebits.bench.bodies;

import io.github.tilebits.terrain.BitmapMask;

/**
 * The mover that games write for themselves: a pixel at a time over {@code boolean[][]}, first across and then up or
 * down. It tests only the leading edge, and walks slopes by stepping up and snapping down. It has no slope limit.
 */
final class StepperCrowd extends Crowd {
    private static final int STEP_PIXELS = 4;

    /** A solid frame round the level spares every test of the bounds. */
    private static final int BORDER = 1;

    /** By x, then y, so that the longer edge of a body lies in one array. */
    private final boolean[][] solid;

    private final Box[] boxes;

    private static final class Box {
        int x;
        int y;
        double restX;
        double restY;
        boolean onFloor;
        boolean onCeiling;
        boolean blocked;
    }

    StepperCrowd(Course course, int count) {
        super(course, count);
        BitmapMask mask = course.mask();
        solid = new boolean[mask.width() + 2 * BORDER][mask.height() + 2 * BORDER];
        for (int x = -BORDER; x < mask.width() + BORDER; x++) {
            for (int y = -BORDER; y < mask.height() + BORDER; y++) {
                boolean outside = x < 0 || y < 0 || x >= mask.width() || y >= mask.height();
                solid[x + BORDER][y + BORDER] = outside || mask.isSolid(x, y);
            }
        }
        boxes = new Box[count];
        for (int i = 0; i < count; i++) {
            boxes[i] = new Box();
            putAtStart(i);
        }
    }

    @Override
    void playFrame() {
        for (int i = 0; i < boxes.length; i++) {
            Runner runner = runners[i];
            Box box = boxes[i];
            runner.steer(box.onFloor, box.onCeiling, box.blocked);
            if (runner.restarts()) {
                putAtStart(i);
            }
            box.onFloor &= runner.dy >= 0;
            moveAcross(box, runner.dx);
            moveUpOrDown(box, runner.dy);
        }
    }

    @Override
    double x(int body) {
        return boxes[body].x - BORDER;
    }

    @Override
    double y(int body) {
        return boxes[body].y - BORDER;
    }

    @Override
    boolean isOnFloor(int body) {
        return boxes[body].onFloor;
    }

    private void moveAcross(Box box, double dx) {
        int pixels = (int) (box.restX + dx);
        box.restX += dx - pixels;
        int direction = Integer.signum(pixels);
        box.blocked = false;
        for (int left = Math.abs(pixels); left > 0 && !box.blocked; left--) {
            int edge = direction > 0 ? box.x + Runner.WIDTH : box.x - 1;
            if (!hitsColumn(edge, box.y)) {
                box.x += direction;
                box.onFloor = box.onFloor && snapDown(box);
            } else if (box.onFloor && stepUp(box, edge)) {
                box.x += direction;
            } else {
                box.blocked = true;
            }
        }
    }

    private boolean stepUp(Box box, int edge) {
        for (int y = box.y - 1; y >= box.y - STEP_PIXELS && !hitsRow(box.x, y); y--) {
            if (!hitsColumn(edge, y)) {
                box.y = y;
                return true;
            }
        }
        return false;
    }

    private boolean snapDown(Box box) {
        for (int y = box.y; y <= box.y + STEP_PIXELS; y++) {
            if (hitsRow(box.x, y + Runner.HEIGHT)) {
                box.y = y;
                return true;
            }
        }
        return false;
    }

    private void moveUpOrDown(Box box, double dy) {
        box.onCeiling = false;
        if (box.onFloor) {
            return;
        }
        int pixels = (int) (box.restY + dy);
        box.restY += dy - pixels;
        int direction = Integer.signum(pixels);
        for (int left = Math.abs(pixels); left > 0; left--) {
            if (hitsRow(box.x, direction > 0 ? box.y + Runner.HEIGHT : box.y - 1)) {
                box.onFloor = direction > 0;
                box.onCeiling = direction < 0;
                box.restY = 0;
                return;
            }
            box.y += direction;
        }
    }

    private boolean hitsColumn(int x, int top) {
        boolean[] column = solid[x];
        for (int y = top + Runner.HEIGHT - 1; y >= top; y--) {
            if (column[y]) {
                return true;
            }
        }
        return false;
    }

    private boolean hitsRow(int left, int y) {
        for (int x = left; x < left + Runner.WIDTH; x++) {
            if (solid[x][y]) {
                return true;
            }
        }
        return false;
    }

    private void putAtStart(int body) {
        int start = runners[body].start();
        boxes[body].x = course.startX(start) + BORDER;
        boxes[body].y = course.startY(start) + BORDER;
        boxes[body].onFloor = true;
    }
}
