package io.github.tilebits;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdSnapshot;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.StepRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A crowd of two teams that takes orders of every kind, while members come, go, change and are searched for. */
final class GameCrowd implements GamePart {
    private final Crowd crowd;
    private final List<CrowdNavigator> navigators = new ArrayList<>();

    GameCrowd(GameLevel level, Random random) {
        crowd = new Crowd(level.topDown());
        navigators.add(new CrowdNavigator(crowd));
        if (level.solid.equals(level.tiles)) {
            StepRules rules = StepRules.eightWay().costs(id -> id == GameLevel.SWAMP ? 4 : 1);
            navigators.add(new CrowdNavigator(crowd, rules.link(3, 3, 12, 6, 10).link(12, 3, 3, 6, 10)));
        }
        for (int i = 0; i < 16; i++) {
            spawn(random);
        }
    }

    @Override
    public void play(Random input) {
        CrowdMember chosen = anyMember(input);
        switch (input.nextInt(40)) {
            case 0 -> {
                chosen.remove();
                spawn(input);
            }
            case 1 -> chosen.setPinned(!chosen.isPinned());
            case 2 -> chosen.setTopSpeed(input.nextDouble(1, 3));
            case 3 -> chosen.setTeam(1 - chosen.team());
            case 4 -> chosen.setAcceleration(anyAcceleration(input));
            case 5 -> chosen.want(input.nextDouble(-2, 2), input.nextDouble(-2, 2));
            case 6 -> chosen.setGoal(null);
            case 7 -> chosen.body().setCenter(GameLevel.anyX(input), GameLevel.anyY(input));
            case 8, 9, 10 -> chosen.setGoal(anyGoal(input));
            case 11, 12 -> orderThoseNear(chosen.body(), anyGoal(input));
            default -> {}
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
            seen.add(List.of(
                    GamePart.observe(member.body()),
                    member.topSpeed(),
                    member.isPinned(),
                    member.team(),
                    member.status(),
                    member.moveX(),
                    member.moveY()));
        }
        return seen;
    }

    private void spawn(Random random) {
        int size = random.nextInt(6, 14);
        CrowdMember member = crowd.add(Body.centeredAt(GameLevel.anyX(random), GameLevel.anyY(random), size, size), 2);
        member.setTeam(random.nextInt(2));
        member.setAcceleration(anyAcceleration(random));
        member.setGoal(anyGoal(random));
    }

    private void orderThoseNear(Body center, Goal goal) {
        List<Body> selected = new ArrayList<>();
        crowd.findInCircle(center.centerX(), center.centerY(), 60, selected);
        selected.forEach(body -> crowd.memberOf(body).setGoal(goal));
    }

    private Goal anyGoal(Random random) {
        CrowdNavigator navigator = navigators.get(random.nextInt(navigators.size()));
        return switch (random.nextInt(5)) {
            case 0 -> navigator.to(anyMember(random).body(), random.nextInt(30));
            case 1 -> navigator.toRect(GameLevel.anyX(random), GameLevel.anyY(random), 30, 20);
            case 2 -> navigator.toNearest(anyGoal(random), anyGoal(random));
            default -> navigator.to(GameLevel.anyX(random), GameLevel.anyY(random));
        };
    }

    private CrowdMember anyMember(Random random) {
        return crowd.get(random.nextInt(crowd.size()));
    }

    private static double anyAcceleration(Random random) {
        return random.nextBoolean() ? Double.POSITIVE_INFINITY : random.nextDouble(0.05, 0.5);
    }
}
