package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.QueryCursor;
import io.github.tilebits.sight.FixedPointLos;
import java.util.Random;

/** A benchmark of one observer and many targets, with a new scene for every call. */
public abstract class SceneBenchmark extends GridBenchmark {
    private static final int CHECKED_SCENES = 4;

    private Scene[] scenes;
    private QueryCursor cursor;
    private boolean[] visible;
    private FixedPointLos sight;
    private ClassicLoop loop;

    /** As many scenes as some power of two, all with the same number of targets. */
    abstract Scene[] createScenes(Level level, Random random);

    @Override
    protected void prepare(Level level, Random random) {
        scenes = createScenes(level, random);
        cursor = new QueryCursor(scenes.length);
        visible = new boolean[scenes[0].xs().length];
        sight = new FixedPointLos(level.grid());
        loop = new ClassicLoop(level);
        checkAnswers(FixedPointLos.classic(level.grid()));
    }

    int findWithTilebits() {
        return scenes[cursor.next()].findVisible(sight, visible);
    }

    int findWithClassicLoop() {
        return loop.findVisible(scenes[cursor.next()], visible);
    }

    private void checkAnswers(FixedPointLos classic) {
        for (int i = 0; i < CHECKED_SCENES; i++) {
            Scene scene = scenes[i];
            scene.findVisible(sight, visible);
            requireVisibleAsSeenBy(sight, scene, "findVisible");
            loop.findVisible(scene, visible);
            requireVisibleAsSeenBy(classic, scene, "the classic loop");
        }
    }

    private void requireVisibleAsSeenBy(FixedPointLos expected, Scene scene, String contender) {
        Agreement agreement = new Agreement(contender);
        for (int i = 0; i < visible.length; i++) {
            agreement.add(expected.canSee(scene.x(), scene.y(), scene.xs()[i], scene.ys()[i]), visible[i]);
        }
        agreement.require(Agreement.ALL, Agreement.ALL);
    }
}
