package io.github.tilebits.playground.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Base64;
import java.util.Collections;

/**
 * A step of the build. A page opened from disk may load scripts but not fetch files, so the module becomes a script.
 */
public final class ModuleScript {
    private ModuleScript() {}

    /** Takes the path of the WebAssembly module to read, then that of the script to write. */
    public static void main(String[] args) throws IOException {
        String base64 = Base64.getEncoder().encodeToString(Files.readAllBytes(Paths.get(args[0])));
        Files.write(Paths.get(args[1]), Collections.singleton("const MODULE_BASE64 = \"" + base64 + "\";"));
    }
}
