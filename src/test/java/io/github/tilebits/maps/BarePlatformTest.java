package io.github.tilebits.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.gson.Gson;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads the library apart from the class path, with no Gson, zstd-jni, ImageIO or {@code java.nio.file}. */
class BarePlatformTest {
    private final List<String> asked = new ArrayList<>();

    /** Runs inside the isolated loader. */
    public record Game(String level, String text) implements Callable<String> {
        @Override
        public String call() throws IOException {
            SmallLevels files = new SmallLevels();
            return (text.isEmpty() ? files : files.put(level, text)).describe(level);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "a.tmj", "a.ldtk"})
    void ownOpenerAndDecoderNeedNeitherPathsNorImageIo(String level) throws Exception {
        assertThat(run(new Game(level, ""), !level.equals("a.tmx"))).isEqualTo(new Game(level, "").call());
        assertThat(asked)
                .contains(LevelFiles.class.getName())
                .noneMatch(name -> name.matches("(java.nio.file|javax.imageio|java.awt).*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmj", "a.ldtk"})
    void missingGsonGivesItsCoordinates(String level) {
        assertThatIOException()
                .isThrownBy(() -> run(new Game(level, ""), false))
                .withMessageContainingAll(level, "com.google.code.gson:gson:");
    }

    @Test
    void missingZstdGivesItsCoordinates() {
        assertThatIOException()
                .isThrownBy(() -> run(new Game("a.tmx", PackedLayers.packedMap(1, "zstd", "AAAA")), false))
                .withMessageContainingAll("a.tmx", "Ground", "com.github.luben:zstd-jni:");
    }

    private Object run(Game game, boolean withGson) throws Exception {
        URL[] code = {home(TiledFile.class), home(Game.class), home(withGson ? Gson.class : Game.class)};
        try (URLClassLoader loader = new URLClassLoader(code, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                asked.add(name);
                return super.loadClass(name, resolve);
            }
        }) {
            Object isolated = loader.loadClass(Game.class.getName())
                    .getConstructor(String.class, String.class)
                    .newInstance(game.level(), game.text());
            return ((Callable<?>) isolated).call();
        }
    }

    private static URL home(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }
}
