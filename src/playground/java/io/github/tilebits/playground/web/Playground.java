package io.github.tilebits.playground.web;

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
        SightScene scene = new SightScene();
        return new Stage(scene, new SightView(scene), surface);
    }

    /** Starts the scene Walk. */
    @JSExport
    public static Stage walk(Surface surface) {
        WalkScene scene = new WalkScene();
        return new Stage(scene, new WalkView(scene), surface);
    }

    /** Starts the scene Run. */
    @JSExport
    public static Stage run(Surface surface) {
        RunScene scene = new RunScene();
        return new Stage(scene, new RunView(scene), surface);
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
