package io.github.tilebits;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.SweepHit;
import io.github.tilebits.sight.Rope;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A rope that a small body drags round the level. */
final class GameRope implements GamePart {
    private final GameLevel level;
    private final PointProbeCollider collider;
    private final Body end;
    private final Rope rope;

    GameRope(GameLevel level, Random random) {
        this.level = level;
        collider = level.topDown();
        end = Body.centeredAt(GameLevel.anyX(random), GameLevel.anyY(random), 2, 2);
        rope = new Rope(level.solid);
    }

    @Override
    public void play(Random input) {
        collider.sweep(end, input.nextDouble(-30, 30), input.nextDouble(-30, 30), new SweepHit());
        boolean attaches = rope.size() == 0 || input.nextInt(120) == 0;
        if (attaches && !end.overlaps(level.solid)) {
            rope.attach(end.x(), end.y(), end.centerX(), end.centerY());
        } else if (rope.size() > 0) {
            rope.moveEnd(end.centerX(), end.centerY());
        }
    }

    @Override
    public Runnable save() {
        Body savedEnd = end.copy();
        Rope savedRope = new Rope(level.solid);
        savedRope.copyFrom(rope);
        return () -> {
            end.copyFrom(savedEnd);
            rope.copyFrom(savedRope);
        };
    }

    @Override
    public List<Object> observe() {
        List<Object> seen = new ArrayList<>(List.of(GamePart.observe(end), rope.length()));
        for (int i = 0; i < rope.size(); i++) {
            seen.add(List.of(rope.x(i), rope.y(i)));
        }
        return seen;
    }
}
