package io.github.tilebits.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * Public classes that are compiled together as Java 8. Files that they open with {@code Paths.get} are in
 * {@code src/test/resources/docs}.
 */
final class Program {
    private static final Pattern CLASS = Pattern.compile("^public (?:final )?class (\\w+)", Pattern.MULTILINE);
    private static final Pattern PRINTS = Pattern.compile("// prints (.*)");

    private final Path folder;

    Program(List<String> classes, Path folder) throws IOException {
        this.folder = folder;
        String files = Page.ROOT.resolve("src/test/resources/docs").toString().replace('\\', '/');
        List<String> arguments = new ArrayList<>(List.of("--release", "8", "-encoding", "UTF-8", "-proc:none"));
        for (String source : classes) {
            Path file = folder.resolve(nameOf(source) + ".java");
            Files.writeString(file, source.replace("Paths.get(", "Paths.get(\"" + files + "\", "));
            arguments.add(file.toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));

        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }

    static boolean isClass(String source) {
        return CLASS.matcher(source).find();
    }

    /** Runs the {@code main} of one of the classes, which must print what its {@code // prints} comments say. */
    void checkWhatItPrints(String source) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        URL[] classPath = {folder.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classPath, getClass().getClassLoader())) {
            System.setOut(new PrintStream(printed, true, UTF_8));
            loader.loadClass(nameOf(source)).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        assertThat(printed.toString(UTF_8).lines().toList()).isEqualTo(Page.firstGroups(PRINTS, source));
    }

    private static String nameOf(String source) {
        return Page.firstGroups(CLASS, source).get(0);
    }
}
