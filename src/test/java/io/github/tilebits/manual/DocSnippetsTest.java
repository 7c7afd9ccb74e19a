package io.github.tilebits.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs the {@code java} blocks of every page.
 *
 * <p>A block that declares a public class is a file, and its {@code main} is run unless that opens a window. A page's
 * other blocks are the statements of one method, in order, with everything imported.
 *
 * <p>A page that needs another library names a project under {@code src/it}, and its blocks must be excerpts of that.
 */
class DocSnippetsTest {
    private static final Pattern EXCERPTS = Pattern.compile("<!-- The code is from (\\S+) -->");

    @TempDir
    Path folder;

    static List<Page> pagesWithCode() throws IOException {
        List<Page> pages = new ArrayList<>();
        for (Page page : Page.all()) {
            if (!page.javaBlocks().isEmpty()) {
                pages.add(page);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithCode")
    void snippetsDoWhatTheySay(Page page) throws Exception {
        Matcher project = EXCERPTS.matcher(page.text());
        if (project.find()) {
            checkExcerpts(page, Page.ROOT.resolve(project.group(1)));
            return;
        }
        List<String> classes = new ArrayList<>();
        StringBuilder statements = new StringBuilder();
        for (String block : page.javaBlocks()) {
            if (Program.isClass(block)) {
                classes.add(block);
            } else {
                statements.append(block);
            }
        }
        String main = "public static void main(String[] args) throws Exception {\n" + statements + "}";
        classes.add(imports() + "\npublic class Statements { " + main + " }");

        Program program = new Program(classes, folder);
        for (String source : classes) {
            if (!source.contains("new JFrame")) {
                program.checkWhatItPrints(source);
            }
        }
    }

    private static void checkExcerpts(Page page, Path project) throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.walk(project.resolve("src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.append(Files.readString(file));
            }
        }
        for (String block : page.javaBlocks()) {
            assertThat(sources).containsIgnoringWhitespaces(block);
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
}
