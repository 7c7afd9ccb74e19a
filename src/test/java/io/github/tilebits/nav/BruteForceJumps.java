package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A breadth-first search over every press of left, right, up, down and jump in every frame. */
final class BruteForceJumps {
    /** A body's centre on a floor or a ladder, and the fewest frames to there. */
    record Place(double x, double y, int frames) {}

    /** Buttons are held until they lead to another state, which from rest on ice takes a while. */
    private static final int LONGEST_HOLD = 16;

    private final GaitLevel stage;
    private final CharacterController trial;
    private final boolean hasOneJump;
    private final Set<Long> seen = new HashSet<>();

    /** The states that each frame comes to. */
    private final List<List<CharacterController>> fronts = new ArrayList<>();

    private BruteForceJumps(GaitLevel stage) {
        this.stage = stage;
        trial = stage.newCharacter();
        hasOneJump = stage.gait().airJumps == 0 && stage.gait().releasedJumpSpeed >= stage.gait().jumpSpeed;
    }

    /** The quickest first. It stops early at a count of states, which momentum and air jumps multiply. */
    static List<Place> placesWithin(int maxFrames, int maxStates, GaitLevel stage) {
        BruteForceJumps search = new BruteForceJumps(stage);
        for (int frames = 0; frames <= maxFrames + LONGEST_HOLD; frames++) {
            search.fronts.add(new ArrayList<>());
        }
        search.fronts.get(0).add(stage.newCharacter());
        List<Place> places = new ArrayList<>();
        Set<Long> pixels = new HashSet<>();
        for (int frames = 0; frames <= maxFrames && search.seen.size() < maxStates; frames++) {
            for (CharacterController from : search.fronts.set(frames, List.of())) {
                Body body = from.body();
                if ((from.isOnFloor() || from.isClimbing())
                        && pixels.add(cellOf(body, from.isClimbing() ? 4 : 1) * 2 + (from.isClimbing() ? 1 : 0))) {
                    places.add(new Place(body.centerX(), body.centerY(), Math.max(1, frames)));
                }
                search.expand(from, frames);
            }
        }
        return places;
    }

    private void expand(CharacterController from, int frames) {
        boolean mayJump = from.isOnFloor() || from.isClimbing() || !hasOneJump;
        int up = isNear(from.body(), stage.gait().ladders) ? 1 : 0;
        int down = up > 0 || isNear(from.body(), stage.level().ledges()) ? -1 : 0;
        for (int climbing = down; climbing <= up; climbing++) {
            for (int buttons = 0; buttons < (mayJump ? 6 : 3); buttons++) {
                hold(from, frames, buttons % 3 - 1, climbing, buttons >= 3);
            }
        }
    }

    private void hold(CharacterController from, int frames, int steering, int climbing, boolean jumps) {
        trial.copyFrom(from);
        Body body = trial.body();
        long before = keyOf(from);
        int held = 0;
        do {
            trial.step(steering, climbing, jumps);
            if (body.isCrushed()
                    || body.wasFreed()
                    || !isInLevel(body, stage.level().solid())) {
                return;
            }
        } while (++held < LONGEST_HOLD && keyOf(trial) == before);
        if (seen.add(keyOf(trial))) {
            fronts.get(frames + held).add(GaitLevel.copyOf(trial));
        }
    }

    /** States count as one if they are in the same square of some pixels, at about the same speed. */
    private long keyOf(CharacterController character) {
        CharacterState state = character.state;
        boolean isPlain = hasOneJump && character.gait.groundAcceleration == Integer.MAX_VALUE;
        long key = cellOf(character.body(), state.isOnFloor || isPlain ? 1 : 4);
        key = key * 512 + Math.round(state.speedY * (isPlain ? 8 : 1));
        if (character.gait.groundAcceleration != Integer.MAX_VALUE) {
            key = key * 16 + Math.round(2.0 * state.speedX / character.gait.stride);
        }
        key = key * 4 + state.airJumpsLeft;
        key = key * 2 + (state.isJumpHeld && !hasOneJump ? 1 : 0);
        // Multiplying by a large odd number keeps keys apart and spreads their hash codes.
        return (key * 3 + (state.isClimbing ? 2 : state.isOnFloor ? 1 : 0)) * 0x9E3779B97F4A7C15L;
    }

    private static long cellOf(Body body, int grain) {
        return (long) Math.floor(body.x() / grain) * 65_536 + (long) Math.floor(body.y() / grain);
    }

    private static boolean isNear(Body body, Terrain terrain) {
        return terrain != null && terrain.anySolidIn(body.x() - 4, body.y() - 12, body.width() + 8, body.height() + 24);
    }

    private static boolean isInLevel(Body body, Terrain solid) {
        double top = solid.minY() * solid.cellHeight();
        return body.y() > top - 100 && body.y() < top + solid.height() * solid.cellHeight() + 100;
    }
}
