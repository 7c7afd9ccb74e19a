package io.github.tilebits.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's pictures are drawn from the library's answers, so they cannot drift from what it does. */
class PicturesTest {
    private static final Path DOCS = Path.of("docs");

    static Stream<Picture> pictures() {
        return Stream.of(
                        SightPictures.all(),
                        MaskPictures.all(),
                        LayoutPictures.all(),
                        BodyPictures.all(),
                        RoutePictures.all(),
                        CrowdPictures.all(),
                        TileRoutePictures.all(),
                        JumpPictures.all(),
                        LightPictures.all())
                .flatMap(List::stream);
    }

    @ParameterizedTest
    @MethodSource("pictures")
    void committedPictureIsUpToDate(Picture picture) throws IOException {
        Path file = DOCS.resolve("images").resolve(picture.fileName());
        if (Boolean.getBoolean("tilebits.redraw")) {
            Files.writeString(file, picture.toSvg());
        }
        assertThat(file)
                .as("out of date; run mvn test -Dquick -Dtest=PicturesTest -Dtilebits.redraw")
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(picture.toSvg());
    }

    @Test
    void everyPictureIsShownWithAltText() throws IOException {
        StringBuilder manual = new StringBuilder();
        try (var pages = Files.newDirectoryStream(DOCS, "*.md")) {
            for (Path page : pages) {
                manual.append(Files.readString(page));
            }
        }
        assertThat(pictures())
                .filteredOn(picture -> !Pattern.compile("!\\[[^]]+]\\(images/" + picture.fileName() + "\\)")
                        .matcher(manual)
                        .find())
                .isEmpty();
    }
}
