package io.github.tilebits;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/**
 * Plays everything that has state, with edits, in two games with the same input. One plays straight through. The other
 * saves, plays futures that never happen, and goes back and forth between its saves. They must agree in every bit.
 */
class WholeGameRollbackTest {
    private static final int FIRST_SEED = Integer.getInteger("tilebits.firstSeed", 0);
    private static final int SEEDS = Seeds.upTo(6);
    private static final int FRAMES = 120;
    private static final int SAVES_KEPT = 4;

    private record Save(int frame, List<Runnable> restorers) {}

    @Test
    void aGameThatRollsBackGivesTheBitsOfOneThatNeverDoes() {
        for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            long[] inputs = new SplittableRandom(seed).longs(FRAMES).toArray();
            List<GamePart> straight = newGame(seed);
            List<List<List<Object>>> expected = new ArrayList<>();
            for (long input : inputs) {
                expected.add(observe(straight));
                play(straight, input);
            }
            playWithRollbacks(seed, inputs, expected);
        }
    }

    private static void playWithRollbacks(int seed, long[] inputs, List<List<List<Object>>> expected) {
        Random network = new Random(seed);
        List<GamePart> game = newGame(seed);
        List<Save> saves = new ArrayList<>();
        int rollbacks = 0;
        int frame = 0;
        while (frame < FRAMES) {
            List<List<Object>> seen = observe(game);
            for (int part = 0; part < game.size(); part++) {
                assertSame(seen.get(part), expected.get(frame).get(part), seed, frame, game.get(part));
            }
            if (saves.isEmpty() || network.nextInt(4) == 0) {
                saves.add(0, new Save(frame, game.stream().map(GamePart::save).toList()));
                saves.subList(Math.min(SAVES_KEPT, saves.size()), saves.size()).clear();
            }
            if (network.nextInt(12) > 0) {
                play(game, inputs[frame++]);
                continue;
            }
            for (int guessed = network.nextBoolean() ? network.nextInt(15) : 0; guessed > 0; guessed--) {
                play(game, network.nextLong());
            }
            Save save = saves.get(network.nextInt(saves.size()));
            save.restorers.forEach(Runnable::run);
            frame = save.frame;
            rollbacks++;
        }
        assertThat(rollbacks).as("rollbacks of seed %d", seed).isPositive();
    }

    /** Names the first thing that differs, as all of a part would fill screens. */
    private static void assertSame(List<Object> seen, List<Object> expected, int seed, int frame, GamePart part) {
        if (!seen.equals(expected)) {
            String where =
                    "seed " + seed + ", frame " + frame + ", " + part.getClass().getSimpleName();
            assertThat(seen.size()).as(where).isEqualTo(expected.size());
            for (int i = 0; i < seen.size(); i++) {
                assertThat(String.valueOf(seen.get(i))).as(where).isEqualTo(String.valueOf(expected.get(i)));
            }
        }
    }

    private static List<GamePart> newGame(int seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        GameLevel level = new GameLevel(random);
        return List.of(
                level,
                new GameBodies(level, random),
                new GameJumpers(level, random),
                new GameWalkers(level, random),
                new GameRope(level, random),
                new GameCrowd(level, random));
    }

    private static void play(List<GamePart> game, long input) {
        Random random = new Random(input);
        game.forEach(part -> part.play(random));
    }

    private static List<List<Object>> observe(List<GamePart> game) {
        return game.stream().map(GamePart::observe).toList();
    }
}
