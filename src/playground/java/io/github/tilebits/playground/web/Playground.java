package io.github.tilebits.playground.web;

import io.github.tilebits.playground.defend.DefendScene;
import io.github.tilebits.playground.defend.DefendView;
import io.github.tilebits.playground.defend.Valley;
import io.github.tilebits.playground.replay.RecordedRun;
import io.github.tilebits.playground.run.RunScene;
import io.github.tilebits.playground.run.RunView;
import io.github.tilebits.playground.sight.SightScene;
import io.github.tilebits.playground.sight.SightView;
import io.github.tilebits.playground.walk.WalkScene;
import io.github.tilebits.playground.walk.WalkView;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;

/** What the WebAssembly module exports. */
@JSExportClasses(Stage.class)
public final class Playground {
    private Playground() {}

    /** Starts the scene Sight. */
    @JSExport
    public static Stage sight(Surface surface) {
        return new Stage(() -> new SightView(new SightScene()), surface);
    }

    /** Starts the scene Walk. */
    @JSExport
    public static Stage walk(Surface surface) {
        return new Stage(() -> new WalkView(new WalkScene()), surface);
    }

    /** Starts the scene Run. */
    @JSExport
    public static Stage run(Surface surface) {
        return new Stage(() -> new RunView(new RunScene()), surface);
    }

    /** Starts the scene Defend, in a level that suits the screen. */
    @JSExport
    public static Stage defend(Surface surface, boolean isPhone) {
        return new Stage(() -> new DefendView(new DefendScene(isPhone ? Valley.small() : Valley.wide())), surface);
    }

    /** Plays the recorded run, and returns its hash. */
    @JSExport
    public static String playRecordedRun() {
        return RecordedRun.play();
    }

    /** The hash that the recorded run must have. */
    @JSExport
    public static String recordedHash() {
        return RecordedRun.HASH;
    }
}
