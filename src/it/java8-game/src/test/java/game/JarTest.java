package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** A newer JVM runs newer bytecode without complaint, so the jar itself is inspected. */
class JarTest {
    private static final int JAVA_8_CLASS_VERSION = 52;
    private static final String DESCRIPTOR = "module-info.class";

    @Test
    void everyClassLoadsOnJava8() throws IOException {
        try (JarFile jar = openJar()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") && !name.equals(DESCRIPTOR)) {
                    assertEquals(JAVA_8_CLASS_VERSION, majorVersion(jar, entry), name);
                }
            }
        }
    }

    @Test
    void theJarHasAModuleDescriptor() throws IOException {
        try (JarFile jar = openJar()) {
            assertNotNull(jar.getEntry(DESCRIPTOR));
        }
    }

    private static JarFile openJar() throws IOException {
        return new JarFile(System.getProperty("tilebits.jar"));
    }

    private static int majorVersion(JarFile jar, JarEntry entry) throws IOException {
        try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
            // The first eight bytes are the magic number, the minor version and the major version.
            return (int) (in.readLong() & 0xFFFF);
        }
    }
}
