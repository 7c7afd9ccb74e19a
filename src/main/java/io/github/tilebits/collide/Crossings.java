package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.terrain.Terrain;

/** What a step passes over. A step goes up before it goes sideways, and down after. */
final strictfp class Crossings {
    private Crossings() {}

    /** Lists in the box's body the crossable bodies that its step has overlapped, in the order met. */
    static void list(MovingBox box) {
        Neighbours near = box.near;
        for (long done = -1; done < Neighbours.FAR; ) {
            long next = Neighbours.FAR;
            for (int i = 0; i < near.count(); i++) {
                long distance = near.isCrossable(i) ? distanceTo(box, i) : Neighbours.FAR;
                if (distance == done) {
                    box.body.cross(near.get(i));
                } else if (distance > done) {
                    next = Math.min(next, distance);
                }
            }
            done = next;
        }
    }

    /** Whether a step has overlapped a solid cell of a terrain. */
    static boolean anySolid(MovingBox box, Terrain area) {
        long startX = box.near.startX;
        long startY = box.near.startY;
        long top = Math.min(startY, box.y);
        return anySolidIn(box, area, Math.min(startX, box.x), top, Math.abs(box.x - startX), 0)
                || anySolidIn(box, area, box.y < startY ? startX : box.x, top, 0, Math.abs(box.y - startY));
    }

    /** The rectangle has y down, and is so much wider and higher than the box. */
    static boolean anySolidIn(MovingBox box, Terrain area, long x, long y, long wider, long higher) {
        long height = box.height + higher;
        return area.anySolidIn(
                Fixed16.toPixels(x),
                Fixed16.toPixels(box.scene.down > 0 ? y : -y - height),
                Fixed16.toPixels(box.width + wider),
                Fixed16.toPixels(height));
    }

    /** How far the step went before it overlapped a body; {@link Neighbours#FAR} if it never did. */
    private static long distanceTo(MovingBox box, int i) {
        Neighbours near = box.near;
        long top = Math.min(near.startY, box.y);
        long across = Math.abs(box.x - near.startX);
        long along = Math.abs(box.y - near.startY);
        if (!near.overlaps(i, Math.min(near.startX, box.x), top, box.width + across, box.height)
                && !near.overlaps(i, box.y < near.startY ? near.startX : box.x, top, box.width, box.height + along)) {
            return Neighbours.FAR;
        }
        return gap(near.startX, box.width, near.edge(i, Side.LEFT), near.edge(i, Side.RIGHT))
                + gap(near.startY, box.height, near.edge(i, Side.HEAD), near.edge(i, Side.FEET));
    }

    /** 0 if two spans overlap, and 1 if they touch. */
    private static long gap(long start, long length, long otherStart, long otherEnd) {
        return Math.max(0, 1 + Math.max(otherStart - start - length, start - otherEnd));
    }
}
