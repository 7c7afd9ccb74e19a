package io.github.tilebits;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdSnapshot;
import io.github.tilebits.nav.DistanceField;
import io.github.tilebits.nav.StepRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A crowd that follows a field to one tile, while members come, go and are pinned. */
final class GameCrowd implements GamePart {
    private final Crowd crowd;
    private final DistanceField field;

    GameCrowd(GameLevel level, Random random) {
        crowd = new Crowd(level.topDown());
        field = new DistanceField(level.tiles, StepRules.eightWay());
        field.addGoal(random.nextInt(GameLevel.COLUMNS), random.nextInt(GameLevel.ROWS));
        for (int i = 0; i < 16; i++) {
            spawn(random);
        }
    }

    @Override
    public void play(Random input) {
        CrowdMember chosen = crowd.get(input.nextInt(crowd.size()));
        switch (input.nextInt(60)) {
            case 0 -> {
                chosen.remove();
                spawn(input);
            }
            case 1 -> chosen.setPinned(!chosen.isPinned());
            case 2 -> chosen.setTopSpeed(input.nextDouble(1, 3));
            default -> {}
        }
        for (int i = 0; i < crowd.size(); i++) {
            CrowdMember member = crowd.get(i);
            field.steer(member.body().centerX(), member.body().centerY(), member.topSpeed());
            member.want(field.moveX(), field.moveY());
        }
        crowd.step();
    }

    @Override
    public Runnable save() {
        CrowdSnapshot saved = new CrowdSnapshot();
        crowd.saveTo(saved);
        return () -> crowd.restoreFrom(saved);
    }

    @Override
    public List<Object> observe() {
        List<Object> seen = new ArrayList<>();
        for (int i = 0; i < crowd.size(); i++) {
            CrowdMember member = crowd.get(i);
            seen.add(List.of(GamePart.observe(member.body()), member.topSpeed(), member.isPinned(), member.isAtRest()));
        }
        return seen;
    }

    private void spawn(Random random) {
        int size = random.nextInt(6, 14);
        crowd.add(Body.centeredAt(GameLevel.anyX(random), GameLevel.anyY(random), size, size), 2);
    }
}
