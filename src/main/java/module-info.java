/** Answers what a 2D game asks of its level: can it see, where does it walk, what does it hit. */
module io.github.tilebits {
    requires static com.github.luben.zstd_jni;
    requires static com.google.gson;
    requires static java.desktop;
    requires static java.xml;
    requires static org.jspecify;

    exports io.github.tilebits.collide;
    exports io.github.tilebits.maps;
    exports io.github.tilebits.masks;
    exports io.github.tilebits.nav;
    exports io.github.tilebits.sight;
    exports io.github.tilebits.terrain;
}
