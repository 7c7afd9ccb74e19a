package io.github.tilebits.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocLinksTest {
    private static final String PAGES = "io.github.tilebits.manual.Page#all";
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^) ]+)\\)");
    private static final Pattern HEADING = Pattern.compile("^#+ (.*)", Pattern.MULTILINE);

    @ParameterizedTest
    @MethodSource(PAGES)
    void everyLinkLeadsToAFileAndAHeading(Page page) throws IOException {
        for (String link : Page.firstGroups(LOCAL_LINK, page.text())) {
            String[] parts = link.split("#");
            Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
            assertThat(target).exists();
            if (parts.length > 1) {
                assertThat(Page.firstGroups(HEADING, Files.readString(target)))
                        .as(link)
                        .map(DocLinksTest::anchorOf)
                        .contains(parts[1]);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(PAGES)
    void theReadmeListsEveryPage(Page page) throws IOException {
        Path readme = Page.ROOT.resolve("README.md");
        if (!page.file().equals(readme)) {
            assertThat(readme).content().contains("(docs/" + page.file().getFileName() + ")");
        }
    }

    private static String anchorOf(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }
}
