package io.github.tilebits;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles as Java 8 and runs the {@code java} blocks of every page.
 *
 * <p>A block that declares a public class stands alone, and its {@code main} is run. A page's other blocks are the
 * statements of one method, in order, with everything imported. What they print must match their {@code // prints}
 * comments. Files that they open with {@code Paths.get} are in {@code src/test/resources/docs}.
 *
 * <p>A page that needs another library names a project under {@code src/it}, and its blocks must be excerpts of that.
 *
 * <p>{@code -Dtilebits.manual=DIR} checks the manual of another checkout, such as the last release.
 */
class DocSnippetsTest {
    private static final Path ROOT = Path.of(System.getProperty("tilebits.manual", "."));

    private static final Pattern BLOCK = Pattern.compile("^```java\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern CLASS = Pattern.compile("^public (?:final )?class (\\w+)", Pattern.MULTILINE);
    private static final Pattern PRINTS = Pattern.compile("// prints (.*)");

    private static final Pattern EXCERPTS = Pattern.compile("<!-- The code is from (\\S+) -->");

    @TempDir
    Path folder;

    static List<Path> pagesWithCode() throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .toList()) {
                if (page.toString().endsWith(".md")
                        && BLOCK.matcher(Files.readString(page)).find()) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithCode")
    void snippetsDoWhatTheySay(Path page) throws Exception {
        Matcher project = EXCERPTS.matcher(Files.readString(page));
        if (project.find()) {
            checkExcerpts(page, ROOT.resolve(project.group(1)));
            return;
        }
        StringBuilder statements = new StringBuilder();
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            Matcher declared = CLASS.matcher(block.group(1));
            if (declared.find()) {
                check(declared.group(1), block.group(1));
            } else {
                statements.append(block.group(1));
            }
        }
        String main = "public static void main(String[] args) throws Exception {\n" + statements + "}";
        check("Page", imports() + "public class Page { " + main + " }");
    }

    private static void checkExcerpts(Path page, Path project) throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.walk(project.resolve("src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.append(Files.readString(file));
            }
        }
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            assertThat(sources).containsIgnoringWhitespaces(block.group(1));
        }
    }

    private static String imports() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("src/main/java/io/github/tilebits"))) {
            Stream<String> library = folders.map(path -> "io.github.tilebits." + path.getFileName())
                    .filter(name -> !name.endsWith(".internal"));
            return Stream.concat(library, Stream.of("java.io", "java.nio.file", "java.util"))
                    .map(name -> "import " + name + ".*; ")
                    .collect(Collectors.joining());
        }
    }

    private void check(String className, String source) throws Exception {
        Path file = folder.resolve(className + ".java");
        String files = ROOT.resolve("src/test/resources/docs").toString().replace('\\', '/');
        Files.writeString(file, source.replace("Paths.get(", "Paths.get(\"" + files + "\", "));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "--release", "8", "-encoding", "UTF-8", "-proc:none", file.toString());

        assertThat(status).as(errors.toString(UTF_8)).isZero();
        List<String> promised =
                PRINTS.matcher(source).results().map(match -> match.group(1)).toList();
        assertThat(printedBy(className).lines().toList()).isEqualTo(promised);
    }

    private String printedBy(String className) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        URL[] classPath = {folder.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classPath, getClass().getClassLoader())) {
            System.setOut(new PrintStream(printed, true, UTF_8));
            loader.loadClass(className).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8);
    }
}
